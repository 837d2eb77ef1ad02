#include "api/call.h"
#include "tests/support/ask.h"

// What a solver is told 30 s before its deadline. The sizes are huge so that the clock cannot
// matter.
static enum work_signal signal_while_holding(size_t gigabytes, int time_limit_ms) {
    struct request request = request_for("batch", "");
    test_limits.memory_bytes = SIZE_MAX;
    struct call call;
    call_begin(&call, &request, &(struct problem){0});
    call_limit_time(&call, clock_now() + 30 * SECOND - time_limit_ms * MILLISECOND, time_limit_ms);
    call.partial = true;
    arena_charge(&call.work.arena, gigabytes << 30);
    enum work_signal signal = call.work.ask(&call);
    call_end(&call, true);
    return signal;
}

Test(deadline, leaves_time_to_give_memory_back) {
    cr_assert_eq(signal_while_holding(0, 3600000), WORK_GO_ON);
    cr_assert_eq(signal_while_holding(400, 3600000), WORK_WRAP_UP);
    cr_assert_eq(signal_while_holding(400, 60000), WORK_GO_ON,
                 "but only a small part of the limit");
}
