// The solver threads and their queue. Any thread may call these.
//
// Beside the workers asked for there is a spare. While they are all busy it gives each small job a
// short trial, so that one which needs a few milliseconds does not wait for a long search to end.
#pragma once

#include <stdbool.h>
#include <sys/queue.h>

#include "api/request.h"

struct job {
    bool wants_trial;
    // The rest is the pool's.
    TAILQ_ENTRY(job) link;
    bool waiting;
};

// `threads` are the idle workers, which the job may borrow; NULL for a trial.
typedef void job_runner(struct job *job, const struct lent_threads *threads);

// Called on the same thread once the job no longer counts as running.
typedef void job_finisher(struct job *job);

struct pool_load {
    int waiting, busy;
};

struct pool;

// NULL if the system refuses.
struct pool *pool_create(int workers, int queue_limit, job_runner *run, job_finisher *finish);

// Finishes every job submitted, then joins the threads.
void pool_destroy(struct pool *pool);

// False if the queue is full. There are a few more places for jobs that want a trial.
bool pool_submit(struct pool *pool, struct job *job);

// Takes a job back if no worker has begun it.
bool pool_withdraw(struct pool *pool, struct job *job);

struct pool_load pool_load(struct pool *pool);
