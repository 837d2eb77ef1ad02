#include "core/swap/natural.h"

#include <gmp.h>
#include <string.h>

_Static_assert(GMP_NUMB_BITS == 64, "Tilewise needs a 64-bit machine");

enum { DIGITS_PER_CHUNK = 18 };
static const uint64_t CHUNK = 1000000000000000000U;

void limbs_add(uint64_t *sum, int sum_size, const uint64_t *addend, int addend_size) {
    if (sum_size == 1)
        *sum += *addend;
    else
        mpn_add(sum, sum, sum_size, addend, addend_size);
}

const char *natural_decimal(struct work *work, struct natural number) {
    struct natural rest = {NEW_ARRAY(work, uint64_t, number.size), number.size};
    memcpy(rest.limbs, number.limbs, (size_t)number.size * sizeof *rest.limbs);
    int room = 2 * DIGITS_PER_CHUNK * rest.size;
    char *text = NEW_ARRAY(work, char, room + 1) + room;
    *text = '\0';
    while (rest.size > 0) {
        uint64_t chunk = mpn_divrem_1(rest.limbs, 0, rest.limbs, rest.size, CHUNK);
        while (rest.size > 0 && rest.limbs[rest.size - 1] == 0)
            rest.size--;
        int digits = 0;
        do {
            *--text = (char)('0' + chunk % 10);
            chunk /= 10;
        } while (rest.size > 0 ? ++digits < DIGITS_PER_CHUNK : chunk > 0);
    }
    return text;
}
