#include "server/pool.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

// jansson recurses once for each of up to 2,048 levels of nesting.
enum { STACK_BYTES = 8 << 20 };

// Quick jobs one worker gets through in about the time it takes to wake another.
enum { QUICK_JOBS_PER_WORKER = 8 };

struct lane {
    struct job_list jobs;
    int count;
};

// The regular workers, or the spare.
struct crew {
    struct pool *pool;
    pthread_cond_t called;
    int size, busy;
};

struct pool {
    pthread_mutex_t lock;
    void (*run)(struct job *job);
    struct lane quick, slow;
    struct job_list finished;
    struct crew regulars, spare;
    int queue_limit, descriptor;
    uint64_t tickets;
    bool closing;
    int thread_count;
    pthread_t threads[];
};

static struct lane *lane_of(struct pool *pool, const struct job *job) {
    return job->quick ? &pool->quick : &pool->slow;
}

static void leave_queue(struct pool *pool, struct job *job) {
    struct lane *lane = lane_of(pool, job);
    TAILQ_REMOVE(&lane->jobs, job, link);
    lane->count--;
    job->waiting = false;
}

static struct job *oldest_job_for(struct crew *crew) {
    struct pool *pool = crew->pool;
    struct job *quick = TAILQ_FIRST(&pool->quick.jobs);
    struct job *slow = crew == &pool->spare ? NULL : TAILQ_FIRST(&pool->slow.jobs);
    return !slow || (quick && quick->ticket < slow->ticket) ? quick : slow;
}

static void *work_on_jobs(void *context) {
    struct crew *crew = context;
    struct pool *pool = crew->pool;
    pthread_mutex_lock(&pool->lock);
    for (struct job *job; (job = oldest_job_for(crew)) || !pool->closing;) {
        if (!job) {
            pthread_cond_wait(&crew->called, &pool->lock);
            continue;
        }
        leave_queue(pool, job);
        crew->busy++;
        pthread_mutex_unlock(&pool->lock);
        pool->run(job);
        pthread_mutex_lock(&pool->lock);
        crew->busy--;
        bool first = TAILQ_EMPTY(&pool->finished);
        TAILQ_INSERT_TAIL(&pool->finished, job, link);
        if (first) {
            pthread_mutex_unlock(&pool->lock);
            eventfd_write(pool->descriptor, 1);
            pthread_mutex_lock(&pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

struct pool *pool_create(int workers, int queue_limit, void (*run)(struct job *job)) {
    struct pool *pool = calloc(1, sizeof *pool + (size_t)(workers + 1) * sizeof(pthread_t));
    if (!pool)
        return NULL;
    pool->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    pool->run = run;
    pool->regulars = (struct crew){pool, PTHREAD_COND_INITIALIZER, workers, 0};
    pool->spare = (struct crew){pool, PTHREAD_COND_INITIALIZER, 1, 0};
    pool->queue_limit = queue_limit;
    pool->descriptor = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    TAILQ_INIT(&pool->quick.jobs);
    TAILQ_INIT(&pool->slow.jobs);
    TAILQ_INIT(&pool->finished);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (pool->descriptor >= 0 && pool->thread_count <= workers &&
           pthread_create(&pool->threads[pool->thread_count], &attributes, work_on_jobs,
                          pool->thread_count == 0 ? &pool->spare : &pool->regulars) == 0)
        pool->thread_count++;
    pthread_attr_destroy(&attributes);
    if (pool->thread_count > workers)
        return pool;
    pool_destroy(pool);
    return NULL;
}

void pool_destroy(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->regulars.called);
    pthread_cond_broadcast(&pool->spare.called);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    close(pool->descriptor);
    free(pool);
}

static int idle(const struct crew *crew) {
    return crew->size - crew->busy;
}

bool pool_submit(struct pool *pool, struct job *job) {
    pthread_mutex_lock(&pool->lock);
    struct lane *lane = lane_of(pool, job);
    int about_to_start = idle(&pool->regulars) + (job->quick ? idle(&pool->spare) : 0);
    bool fits = lane->count < pool->queue_limit + about_to_start;
    job->waiting = fits;
    if (fits) {
        job->ticket = pool->tickets++;
        TAILQ_INSERT_TAIL(&lane->jobs, job, link);
        lane->count++;
    }
    pthread_mutex_unlock(&pool->lock);
    return fits;
}

void pool_dispatch(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    bool call_spare = pool->quick.count > 0 && idle(&pool->spare) > 0;
    int calls = pool->slow.count + pool->quick.count / QUICK_JOBS_PER_WORKER;
    calls += pool->quick.count > 0 && !call_spare; // the spare's job may be one of the slowest
    calls = calls < idle(&pool->regulars) ? calls : idle(&pool->regulars);
    pthread_mutex_unlock(&pool->lock);
    if (call_spare)
        pthread_cond_signal(&pool->spare.called);
    for (int i = 0; i < calls; i++)
        pthread_cond_signal(&pool->regulars.called);
}

bool pool_withdraw(struct pool *pool, struct job *job) {
    pthread_mutex_lock(&pool->lock);
    bool waiting = job->waiting;
    if (waiting)
        leave_queue(pool, job);
    pthread_mutex_unlock(&pool->lock);
    return waiting;
}

int pool_descriptor(const struct pool *pool) {
    return pool->descriptor;
}

void pool_collect(struct pool *pool, struct job_list *finished) {
    eventfd_t ignored;
    eventfd_read(pool->descriptor, &ignored);
    TAILQ_INIT(finished);
    pthread_mutex_lock(&pool->lock);
    TAILQ_CONCAT(finished, &pool->finished, link);
    pthread_mutex_unlock(&pool->lock);
}

struct pool_load pool_load(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    struct pool_load load = {pool->quick.count + pool->slow.count,
                             pool->regulars.busy + pool->spare.busy};
    pthread_mutex_unlock(&pool->lock);
    return load;
}
