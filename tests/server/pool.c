#include "server/pool.h"

#include <criterion/criterion.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

// A job that runs until the test lets it end.
struct gated_job {
    struct job job;
    sem_t began, may_end, ended;
    const struct lent_threads *threads;
    int niceness;
};

static void await(sem_t *event) {
    cr_assert_eq(sem_timedwait(event, &(struct timespec){time(NULL) + 25, 0}), 0);
}

static void run_gated(struct job *job, const struct lent_threads *threads) {
    struct gated_job *gated = (struct gated_job *)job;
    gated->threads = threads;
    gated->niceness = getpriority(PRIO_PROCESS, 0);
    sem_post(&gated->began);
    sem_wait(&gated->may_end);
}

static void end_gated(struct job *job) {
    sem_post(&((struct gated_job *)job)->ended);
}

static bool submit(struct pool *pool, struct gated_job *gated, bool wants_trial) {
    gated->job = (struct job){.wants_trial = wants_trial};
    sem_init(&gated->began, 0, 0);
    sem_init(&gated->may_end, 0, 0);
    sem_init(&gated->ended, 0, 0);
    return pool_submit(pool, &gated->job);
}

static void start(struct pool *pool, struct gated_job *gated, bool wants_trial) {
    cr_assert(submit(pool, gated, wants_trial));
    await(&gated->began);
}

static void finish(struct gated_job *gated) {
    sem_post(&gated->may_end);
    await(&gated->ended);
}

Test(pool, jobs_start_in_order_but_for_one_withdrawn) {
    struct pool *pool = pool_create(1, 3, run_gated, end_gated);
    struct gated_job jobs[5];
    start(pool, &jobs[0], false);
    for (int i = 1; i <= 3; i++)
        cr_assert(submit(pool, &jobs[i], false));
    cr_assert_not(submit(pool, &jobs[4], false), "the queue holds three");
    cr_assert(pool_load(pool).waiting == 3 && pool_load(pool).busy == 1);

    cr_assert_not(pool_withdraw(pool, &jobs[0].job), "it has begun");
    cr_assert(pool_withdraw(pool, &jobs[2].job));
    finish(&jobs[0]);
    await(&jobs[1].began);
    finish(&jobs[1]);
    await(&jobs[3].began);
    finish(&jobs[3]);
    cr_assert(pool_load(pool).waiting == 0 && pool_load(pool).busy == 0);
    pool_destroy(pool);
}

Test(pool, a_job_gets_a_trial_only_if_no_worker_is_idle) {
    struct pool *pool = pool_create(1, 1, run_gated, end_gated);
    struct gated_job running, waiting, small;
    start(pool, &running, true);
    cr_assert_not_null(running.threads);
    cr_assert(submit(pool, &waiting, false));
    start(pool, &small, true); // though the queue is full
    cr_assert_null(small.threads);
    cr_assert(running.niceness > small.niceness || small.niceness == PRIO_MAX - 1);
    finish(&small);
    cr_assert(pool_withdraw(pool, &waiting.job));
    finish(&running);
    pool_destroy(pool);
}

struct share {
    const struct lent_threads *threads;
    sem_t began;
    atomic_int ended;
};

static bool help_until_wanted_back(void *context) {
    struct share *share = context;
    sem_post(&share->began);
    while (!share->threads->are_wanted_back(share->threads->context))
        usleep(100);
    share->ended++;
    return false;
}

Test(pool, an_idle_worker_helps_with_a_job_until_another_comes) {
    struct pool *pool = pool_create(2, 0, run_gated, end_gated);
    struct gated_job first, second;
    start(pool, &first, false);
    struct share share = {first.threads};
    sem_init(&share.began, 0, 0);
    first.threads->start(first.threads->context, help_until_wanted_back, &share);
    await(&share.began);
    cr_assert_eq(share.ended, 0);
    start(pool, &second, false);
    first.threads->wait(first.threads->context);
    cr_assert_eq(share.ended, 1);
    finish(&first);
    finish(&second);
    pool_destroy(pool);
}

static bool leave_early_once(void *context) {
    struct share *share = context;
    if (share->ended == 0)
        return !help_until_wanted_back(share);
    share->ended++;
    sem_post(&share->began);
    return false;
}

Test(pool, a_worker_that_was_wanted_back_helps_again_afterwards) {
    struct pool *pool = pool_create(2, 0, run_gated, end_gated);
    struct gated_job first, second;
    start(pool, &first, false);
    struct share share = {first.threads};
    sem_init(&share.began, 0, 0);
    first.threads->start(first.threads->context, leave_early_once, &share);
    await(&share.began);
    start(pool, &second, false);
    finish(&second);
    await(&share.began);
    first.threads->wait(first.threads->context);
    cr_assert_eq(share.ended, 2);
    finish(&first);
    pool_destroy(pool);
}

struct counted_job {
    struct job job;
    int runs, ends;
};

static void run_counted(struct job *job, const struct lent_threads *threads) {
    (void)threads;
    ((struct counted_job *)job)->runs++;
}

static void end_counted(struct job *job) {
    ((struct counted_job *)job)->ends++;
}

Test(pool, every_job_has_run_once_by_the_time_it_is_destroyed) {
    enum { JOBS = 5000 };
    static struct counted_job jobs[JOBS];
    struct pool *pool = pool_create(3, JOBS, run_counted, end_counted);
    for (int i = 0; i < JOBS; i++) {
        jobs[i].job.wants_trial = i % 3 == 0;
        if (!pool_submit(pool, &jobs[i].job))
            cr_assert_fail("job %d was refused", i);
    }
    pool_destroy(pool);
    for (int i = 0; i < JOBS; i++)
        if (jobs[i].runs != 1 || jobs[i].ends != 1)
            cr_assert_fail("job %d ran %d times", i, jobs[i].runs);
}
