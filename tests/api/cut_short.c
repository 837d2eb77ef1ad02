// Requests that are stopped after so much work, so that nothing here depends on the clock.
#include "tests/support/ask.h"
#include "tests/support/melee.h"

static double number(json_t *json, const char *key) {
    cr_assert(json_is_number(json_object_get(json, key)), "no %s in %s", key, json_text(json));
    return json_number_value(json_object_get(json, key));
}

static bool is_the_first_games(json_t *cut, json_t *whole);

// Checks the reply at ever later stops, up to one that comes too late to matter. The check says
// whether the reply is partial, which one must be.
static void sweep(const char *route, const char *more, bool (*check)(json_t *cut, json_t *whole)) {
    const char *body = double_quoted(format_text("{%s,%s}", melee(), more));
    int polls = INT32_MAX;
    json_t *whole = ask_for_polls(route, body, &polls);
    int needed = INT32_MAX - polls;
    bool any_partial = false;
    for (int stop = 0; stop < needed; stop += 1 + stop / 2) {
        polls = stop;
        json_t *cut = ask_for_polls(route, body, &polls);
        if (check == is_the_first_games && !any_partial && json_has(cut, "{'code':'cancelled'}"))
            continue; // no game was finished
        cr_assert_null(json_object_get(cut, "code"), "%s", json_text(cut));
        any_partial |= check(cut, whole);
    }
    cr_assert(any_partial);
}

static bool tiles_hold_the_truth(json_t *cut, json_t *whole) {
    size_t i;
    json_t *exact;
    bool partial = false;
    json_array_foreach (json_object_get(whole, "tiles"), i, exact) {
        json_t *tile = json_array_get(json_object_get(cut, "tiles"), i);
        double truth = number(exact, "death_probability");
        cr_assert(json_has(exact, "{'exact':true}"));
        cr_assert_leq(number(tile, "at_least"), truth + 1e-11);
        cr_assert_geq(number(tile, "death_probability"), truth - 1e-11);
        partial |= json_has(tile, "{'exact':false}");
    }
    return partial;
}

Test(cut_short, a_threat_map_gives_true_bounds) {
    sweep("tactics/threat-map", "'unit':0", tiles_hold_the_truth);
}

static bool chance_is_bracketed(json_t *cut, json_t *whole) {
    cr_assert(json_has(whole, "{'exact':true}"));
    cr_assert_leq(number(cut, "probability"), number(whole, "probability") + 1e-11);
    cr_assert_geq(number(cut, "bound"), number(whole, "probability") - 1e-11);
    return json_has(cut, "{'exact':false}");
}

Test(cut_short, a_kill_chance_gives_true_bounds) {
    sweep("tactics/kill-chance", "'team':'player','acted':[10,12],'targets':[1]",
          chance_is_bracketed);
}

static bool each_unit_has_a_cell(json_t *cut, json_t *whole) {
    json_t *actions = json_object_get(cut, "actions");
    cr_assert_eq(json_array_size(actions), json_array_size(json_object_get(whole, "actions")));
    for (size_t i = 0; i < json_array_size(actions); i++) {
        for (size_t k = 0; k < i; k++) {
            json_t *a = json_array_get(actions, i);
            json_t *b = json_array_get(actions, k);
            cr_assert_neq(number(a, "unit"), number(b, "unit"));
            cr_assert(number(a, "x") != number(b, "x") || number(a, "y") != number(b, "y"));
        }
    }
    return json_has(cut, "{'complete':false}");
}

Test(cut_short, a_turn_still_places_every_unit) {
    sweep("tactics/ai-turn", "'team':'player','effort':6", each_unit_has_a_cell);
}

static bool is_the_first_games(json_t *cut, json_t *whole) {
    int games = (int)number(cut, "games");
    if (games == number(whole, "games"))
        return false;
    json_t *shorter = ask("tactics/simulate", "{%s,'games':%d}", melee(), games);
    json_object_set_new(shorter, "complete", json_false());
    json_object_set_new(shorter, "stopped_by", json_string("cancel"));
    cr_assert(json_equal(cut, shorter), "%s", json_text(cut));
    return true;
}

Test(cut_short, a_simulation_reports_the_games_that_it_finished) {
    sweep("tactics/simulate", "'games':200", is_the_first_games);
}

// A trial has no partial answers: it is all or nothing.
Test(cut_short, a_trial_gives_the_whole_reply_or_none) {
    const char *body =
        double_quoted(format_text("{%s,'games':200,'time_limit_ms':29000}", melee()));
    struct request request = request_for("tactics/simulate", body);
    cr_assert_eq(api_try(&request, 1).status, 0);
    cr_assert_eq(api_deadline(&request), request.received + 29 * SECOND);
    cr_assert_eq(request.time_limit_ms, 29000);
    cr_assert(json_equal(reply_json(api_try(&request, 100 * SECOND)),
                         ask_verbatim("tactics/simulate", body)));
}
