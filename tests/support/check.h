// Assertions for inner loops. Criterion reports each one that passes, which is slow by the million.
#pragma once

#include <criterion/criterion.h>
#include <math.h>

#define check(condition, seed)                                                                     \
    do {                                                                                           \
        if (!(condition))                                                                          \
            cr_assert_fail("%s fails for seed %d", #condition, (int)(seed));                       \
    } while (0)

#define check_close(got, wanted, seed)                                                             \
    do {                                                                                           \
        double actual = (got);                                                                     \
        double expected = (wanted);                                                                \
        if (!(fabs(actual - expected) <= 1e-10))                                                   \
            cr_assert_fail("%s is %.15g, not %.15g, for seed %d", #got, actual, expected,          \
                           (int)(seed));                                                           \
    } while (0)
