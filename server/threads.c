#include "server/threads.h"

#include <stdlib.h>

static void *run_job(void *context) {
    const struct own_threads *threads = context;
    threads->job(threads->argument);
    return NULL;
}

static void start(void *context, void (*job)(void *argument), void *argument) {
    struct own_threads *threads = context;
    threads->job = job;
    threads->argument = argument;
    while (threads->count < threads->lent.most &&
           pthread_create(&threads->started[threads->count], NULL, run_job, threads) == 0)
        threads->count++;
}

static void wait_for_all(void *context) {
    struct own_threads *threads = context;
    while (threads->count > 0)
        pthread_join(threads->started[--threads->count], NULL);
}

void own_threads_open(struct own_threads *threads, int most) {
    *threads = (struct own_threads){.started = calloc((size_t)most + 1, sizeof(pthread_t))};
    threads->lent =
        (struct lent_threads){threads->started ? most : 0, start, wait_for_all, NULL, threads};
}

void own_threads_close(struct own_threads *threads) {
    free(threads->started);
}
