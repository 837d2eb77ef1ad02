// Monotonic time, in nanoseconds.
#pragma once

#include <stdint.h>
#include <time.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND INT64_C(1000000000)

static inline int64_t clock_read(clockid_t clock) {
#ifdef __EMSCRIPTEN__
    clock = CLOCK_MONOTONIC; // JavaScript has no clock of CPU time
#endif
    struct timespec time;
    (void)clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

static inline int64_t clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}
