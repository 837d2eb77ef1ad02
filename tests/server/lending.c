// A series of games, with a lent thread that comes and goes.
#include "tests/support/ask.h"
#include "tests/support/melee.h"

// Its jobs run at once, on the caller's thread, so that nothing here depends on timing.
struct fickle_lender {
    int stints; // that end with the thread wanted back
    int polls;  // left before the caller cancels
};

static void start(void *context, lent_job *job, void *argument) {
    for (int i = 0; i < ((struct fickle_lender *)context)->stints; i++)
        cr_assert(job(argument), "it was wanted back, and has work left");
}

static void wait_for_none(void *context) {
    (void)context;
}

static bool always(void *context) {
    (void)context;
    return true;
}

static bool count_down(void *context) {
    return --((struct fickle_lender *)context)->polls < 0;
}

static json_t *simulate_with(struct fickle_lender *lender, int games) {
    struct request request =
        request_for("tactics/simulate",
                    double_quoted(format_text("{%s,'games':%d,'each_game':true}", melee(), games)));
    request.door = COMMAND_DOOR;
    request.threads = &(struct lent_threads){1, start, wait_for_none, always, lender};
    request.is_cancelled = count_down;
    request.context = lender;
    return reply_json(api_answer(&request));
}

static json_int_t games_within(int polls, int stints) {
    return json_integer_value(
        json_at(simulate_with(&(struct fickle_lender){stints, polls}, 1000), "/games"));
}

Test(lending, games_that_a_thread_gives_up_are_played_and_counted_in_order) {
    cr_assert(json_equal(simulate_with(&(struct fickle_lender){5, INT32_MAX}, 100),
                         simulate_with(&(struct fickle_lender){0, INT32_MAX}, 100)));
}

Test(lending, a_game_given_up_does_not_cost_those_after_it) {
    struct fickle_lender alone = {0, INT32_MAX};
    simulate_with(&alone, 100);
    json_int_t games = games_within(INT32_MAX - alone.polls, 1);
    cr_assert(games >= 90 && games < 1000, "%d games", (int)games);
}
