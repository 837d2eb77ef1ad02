// Small arithmetic that C lacks.
#pragma once

#include "core/base/compiler.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

// Quicker than fmin and fmax, which must allow for NaN.
static inline double min_double(double a, double b) {
    return a < b ? a : b;
}

static inline double max_double(double a, double b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

// Division toward minus infinity, by a positive divisor.
static inline int floor_div(int dividend, int divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

// For comparison functions: negative, zero or positive.
static inline int compare_numbers(long long a, long long b) {
    return (a > b) - (a < b);
}
