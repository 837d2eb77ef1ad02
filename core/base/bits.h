// Sets held as bits, in one 64-bit word or an array of them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

static inline bool has_bit(const uint64_t *words, int bit) {
    return words[(unsigned)bit / WORD_BITS] >> (unsigned)bit % WORD_BITS & 1;
}

static inline void flip_bit(uint64_t *words, int bit) {
    words[(unsigned)bit / WORD_BITS] ^= UINT64_C(1) << (unsigned)bit % WORD_BITS;
}

static inline uint64_t lowest_bit(uint64_t set) {
    return set & -set;
}

// Masks for the word that holds bit `place`. Both include that bit.
static inline uint64_t bits_from(unsigned place) {
    return UINT64_MAX << place % WORD_BITS;
}

static inline uint64_t bits_up_to(unsigned place) {
    return UINT64_MAX >> (WORD_BITS - 1 - place % WORD_BITS);
}
