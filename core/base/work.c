#include "core/base/work.h"

#include <string.h>

enum { STEPS_BETWEEN_POLLS = 50000, BYTES_PER_STEP = 16 };

struct work work_create(size_t memory_cap) {
    return (struct work){.arena.cap = memory_cap, .credit = STEPS_BETWEEN_POLLS};
}

void work_destroy(struct work *work) {
    arena_destroy(&work->arena);
}

enum work_status work_run(struct work *work, work_job *job, void *context) {
    jmp_buf way_out;
    jmp_buf *outer = work->way_out;
    work->way_out = &way_out;
    if (setjmp(way_out) == 0) {
        job(context);
        work->status = WORK_DONE;
    }
    work->way_out = outer;
    return work->status;
}

bool work_attempt(struct work *work, work_job *job, void *context) {
    if (work->ask && work->ask(work->context) != WORK_GO_ON)
        return false;
    bool was_optional = work->optional;
    work->optional = true;
    enum work_status status = work_run(work, job, context);
    work->optional = was_optional;
    if (status == WORK_NO_MEMORY || status == WORK_REFUSED)
        work_abort(work, status);
    return status == WORK_DONE;
}

void work_abort(struct work *work, enum work_status status) {
    work->status = status;
    longjmp(*work->way_out, 1);
}

void work_poll(struct work *work) {
    work->credit = STEPS_BETWEEN_POLLS;
    enum work_signal signal = work->ask ? work->ask(work->context) : WORK_GO_ON;
    if (signal == WORK_ABANDON || (signal == WORK_WRAP_UP && work->optional))
        work_abort(work, WORK_OUT_OF_TIME);
}

void *work_alloc(struct work *work, size_t count, size_t size) {
    uint64_t overflow;
    uint64_t bytes = multiply_add(count, size, 0, 0, &overflow);
    if (overflow || bytes > PTRDIFF_MAX)
        work_abort(work, WORK_OVER_MEMORY_CAP);
    void *memory = arena_alloc(&work->arena, (size_t)bytes);
    if (!memory)
        work_abort(work, work->arena.hit_cap ? WORK_OVER_MEMORY_CAP : WORK_NO_MEMORY);
    return memory;
}

void *work_fill(struct work *work, void *memory, int byte, size_t size) {
    enum { STRETCH = STEPS_BETWEEN_POLLS * BYTES_PER_STEP };
    for (size_t done = 0; done < size; done += STRETCH) {
        size_t length = size - done < STRETCH ? size - done : STRETCH;
        memset((char *)memory + done, byte, length);
        work_spend(work, (int64_t)(length / BYTES_PER_STEP));
    }
    return memory;
}

void *work_alloc_filled(struct work *work, size_t count, size_t size, int byte) {
    void *memory = work_alloc(work, count, size);
    return work_fill(work, memory, byte, count * size);
}
