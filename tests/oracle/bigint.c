// The big integers, against GMP.
#include <criterion/criterion.h>
#include <gmp.h>

#include "core/base/random.h"
#include "core/swap/bigint.h"
#include "tests/support/work.h"

// Limbs of all zeros and all ones make the longest carries.
static struct bigint random_number(struct random *random, int size, int spare_limbs, mpz_t copy) {
    struct bigint number = {NEW_ZEROED(test_work(), uint64_t, size + spare_limbs),
                            size + spare_limbs};
    for (int i = 0; i < size; i++)
        number.limbs[i] = (uint64_t[]){0, UINT64_MAX, random_next(random)}[random_below(random, 3)];
    mpz_import(copy, (size_t)size, -1, sizeof *number.limbs, 0, 0, number.limbs);
    return number;
}

static void assert_equal(struct bigint number, const mpz_t wanted) {
    char *digits = mpz_get_str(NULL, 10, wanted);
    cr_assert_str_eq(bigint_decimal(test_work(), number), digits);
    free(digits);
}

Test(bigint, sums_products_and_interleavings_match_gmp) {
    struct random random = {1};
    mpz_t a, b, wanted;
    mpz_inits(a, b, wanted, NULL);
    for (int round = 0; round < 2000; round++) {
        reset_test_work();
        int size = random_between(&random, 1, 8);
        struct bigint x = random_number(&random, size, 1, a);
        struct bigint y = random_number(&random, random_between(&random, 1, size), 0, b);

        mpz_mul(wanted, a, b);
        assert_equal(bigint_product(test_work(), x, y), wanted);

        unsigned first = (unsigned)random_below(&random, 300);
        unsigned second = (unsigned)random_below(&random, 300);
        mpz_bin_uiui(wanted, first + second, first);
        mpz_mul(wanted, wanted, b);
        assert_equal(bigint_interleaved(test_work(), y, (int)first, (int)second), wanted);

        bigint_add(x, y);
        mpz_add(wanted, a, b);
        assert_equal(x, wanted);
    }
    mpz_clears(a, b, wanted, NULL);
}
