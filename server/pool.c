#include "server/pool.h"

#include <stdlib.h>

#include "server/threads.h"

enum { TRIAL_PLACES = 16 };

// A worker's offer of a share in its job. A worker that takes a share still counts as idle: as
// soon as a job is waiting the worker gives the share up, and the share is on offer again.
struct loan {
    struct pool *pool;
    lent_job *job;
    void *argument;
    int seats, borrowed; // shares not yet taken, and those being worked on
    LIST_ENTRY(loan) link;
};

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t worker_called, spare_called, share_ended;
    job_runner *run;
    job_finisher *finish;
    TAILQ_HEAD(, job) queue;
    LIST_HEAD(, loan) loans;
    int waiting, queue_limit;
    int workers, busy;
    bool spare_busy, closing;
    int thread_count;
    pthread_t threads[];
};

static void leave_queue(struct pool *pool, struct job *job) {
    TAILQ_REMOVE(&pool->queue, job, link);
    pool->waiting--;
    job->waiting = false;
}

static void offer_shares(void *context, lent_job *job, void *argument) {
    struct loan *loan = context;
    struct pool *pool = loan->pool;
    pthread_mutex_lock(&pool->lock);
    *loan = (struct loan){pool, job, argument, .seats = pool->workers - 1};
    LIST_INSERT_HEAD(&pool->loans, loan, link);
    pthread_cond_broadcast(&pool->worker_called);
    pthread_mutex_unlock(&pool->lock);
}

static void wait_for_shares(void *context) {
    struct loan *loan = context;
    pthread_mutex_lock(&loan->pool->lock);
    LIST_REMOVE(loan, link);
    while (loan->borrowed > 0)
        pthread_cond_wait(&loan->pool->share_ended, &loan->pool->lock);
    pthread_mutex_unlock(&loan->pool->lock);
}

static bool are_wanted_back(void *context) {
    return pool_load(((struct loan *)context)->pool).waiting > 0;
}

// run_job, take_a_share and next_trial are entered and left with the lock held.
static void run_job(struct pool *pool, struct job *job, bool as_trial) {
    struct loan loan = {.pool = pool};
    struct lent_threads threads = {pool->workers - 1, offer_shares, wait_for_shares,
                                   are_wanted_back, &loan};
    leave_queue(pool, job);
    pool->busy += !as_trial;
    pool->spare_busy |= as_trial;
    pthread_mutex_unlock(&pool->lock);
    pool->run(job, as_trial ? NULL : &threads);
    pthread_mutex_lock(&pool->lock);
    pool->busy -= !as_trial;
    pool->spare_busy &= !as_trial;
    pthread_mutex_unlock(&pool->lock);
    pool->finish(job);
    pthread_mutex_lock(&pool->lock);
}

static bool take_a_share(struct pool *pool) {
    struct loan *loan = LIST_FIRST(&pool->loans);
    while (loan && loan->seats == 0)
        loan = LIST_NEXT(loan, link);
    if (!loan)
        return false;
    loan->seats--;
    loan->borrowed++;
    pthread_mutex_unlock(&pool->lock);
    bool left_early = loan->job(loan->argument);
    pthread_mutex_lock(&pool->lock);
    loan->seats += left_early;
    loan->borrowed--;
    pthread_cond_broadcast(&pool->share_ended);
    return true;
}

// The oldest job that wants a trial, and that no worker is about to take.
static struct job *next_trial(const struct pool *pool) {
    struct job *job = TAILQ_FIRST(&pool->queue);
    for (int idle = pool->workers - pool->busy; job && (idle > 0 || !job->wants_trial); idle--)
        job = TAILQ_NEXT(job, link);
    return job;
}

static void *work_on_jobs(void *context) {
    struct pool *pool = context;
    lower_thread_priority(); // or a small request waits for a search's time slice to end
    pthread_mutex_lock(&pool->lock);
    while (pool->waiting > 0 || !pool->closing) {
        if (pool->waiting > 0)
            run_job(pool, TAILQ_FIRST(&pool->queue), false);
        else if (!take_a_share(pool))
            pthread_cond_wait(&pool->worker_called, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void *work_on_trials(void *context) {
    struct pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        struct job *job = next_trial(pool);
        if (job)
            run_job(pool, job, true);
        else
            pthread_cond_wait(&pool->spare_called, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

struct pool *pool_create(int workers, int queue_limit, job_runner *run, job_finisher *finish) {
    struct pool *pool = malloc(sizeof *pool + (size_t)(workers + 1) * sizeof(pthread_t));
    if (!pool)
        return NULL;
    *pool = (struct pool){PTHREAD_MUTEX_INITIALIZER,
                          PTHREAD_COND_INITIALIZER,
                          PTHREAD_COND_INITIALIZER,
                          PTHREAD_COND_INITIALIZER,
                          .run = run,
                          .finish = finish,
                          .queue_limit = queue_limit,
                          .workers = workers};
    TAILQ_INIT(&pool->queue);
    while (pool->thread_count <= workers &&
           start_thread(&pool->threads[pool->thread_count],
                        pool->thread_count == 0 ? work_on_trials : work_on_jobs, pool))
        pool->thread_count++;
    if (pool->thread_count > workers)
        return pool;
    pool_destroy(pool);
    return NULL;
}

void pool_destroy(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->worker_called);
    pthread_cond_signal(&pool->spare_called);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    free(pool);
}

bool pool_submit(struct pool *pool, struct job *job) {
    pthread_mutex_lock(&pool->lock);
    int idle = pool->workers - pool->busy;
    bool fits = pool->waiting < idle + pool->queue_limit + (job->wants_trial ? TRIAL_PLACES : 0);
    job->waiting = fits;
    if (fits) {
        TAILQ_INSERT_TAIL(&pool->queue, job, link);
        pool->waiting++;
        pthread_cond_signal(pool->waiting <= idle ? &pool->worker_called : &pool->spare_called);
    }
    pthread_mutex_unlock(&pool->lock);
    return fits;
}

bool pool_withdraw(struct pool *pool, struct job *job) {
    pthread_mutex_lock(&pool->lock);
    bool waiting = job->waiting;
    if (waiting)
        leave_queue(pool, job);
    pthread_mutex_unlock(&pool->lock);
    return waiting;
}

struct pool_load pool_load(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    struct pool_load load = {pool->waiting, pool->busy + pool->spare_busy};
    pthread_mutex_unlock(&pool->lock);
    return load;
}
