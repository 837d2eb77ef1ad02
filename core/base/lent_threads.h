// Threads that a request may borrow, for work that can be split.
#pragma once

#include <stdbool.h>

// True if it left work undone because its thread was wanted back, and so may be run again.
typedef bool lent_job(void *argument);

struct lent_threads {
    int most;
    // Runs the job on each thread that can be had, and returns at once.
    void (*start)(void *context, lent_job *job, void *argument);
    // Returns when all of those have.
    void (*wait)(void *context);
    // Whether their jobs should end early; may be NULL. Any of them may call it.
    bool (*are_wanted_back)(void *context);
    void *context;
};
