#include <criterion/criterion.h>

#include "tests/support/work.h"

static void take_a_mebibyte(void *work) {
    NEW_ZEROED(work, char, 1 << 20);
}

static void spin(void *work) {
    for (;;)
        work_spend(work, 1000);
}

Test(work, the_cap_ends_a_job_and_release_makes_room_again) {
    struct work work = work_create(3 << 19);
    struct arena_mark mark = work_mark(&work);
    cr_assert_eq(work_run(&work, take_a_mebibyte, &work), WORK_DONE);
    cr_assert_eq(work_run(&work, take_a_mebibyte, &work), WORK_OVER_MEMORY_CAP);
    work_release(&work, mark);
    cr_assert_eq(work_run(&work, take_a_mebibyte, &work), WORK_DONE);
    work_destroy(&work);
}

Test(work, a_release_keeps_what_came_before_the_mark) {
    int *kept = NEW_ZEROED(test_work(), int, 100);
    struct arena_mark mark = work_mark(test_work());
    size_t held = 0;
    for (int round = 0; round < 50; round++) {
        NEW_UNSET(test_work(), int, 100);
        NEW_UNSET(test_work(), int, 100000);
        work_release(test_work(), mark);
        held = round == 0 ? test_work()->arena.held : held;
    }
    cr_assert_eq(kept[99], 0);
    cr_assert_eq(test_work()->arena.held, held);
}

static void attempt_then_finish(void *work) {
    cr_assert_not(work_attempt(work, spin, work));
    cr_assert_not(work_attempt(work, take_a_mebibyte, work));
    work_poll(work);
}

Test(work, wrapping_up_ends_optional_work_only) {
    wrap_up_after(3);
    cr_assert_eq(work_run(test_work(), attempt_then_finish, test_work()), WORK_DONE);
}
