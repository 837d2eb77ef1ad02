// The worker threads and their queue. One thread, the owner, calls every function here.
//
// Beside the workers asked for there is a spare that takes only quick jobs, so that those never
// wait for a long search to end.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

struct job {
    bool quick;
    // The rest is the pool's.
    TAILQ_ENTRY(job) link;
    uint64_t ticket;
    bool waiting;
};

TAILQ_HEAD(job_list, job);

struct pool_load {
    int waiting, busy;
};

struct pool;

// NULL if the system refuses. `queue_limit` holds for quick and other jobs separately.
struct pool *pool_create(int workers, int queue_limit, void (*run)(struct job *job));

// Finishes every job submitted, then joins the threads.
void pool_destroy(struct pool *pool);

// False if the queue is full. No worker is woken before pool_dispatch, so a burst costs one
// wake-up.
bool pool_submit(struct pool *pool, struct job *job);
void pool_dispatch(struct pool *pool);

// Takes a job back if no worker has begun it.
bool pool_withdraw(struct pool *pool, struct job *job);

// A descriptor that is readable when there are finished jobs to collect.
int pool_descriptor(const struct pool *pool);
void pool_collect(struct pool *pool, struct job_list *finished);

struct pool_load pool_load(struct pool *pool);
