#include "server/pool.h"

#include <criterion/criterion.h>
#include <poll.h>
#include <semaphore.h>
#include <time.h>

// A job that runs until the test lets it end.
struct gated_job {
    struct job job;
    sem_t began, may_end;
};

static void run_gated(struct job *job) {
    sem_post(&((struct gated_job *)job)->began);
    sem_wait(&((struct gated_job *)job)->may_end);
}

static bool submit(struct pool *pool, struct gated_job *gated, bool quick) {
    gated->job = (struct job){.quick = quick};
    sem_init(&gated->began, 0, 0);
    sem_init(&gated->may_end, 0, 0);
    bool taken = pool_submit(pool, &gated->job);
    pool_dispatch(pool);
    return taken;
}

static void await_start(struct gated_job *gated) {
    cr_assert_eq(sem_timedwait(&gated->began, &(struct timespec){time(NULL) + 25, 0}), 0);
}

static void finish(struct pool *pool, struct gated_job *gated) {
    sem_post(&gated->may_end);
    cr_assert_eq(poll(&(struct pollfd){pool_descriptor(pool), POLLIN, 0}, 1, 25000), 1);
    struct job_list finished;
    pool_collect(pool, &finished);
    cr_assert_eq(TAILQ_FIRST(&finished), &gated->job);
    cr_assert_null(TAILQ_NEXT(&gated->job, link));
}

Test(pool, jobs_start_in_order_but_for_one_withdrawn) {
    struct pool *pool = pool_create(1, 3, run_gated);
    struct gated_job jobs[5];
    cr_assert(submit(pool, &jobs[0], false));
    await_start(&jobs[0]);
    for (int i = 1; i <= 3; i++)
        cr_assert(submit(pool, &jobs[i], false));
    cr_assert_not(submit(pool, &jobs[4], false), "the queue holds three");
    cr_assert(pool_load(pool).waiting == 3 && pool_load(pool).busy == 1);

    cr_assert_not(pool_withdraw(pool, &jobs[0].job), "it has begun");
    cr_assert(pool_withdraw(pool, &jobs[2].job));
    finish(pool, &jobs[0]);
    await_start(&jobs[1]);
    finish(pool, &jobs[1]);
    await_start(&jobs[3]);
    finish(pool, &jobs[3]);
    cr_assert(pool_load(pool).waiting == 0 && pool_load(pool).busy == 0);
    pool_destroy(pool);
}

Test(pool, the_spare_takes_only_quick_jobs) {
    struct pool *pool = pool_create(1, 1, run_gated);
    struct gated_job running, waiting, quick;
    submit(pool, &running, false);
    await_start(&running);
    submit(pool, &waiting, false);
    cr_assert(submit(pool, &quick, true));
    await_start(&quick);
    finish(pool, &quick);
    cr_assert(pool_withdraw(pool, &waiting.job));
    finish(pool, &running);
    pool_destroy(pool);
}

Test(pool, an_idle_worker_takes_a_quick_job_while_the_spare_is_busy) {
    struct pool *pool = pool_create(1, 1, run_gated);
    struct gated_job first, second;
    submit(pool, &first, true);
    await_start(&first);
    submit(pool, &second, true);
    await_start(&second);
    finish(pool, &second);
    finish(pool, &first);
    pool_destroy(pool);
}

struct counted_job {
    struct job job;
    int runs;
};

static void run_counted(struct job *job) {
    ((struct counted_job *)job)->runs++;
}

Test(pool, every_job_has_run_once_by_the_time_it_is_destroyed) {
    enum { JOBS = 5000 };
    static struct counted_job jobs[JOBS];
    struct pool *pool = pool_create(3, JOBS, run_counted);
    for (int i = 0; i < JOBS; i++) {
        jobs[i].job.quick = i % 3 == 0;
        if (!pool_submit(pool, &jobs[i].job))
            cr_assert_fail("job %d was refused", i);
        if (i % 100 == 0)
            pool_dispatch(pool);
    }
    pool_destroy(pool);
    for (int i = 0; i < JOBS; i++)
        if (jobs[i].runs != 1)
            cr_assert_fail("job %d ran %d times", i, jobs[i].runs);
}
