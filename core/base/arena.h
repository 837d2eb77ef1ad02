// A stack of memory with a cap. Nothing is freed piece by piece: release to a mark, or destroy.
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct arena_chunk;

struct arena {
    struct arena_chunk *top;    // the chunk being filled, then the older ones
    struct arena_chunk *spares; // released chunks, kept so that a loop does not churn malloc
    char *next, *end;           // the free part of `top`
    size_t held, cap;           // bytes taken from the system, and the most allowed
    bool hit_cap;               // whether the last failure was the cap rather than the system
};

struct arena_mark {
    struct arena_chunk *top;
    char *next;
};

// Uninitialised memory aligned for any 64-bit value, or NULL.
void *arena_alloc(struct arena *arena, size_t size);

// Counts memory held elsewhere against the cap; false if it does not fit.
bool arena_charge(struct arena *arena, size_t size);

struct arena_mark arena_mark(const struct arena *arena);
void arena_release(struct arena *arena, struct arena_mark mark);
void arena_destroy(struct arena *arena);
