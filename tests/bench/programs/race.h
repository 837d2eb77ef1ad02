// Times a solver in core/ beside a peer, and prints a row of a Markdown table.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "api/clock.h"
#include "core/base/work.h"

// Gives a digest of its answer. Memory from the work is released after each call.
typedef uint64_t contestant(struct work *work, const void *input);

static inline double nanoseconds_per_call(contestant *run, struct work *work, const void *input) {
    int64_t start = clock_now();
    int calls = 0;
    do {
        for (int burst = calls / 8 + 1; burst > 0; burst--, calls++) {
            struct arena_mark mark = work_mark(work);
            __asm__ volatile("" : : "r"(run(work, input)) : "memory"); // so it is not optimised out
            work_release(work, mark);
        }
    } while (clock_now() - start < 60 * MILLISECOND);
    return (double)(clock_now() - start) / calls;
}

static inline int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline void race(const char *title, contestant *ours, contestant *peer, const void *input) {
    enum { ROUNDS = 7, OURS = 0, PEER, RATIO, FIGURES };
    struct work work = work_create(SIZE_MAX / 2);
    if (ours(&work, input) != peer(&work, input)) {
        (void)fprintf(stderr, "%s: the answers differ\n", title);
        exit(EXIT_FAILURE);
    }
    double figures[FIGURES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        figures[OURS][round] = nanoseconds_per_call(ours, &work, input) / 1000;
        figures[PEER][round] = nanoseconds_per_call(peer, &work, input) / 1000;
        figures[RATIO][round] = figures[PEER][round] / figures[OURS][round];
    }
    for (int i = 0; i < FIGURES; i++)
        qsort(figures[i], ROUNDS, sizeof(double), compare_doubles);
    printf("| %s | %.2f | %.2f | %.1fx |\n", title, figures[OURS][ROUNDS / 2],
           figures[PEER][ROUNDS / 2], figures[RATIO][ROUNDS / 2]);
    work_destroy(&work);
}
