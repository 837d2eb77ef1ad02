// The budget of one request: its memory, and a way to ask whether to go on.
//
// When either runs out, control jumps back to the enclosing work_run or work_attempt. All memory is
// the arena's, so the jump leaks nothing, and a solver has no error paths of its own.
// One work belongs to one thread.
#pragma once

#include <setjmp.h>
#include <stdint.h>
#include <stdnoreturn.h>

#include "core/base/arena.h"
#include "core/base/assert.h"
#include "core/base/compiler.h"
#include <string.h>

enum work_signal {
    WORK_GO_ON,
    WORK_WRAP_UP, // ends whatever runs inside work_attempt; the rest may finish
    WORK_ABANDON,
};

enum work_status {
    WORK_DONE,
    WORK_OUT_OF_TIME,
    WORK_OVER_MEMORY_CAP,
    WORK_NO_MEMORY, // the system refused
    WORK_REFUSED,   // for the caller's own use: the question was not valid
};

struct work {
    struct arena arena;
    enum work_signal (*ask)(void *context); // NULL: there is no hurry
    void *context;
    int64_t credit; // steps left before asking again
    bool optional;  // inside work_attempt
    jmp_buf *way_out;
    enum work_status status;
};

typedef void work_job(void *context);

struct work work_create(size_t memory_cap);
void work_destroy(struct work *work);

// Runs a job, and says how it ended.
enum work_status work_run(struct work *work, work_job *job, void *context);

// Runs a job that improves an answer but is not needed for one. False if time or the memory cap cut
// it short, in which case the job's results must already be usable. Its memory is not released.
bool work_attempt(struct work *work, work_job *job, void *context);

noreturn void work_abort(struct work *work, enum work_status status);

// Asks now whether to go on, and jumps out if the answer is no.
void work_poll(struct work *work);

// Long loops report their steps here, a step being a few nanoseconds.
static inline void work_spend(struct work *work, int64_t steps) {
    work->credit -= steps;
    if (work->credit < 0)
        work_poll(work);
}

// memset, with a look at the budget every so often: touching fresh memory is slow.
void *work_fill(struct work *work, void *memory, int byte, size_t size);

// These never return NULL.
NEVER_NULL void *work_alloc(struct work *work, size_t count, size_t size);
NEVER_NULL void *work_alloc_filled(struct work *work, size_t count, size_t size, int byte);

#define NEW_ARRAY(work, type, count) ((type *)work_alloc(work, (size_t)(count), sizeof(type)))
#define NEW_ZEROED(work, type, count)                                                              \
    ((type *)work_alloc_filled(work, (size_t)(count), sizeof(type), 0))
// Every bit set: -1 in a signed type.
#define NEW_UNSET(work, type, count)                                                               \
    ((type *)work_alloc_filled(work, (size_t)(count), sizeof(type), 0xff))

// Makes room for one more item: returns `items`, or a copy twice as large if it is full.
static inline void *work_grow(struct work *work, void *items, int count, int *room, size_t size) {
    if (count < *room)
        return items;
    void *larger = work_alloc(work, 2 * (size_t)count + 32, size);
    *room = 2 * count + 32;
    return count > 0 ? memcpy(larger, items, (size_t)count * size) : larger;
}

#define GROW_ARRAY(work, items, count, room) work_grow(work, items, count, room, sizeof *(items))

static inline struct arena_mark work_mark(const struct work *work) {
    return arena_mark(&work->arena);
}

static inline void work_release(struct work *work, struct arena_mark mark) {
    arena_release(&work->arena, mark);
}
