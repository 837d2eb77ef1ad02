// Threads that a request may borrow, for work that can be split.
#pragma once

#include <stdbool.h>

// Returns true if the job stopped early to give its thread back, and so may be run again.
typedef bool lent_job(void *argument);

struct lent_threads {
    int most;
    // Runs the job on each thread that can be had, and returns at once.
    void (*start)(void *context, lent_job *job, void *argument);
    // Blocks until every started job has returned.
    void (*wait)(void *context);
    // Whether the jobs should end early; may be NULL. Any lent thread may call it.
    bool (*are_wanted_back)(void *context);
    void *context;
};
