#include "core/base/arena.h"

#include <stdlib.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define POISON_FREE_SPACE
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define POISON_FREE_SPACE
#endif

#ifdef POISON_FREE_SPACE
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { RED_ZONE = 0 };
#endif

enum { ALIGNMENT = 8, SMALLEST_CHUNK = 64 << 10, LARGEST_SHARED_CHUNK = 4 << 20 };

struct arena_chunk {
    struct arena_chunk *older;
    size_t size;
    char bytes[];
};

static void free_chunks(struct arena *arena, struct arena_chunk **list) {
    while (*list) {
        struct arena_chunk *chunk = *list;
        *list = chunk->older;
        arena->held -= chunk->size;
        free(chunk);
    }
}

bool arena_charge(struct arena *arena, size_t size) {
    if (size > arena->cap - arena->held)
        free_chunks(arena, &arena->spares);
    arena->hit_cap = size > arena->cap - arena->held;
    if (!arena->hit_cap)
        arena->held += size;
    return !arena->hit_cap;
}

static struct arena_chunk *take_spare(struct arena *arena, size_t size) {
    for (struct arena_chunk **link = &arena->spares; *link; link = &(*link)->older) {
        struct arena_chunk *chunk = *link;
        if (chunk->size >= size) {
            *link = chunk->older;
            return chunk;
        }
    }
    return NULL;
}

static struct arena_chunk *new_chunk(struct arena *arena, size_t needed) {
    free_chunks(arena, &arena->spares);
    size_t size = arena->held / 2;
    size = size < SMALLEST_CHUNK ? SMALLEST_CHUNK : size;
    size = size > LARGEST_SHARED_CHUNK ? LARGEST_SHARED_CHUNK : size;
    if (size < needed || size > arena->cap - arena->held)
        size = needed;
    if (!arena_charge(arena, size))
        return NULL;
    struct arena_chunk *chunk = malloc(sizeof *chunk + size);
    if (!chunk) {
        arena->held -= size;
        return NULL;
    }
    chunk->size = size;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    return chunk;
}

static bool push_chunk(struct arena *arena, size_t needed) {
    struct arena_chunk *chunk = take_spare(arena, needed);
    if (!chunk)
        chunk = new_chunk(arena, needed);
    if (!chunk)
        return false;
    chunk->older = arena->top;
    arena->top = chunk;
    arena->next = chunk->bytes;
    arena->end = chunk->bytes + chunk->size;
    return true;
}

void *arena_alloc(struct arena *arena, size_t size) {
    if (size > arena->cap) {
        arena->hit_cap = true;
        return NULL;
    }
    size_t padded = (size + RED_ZONE + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    bool fits = arena->top && padded <= (size_t)(arena->end - arena->next);
    if (!fits && !push_chunk(arena, padded))
        return NULL;
    void *memory = arena->next;
    arena->next += padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

struct arena_mark arena_mark(const struct arena *arena) {
    return (struct arena_mark){arena->top, arena->next};
}

void arena_release(struct arena *arena, struct arena_mark mark) {
    char *used_to = arena->top == mark.top ? arena->next : NULL;
    while (arena->top != mark.top) {
        struct arena_chunk *chunk = arena->top;
        arena->top = chunk->older;
        chunk->older = arena->spares;
        arena->spares = chunk;
        ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size);
    }
    arena->next = mark.next;
    arena->end = mark.top ? mark.top->bytes + mark.top->size : NULL;
    if (mark.top)
        ASAN_POISON_MEMORY_REGION(mark.next,
                                  (size_t)((used_to ? used_to : arena->end) - mark.next));
}

void arena_destroy(struct arena *arena) {
    free_chunks(arena, &arena->top);
    free_chunks(arena, &arena->spares);
    arena->next = arena->end = NULL;
}
