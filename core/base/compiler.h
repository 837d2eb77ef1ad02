// All that the library needs beyond standard C, for GCC, Clang and MSVC.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 4 };

// Marks a function that a shared library offers.
#ifndef TILEWISE_SHARED
#define EXPORT
#elif defined(_WIN32)
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

#if defined(__GNUC__) || defined(__clang__)

// The places of the format and of its first value among the parameters, from 1.
#define PRINTF_LIKE(text, values) __attribute__((format(printf, text, values)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define ALWAYS_INLINE __attribute__((always_inline)) inline

// The index of the lowest set bit. `bits` must not be 0.
static inline int first_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

// The index of the highest set bit. `bits` must not be 0.
static inline int last_bit(uint64_t bits) {
    return 63 - __builtin_clzll(bits);
}

// Returns the low word of a * b + c + d, which always fits in two words.
static inline uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c, uint64_t d,
                                    uint64_t *high) {
    __extension__ unsigned __int128 total = (unsigned __int128)a * b + c + d;
    *high = (uint64_t)(total >> 64);
    return (uint64_t)total;
}

static inline void prefetch(const void *memory) {
    __builtin_prefetch(memory);
}

// A vector of floats, so that every compiler adds them up in the same order.
typedef float lanes __attribute__((vector_size(LANES * sizeof(float))));

static inline lanes lanes_scaled(float factor, const float *from) {
    lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return factor * loaded;
}

static inline lanes lanes_sum(lanes a, lanes b) {
    return a + b;
}

// Atomic access to a plain int, since the host program's flag is not declared atomic.
static inline bool flag_is_set(const int *flag) {
    return __atomic_load_n(flag, __ATOMIC_RELAXED);
}

static inline void flag_set(int *flag) {
    __atomic_store_n(flag, 1, __ATOMIC_RELAXED);
}

#else

#include <intrin.h>

#define PRINTF_LIKE(text, values)
#define NEVER_NULL
#define ALWAYS_INLINE __forceinline

static inline int first_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}

static inline int last_bit(uint64_t bits) {
    unsigned long index;
    _BitScanReverse64(&index, bits);
    return (int)index;
}

static inline uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c, uint64_t d,
                                    uint64_t *high) {
    uint64_t with_c = a * b + c;
    uint64_t low = with_c + d;
    *high = __umulh(a, b) + (with_c < c) + (low < d);
    return low;
}

static inline void prefetch(const void *memory) {
    (void)memory;
}

typedef struct {
    float at[LANES];
} lanes;

static inline lanes lanes_scaled(float factor, const float *from) {
    return (lanes){{factor * from[0], factor * from[1], factor * from[2], factor * from[3]}};
}

static inline lanes lanes_sum(lanes a, lanes b) {
    for (int i = 0; i < LANES; i++)
        a.at[i] += b.at[i];
    return a;
}

static inline bool flag_is_set(const int *flag) {
    return *(const volatile int *)flag;
}

static inline void flag_set(int *flag) {
    *(volatile int *)flag = 1;
}

#endif

// The compiler's popcount is a function call, unless it may assume a recent processor.
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}
