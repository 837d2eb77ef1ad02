// Seeded random numbers (SplitMix64), the same on every machine.
#pragma once

#include <stdint.h>

struct random {
    uint64_t state;
};

// Spreads every bit of the input over the output; also a good hash of one word.
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t random_next(struct random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return scramble(random->state);
}

// From 0 to bound - 1.
static inline int random_below(struct random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

// From low to high, both included.
static inline int random_between(struct random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}
