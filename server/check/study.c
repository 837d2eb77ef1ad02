#include "server/check/study.h"

#include <math.h>
#include <unistd.h>

#include "api/tactics/balance/check.h"
#include "server/check/findings.h"
#include "server/complain.h"
#include "server/input.h"
#include "server/progress.h"
#include "server/threads.h"

enum { MOST_HP_CHANGE = 12 };

struct study {
    const struct options *options;
    json_t *level, *request;
    char place[512]; // the file, and the level's name if that says more
};

// `route` is NULL for the check itself.
static json_t *ask(const struct study *study, const char *route, json_t *body, const char *doing) {
    const struct options *options = study->options;
    char label[72];
    (void)snprintf(label, sizeof label, "%.32s, %s", text_at(study->level, "name"), doing);
    mask_controls(label);
    struct progress progress = {isatty(STDERR_FILENO), .label = label};
    struct own_threads threads;
    own_threads_open(&threads, options->workers - 1);
    char *text = json_dumps(body, JSON_COMPACT);
    struct request request = {route ? find_route(route, &(const char *){NULL}) : NULL,
                              {text, text ? strlen(text) : 0},
                              .limits = &options->limits,
                              .door = COMMAND_DOOR,
                              .received = clock_now(),
                              .context = &progress,
                              .on_progress = show_progress,
                              .threads = &threads.lent};
    struct reply reply = !text   ? (struct reply){0}
                         : route ? api_answer(&request)
                                 : api_check(&request, options->games);
    erase_progress(&progress);
    own_threads_close(&threads);
    free(text);
    return json_of_reply(reply, study->place, true);
}

// Asks about the level as a policy played it. Frees `question`.
static json_t *ask_as(const struct study *study, const char *policy, const char *route,
                      json_t *question, const char *doing) {
    json_t *report = json_object_get(json_object_get(study->level, "players"), policy);
    json_object_set(question, "policies", json_object_get(report, "policies"));
    json_object_set(question, "side", json_object_get(study->level, "side"));
    json_object_update_missing(question, study->request);
    json_t *reply = ask(study, route, question, doing);
    json_decref(question);
    return reply;
}

static bool weigh_units(const struct study *study) {
    json_t *without = json_object();
    json_object_set_new(study->level, "without", without);
    const char *team;
    json_t *policy;
    json_object_foreach (json_object_get(usual_report(study->level), "policies"), team, policy) {
        json_t *question =
            json_pack("{s:s,s:i}", "without_each", team, "games", study->options->games / 2);
        json_t *reply =
            ask_as(study, USUAL_PLAYER, "/v1/tactics/compare", question, "without each unit");
        if (!reply)
            return false;
        size_t i;
        json_t *variant;
        json_array_foreach (json_object_get(reply, "variants"), i, variant)
            json_object_set_new(
                without, text_at(variant, "name"),
                json_pack("{s:O,s:f}", "wins", json_object_get(variant, "difference"), "clean_wins",
                          clean_rate_in(json_object_get(variant, "report"), study->level) -
                              clean_rate_in(json_object_get(reply, "base"), study->level)));
        json_decref(reply);
    }
    return true;
}

static json_t *ids_of_foes(json_t *level) {
    json_t *ids = json_array();
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(json_object_get(level, "board"), "units"), i, unit)
        if (flag_at(unit, "foe"))
            json_array_append(ids, json_object_get(unit, "id"));
    return ids;
}

// By id, the HP that a setting adds, as `tune` defines it.
static json_t *hp_changes(json_t *ids, double setting) {
    json_t *changes = json_object();
    double times = floor(setting);
    size_t more = (size_t)lround((setting - times) * (double)json_array_size(ids));
    size_t i;
    json_t *id;
    json_array_foreach (ids, i, id)
        json_object_set_new(changes, json_string_value(id),
                            json_integer((json_int_t)times + (i < more)));
    return changes;
}

// The foes' HP is the one knob that every game's rules have.
static bool seek_remedy(const struct study *study, json_t *verdict, json_t *foes) {
    double least = bound_of(verdict, 0);
    double most = bound_of(verdict, 1);
    bool too_hard = number_at(verdict, "value") < least;
    json_t *question =
        json_pack("{s:f,s:f,s:{s:O,s:{s:i},s:i,s:i}}", "target", (least + most) / 2, "tolerance",
                  fmin((most - least) / 2, 0.05), "knob", "ids", foes, "add", "max_hp", 1, "from",
                  too_hard ? -MOST_HP_CHANGE : 0, "to", too_hard ? 0 : MOST_HP_CHANGE);
    json_t *reply =
        ask_as(study, text_at(verdict, "policy"), "/v1/tactics/tune", question, "seeking a remedy");
    json_t *rate = json_object_get(json_object_get(reply, "win_rate"), "rate");
    if (rate)
        json_object_set_new(
            verdict, "remedy",
            json_pack("{s:b,s:O,s:o}", "holds",
                      json_number_value(rate) >= least && json_number_value(rate) <= most, "rate",
                      rate, "max_hp", hp_changes(foes, number_at(reply, "setting"))));
    json_decref(reply);
    return reply != NULL;
}

// Not for `search`, which would take many minutes.
static bool seek_remedies(const struct study *study) {
    json_t *foes = ids_of_foes(study->level);
    bool is_good = true;
    size_t i;
    json_t *verdict;
    json_array_foreach (json_object_get(study->level, "expect"), i, verdict)
        if (!flag_at(verdict, "holds") && strcmp(text_at(verdict, "measure"), "wins") == 0 &&
            strcmp(text_at(verdict, "policy"), "search") != 0 && json_array_size(foes) > 0)
            is_good &= seek_remedy(study, verdict, foes);
    json_decref(foes);
    return is_good;
}

bool study_level(json_t *level, const struct options *options) {
    static const char *const unheeded[] = {"games", "log", "each_game", "time_limit_ms"};
    struct study study = {options, level,
                          .request = json_incref(json_object_get(level, "request"))};
    json_object_del(level, "request");
    for (int i = 0; i < COUNT_OF(unheeded); i++)
        json_object_del(study.request, unheeded[i]);
    const char *file = text_at(level, "file");
    const char *name = text_at(level, "name");
    bool is_part = !strstr(file, name);
    (void)snprintf(study.place, sizeof study.place, "%s%s%s", file, is_part ? ", " : "",
                   is_part ? name : "");

    json_t *found = ask(&study, NULL, study.request, "playing");
    bool is_good = found && json_object_update(level, found) == 0;
    if (is_good && options->report)
        is_good = weigh_units(&study) && seek_remedies(&study);
    json_decref(found);
    json_decref(study.request);
    return is_good;
}
