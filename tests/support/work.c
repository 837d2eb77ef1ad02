#include "tests/support/work.h"

static struct work work;
static int polls_left;

struct work *test_work(void) {
    if (work.arena.cap == 0)
        work = work_create((size_t)1 << 30);
    return &work;
}

void reset_test_work(void) {
    work_destroy(&work);
    work = (struct work){0};
}

static enum work_signal count_down(void *context) {
    (void)context;
    return polls_left-- > 0 ? WORK_GO_ON : WORK_WRAP_UP;
}

void wrap_up_after(int polls) {
    polls_left = polls;
    test_work()->ask = count_down;
}
