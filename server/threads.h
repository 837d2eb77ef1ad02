// Starting threads that can solve, and lending some to a request of the command line.
#pragma once

#include <pthread.h>

#include "api/request.h"

// False if the system refuses.
bool start_thread(pthread_t *thread, void *(*run)(void *context), void *context);

// Lets other threads go ahead of the caller when they want its CPU.
void lower_thread_priority(void);

struct own_threads {
    struct lent_threads lent;
    pthread_t *started;
    int count;
    lent_job *job;
    void *argument;
};

// Offers so many beside the caller's; fewer if there is no memory.
void own_threads_open(struct own_threads *threads, int most);
void own_threads_close(struct own_threads *threads);
