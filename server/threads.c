#include "server/threads.h"

#include <stdlib.h>
#include <sys/resource.h>

// jansson recurses once for each of up to 2,048 levels of nesting.
enum { STACK_BYTES = 8 << 20 };

bool start_thread(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

// On Linux, each thread has its own niceness. More would starve searches on a shared machine.
void lower_thread_priority(void) {
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
}

static void *run_job(void *context) {
    const struct own_threads *threads = context;
    threads->job(threads->argument);
    return NULL;
}

static void start(void *context, lent_job *job, void *argument) {
    struct own_threads *threads = context;
    threads->job = job;
    threads->argument = argument;
    while (threads->count < threads->lent.most &&
           start_thread(&threads->started[threads->count], run_job, threads))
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
