#include "core/swap/bigint.h"

#include <gmp.h>
#include <string.h>

#include "core/base/numbers.h"

_Static_assert(GMP_NUMB_BITS == 64, "Tilewise needs a 64-bit machine");

enum { DIGITS_PER_CHUNK = 18 };
static const uint64_t CHUNK = 1000000000000000000U;

void bigint_add(struct bigint sum, struct bigint addend) {
    if (sum.size == 1)
        sum.limbs[0] += addend.limbs[0];
    else
        mpn_add(sum.limbs, sum.limbs, sum.size, addend.limbs, addend.size);
}

struct bigint bigint_trimmed(struct bigint number) {
    while (number.size > 1 && number.limbs[number.size - 1] == 0)
        number.size--;
    return number;
}

static struct bigint copy_with_room(struct work *work, struct bigint number, int more_limbs) {
    struct bigint copy = {NEW_ARRAY(work, uint64_t, number.size + more_limbs), number.size};
    memcpy(copy.limbs, number.limbs, (size_t)number.size * sizeof *copy.limbs);
    return bigint_trimmed(copy);
}

// Row by row, since mpn_mul may allocate.
struct bigint bigint_product(struct work *work, struct bigint a, struct bigint b) {
    a = bigint_trimmed(a);
    b = bigint_trimmed(b);
    uint64_t *limbs = NEW_ZEROED(work, uint64_t, a.size + b.size);
    for (int i = 0; i < b.size; i++) {
        limbs[a.size + i] = mpn_addmul_1(limbs + i, a.limbs, a.size, b.limbs[i]);
        work_spend(work, a.size);
    }
    return (struct bigint){limbs, a.size + b.size};
}

// The binomial coefficient is built a factor at a time, and each division is exact.
struct bigint bigint_interleaved(struct work *work, struct bigint number, int first, int second) {
    number = copy_with_room(work, number, (first + second) / 64 + 3);
    for (int i = 1; i <= min_int(first, second); i++) {
        mp_limb_t factor = (mp_limb_t)max_int(first, second) + (mp_limb_t)i;
        number.limbs[number.size] = mpn_mul_1(number.limbs, number.limbs, number.size, factor);
        mpn_divexact_1(number.limbs, number.limbs, ++number.size, (mp_limb_t)i);
        number = bigint_trimmed(number);
        work_spend(work, number.size);
    }
    return number;
}

const char *bigint_decimal(struct work *work, struct bigint number) {
    struct bigint rest = copy_with_room(work, number, 0);
    int room = 2 * DIGITS_PER_CHUNK * rest.size;
    char *text = NEW_ARRAY(work, char, room + 1) + room;
    *text = '\0';
    while (rest.size > 0) {
        uint64_t chunk = mpn_divrem_1(rest.limbs, 0, rest.limbs, rest.size, CHUNK);
        while (rest.size > 0 && rest.limbs[rest.size - 1] == 0)
            rest.size--;
        work_spend(work, 4L * rest.size);
        int digits = 0;
        do {
            *--text = (char)('0' + chunk % 10);
            chunk /= 10;
        } while (rest.size > 0 ? ++digits < DIGITS_PER_CHUNK : chunk > 0);
    }
    return text;
}
