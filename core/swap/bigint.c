#include "core/swap/bigint.h"

#include <string.h>

#include "core/base/numbers.h"

enum { DIGITS_PER_LIMB = 20, DIGITS_PER_CHUNK = 9, CHUNK = 1000000000 };

void bigint_add(struct bigint sum, struct bigint addend) {
    uint64_t carry = 0;
    int i = 0;
    for (; i < addend.size; i++) {
        uint64_t total = sum.limbs[i] + addend.limbs[i];
        uint64_t overflow = total < sum.limbs[i];
        sum.limbs[i] = total + carry;
        carry = overflow + (sum.limbs[i] < total);
    }
    for (; carry; i++) {
        ASSERT(i < sum.size);
        carry = ++sum.limbs[i] == 0;
    }
}

// Adds number * factor to as many limbs of `sum` as the number has, and gives the limb carried out.
// The sum may be the number itself.
static uint64_t add_multiple(uint64_t *sum, struct bigint number, uint64_t factor) {
    uint64_t carry = 0;
    for (int i = 0; i < number.size; i++)
        sum[i] = multiply_add(number.limbs[i], factor, sum[i], carry, &carry);
    return carry;
}

// Divides in place, and gives the remainder. Going by half limbs keeps to 64-bit division, which
// WebAssembly has too.
static uint64_t divide(struct bigint number, uint32_t divisor) {
    uint64_t rest = 0;
    for (int i = number.size - 1; i >= 0; i--) {
        uint64_t high = rest << 32 | number.limbs[i] >> 32;
        uint64_t low = high % divisor << 32 | (uint32_t)number.limbs[i];
        number.limbs[i] = high / divisor << 32 | low / divisor;
        rest = low % divisor;
    }
    return rest;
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

struct bigint bigint_product(struct work *work, struct bigint a, struct bigint b) {
    a = bigint_trimmed(a);
    b = bigint_trimmed(b);
    uint64_t *limbs = NEW_ZEROED(work, uint64_t, a.size + b.size);
    for (int i = 0; i < b.size; i++) {
        limbs[a.size + i] = add_multiple(limbs + i, a, b.limbs[i]);
        work_spend(work, a.size);
    }
    return (struct bigint){limbs, a.size + b.size};
}

// The binomial coefficient is built a factor at a time, and each division is exact.
struct bigint bigint_interleaved(struct work *work, struct bigint number, int first, int second) {
    number = copy_with_room(work, number, (first + second) / 64 + 3);
    for (int i = 1; i <= min_int(first, second); i++) {
        int factor = max_int(first, second) + i;
        number.limbs[number.size] = add_multiple(number.limbs, number, (uint64_t)factor - 1);
        number.size++;
        divide(number, (uint32_t)i);
        number = bigint_trimmed(number);
        work_spend(work, 4L * number.size);
    }
    return number;
}

const char *bigint_decimal(struct work *work, struct bigint number) {
    struct bigint rest = copy_with_room(work, number, 0);
    int room = DIGITS_PER_LIMB * rest.size;
    char *text = NEW_ARRAY(work, char, room + 1) + room;
    *text = '\0';
    while (rest.size > 0) {
        uint64_t chunk = divide(rest, CHUNK);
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
