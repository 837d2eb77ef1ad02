// POST /v1/tactics/tune
#include <math.h>

#include "api/endpoints.h"
#include "api/json/echo.h"
#include "api/tactics/balance/knob.h"
#include "api/tactics/simulate/report.h"
#include "api/tactics/simulate/run.h"
#include "core/balance/tuner.h"

enum { USUAL_MOST_GAMES = 2000 };

struct tuning {
    struct call *call;
    struct variant level;
    struct value knob_place;
    struct knob knob;
    int played, most_played;
    int64_t stop_at;         // before the deadline, if a choice is yet to be confirmed
    enum work_status status; // WORK_DONE, or the limit that cut some games short
};

// Some games at one setting.
struct stint {
    struct tuning *tuning;
    struct trial *trial;
    int first, end;
};

static bool count_game(void *context, const struct game_result *result) {
    struct stint *stint = context;
    struct tuning *tuning = stint->tuning;
    const struct request *request = tuning->call->request;
    stint->trial->games++;
    stint->trial->wins += result->winner == tuning->level.side;
    if (request->on_progress)
        request->on_progress(request->context, ++tuning->played, tuning->most_played);
    return ++stint->first < stint->end && clock_now() < tuning->stop_at;
}

static void play_stint(void *context) {
    struct stint *stint = context;
    struct tuning *tuning = stint->tuning;
    json_t *patch = knob_patch(&tuning->knob, stint->trial->step);
    struct variant variant =
        read_variant(&tuning->level, apply_patch(tuning->level.request, patch), tuning->knob_place);
    enum work_status status =
        play_schedule(tuning->call, (struct schedule){&variant.simulation->series, 1, stint->first,
                                                      stint->end, count_game, stint});
    if (status != WORK_DONE)
        work_abort(&tuning->call->work, status);
}

static bool play_trial(void *context, struct trial *trial, int first, int end) {
    struct tuning *tuning = context;
    struct work *work = &tuning->call->work;
    struct arena_mark mark = work_mark(work);
    struct stint stint = {tuning, trial, first, .end = end};
    enum work_status status = attempt_status(work, play_stint, &stint);
    work_release(work, mark);
    if (stint.first < end)
        tuning->status = status == WORK_DONE ? WORK_OUT_OF_TIME : status;
    return stint.first == end;
}

static void write_trial(struct writer *out, const struct trial *trial) {
    write_int(out, "games", trial->games);
    write_share(out, trial->wins, trial->games);
}

static void write_curve(struct writer *out, const struct knob *knob, const struct tuner *tuner) {
    begin_array(out, "curve");
    for (int i = 0; i < tuner->count; i++) {
        begin_object(out, NULL);
        write_real(out, "setting", knob_setting(knob, tuner->trials[i].step));
        write_trial(out, &tuner->trials[i]);
        end_object(out);
    }
    end_array(out);
}

static void write_choice(struct writer *out, const struct knob *knob, const struct tuner *tuner,
                         const struct trial *fresh) {
    const double ROUNDING = 1e-12;
    write_real(out, "setting", knob_setting(knob, fresh->step));
    write_bool(out, "found",
               fresh->games > 0 &&
                   fabs(trial_rate(fresh) - tuner->target) <= tuner->tolerance + ROUNDING);
    if (fresh->games > 0) {
        begin_object(out, "win_rate");
        write_trial(out, fresh);
        end_object(out);
    } else {
        write_null(out, "win_rate");
    }
    const struct trial *cliff = tuner_cliff(tuner);
    if (cliff) {
        begin_object(out, "cliff");
        write_real(out, "from", knob_setting(knob, cliff->step));
        write_real(out, "to", knob_setting(knob, cliff->step + 1));
        end_object(out);
    } else {
        write_null(out, "cliff");
    }
    echo_value(out, "patch", knob_patch(knob, fresh->step));
}

void solve_tune(struct call *call, struct object *body) {
    struct tuning tuning = {call, read_original(body, USUAL_MOST_GAMES),
                            .knob_place = field(body, "knob"), .stop_at = INT64_MAX};
    const struct simulation *original = tuning.level.simulation;
    tuning.knob = read_knob(tuning.knob_place, &tuning.level);
    struct value target = field(body, "target");
    struct tuner tuner = {tuning.knob.last_step, original->games, read_real_or(target, 0, 1, 0),
                          .play = play_trial, .context = &tuning};
    tuner.tolerance = read_real_or(field(body, "tolerance"), 0, 1, 0.03);
    close_object(body);
    check_reachable(&body->value, original);

    tuning.most_played = tuner_most_games(&tuner, target.json);
    if (target.json) {
        tuning.stop_at = call->deadline - (call->deadline - clock_now()) / 4;
        tuner_search(&tuner);
    } else {
        tuner_survey(&tuner);
    }
    if (tuner.count == 0)
        work_abort(&call->work, tuning.status);
    if (target.json) {
        struct trial fresh = {.step = tuner_best(&tuner)->step};
        tuning.stop_at = INT64_MAX;
        tuner_confirm(&tuner, &fresh);
        write_choice(&call->out, &tuning.knob, &tuner, &fresh);
    }
    write_curve(&call->out, &tuning.knob, &tuner);
    write_string(&call->out, "side", original->roster.level->sides.names[tuning.level.side]);
    write_policies(&call->out, original);
    write_completion(call, tuning.status);
}
