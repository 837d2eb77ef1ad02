// Threads started for one request of the command line, so that it can use every core.
#pragma once

#include <pthread.h>

#include "api/request.h"

struct own_threads {
    struct lent_threads lent;
    pthread_t *started;
    int count;
    void (*job)(void *argument);
    void *argument;
};

// Offers so many beside the caller's; fewer if there is no memory.
void own_threads_open(struct own_threads *threads, int most);
void own_threads_close(struct own_threads *threads);
