#include "api/tactics/balance/variant.h"

int main_team(const struct roster *roster) {
    return max_int(find_name(&roster->level->teams, "player"), 0);
}

struct variant read_original(struct object *body, int games) {
    int first_field = body->known_count;
    struct variant original = {body->value.call, json_object(),
                               .simulation = read_simulation(body, games)};
    for (int i = first_field; i < body->known_count; i++)
        json_object_set(original.request, body->known[i],
                        json_object_get(body->value.json, body->known[i]));
    const struct roster *roster = &original.simulation->roster;
    struct value side = field(body, "side");
    original.side = side.json ? read_known_name(side, &roster->level->sides)
                              : roster->battle.level->sides[main_team(roster)];
    return original;
}

struct variant_reading {
    const struct variant *original;
    struct variant variant;
    bool must_be_playable;
};

static void refuse_other_games(const struct value *body, const struct simulation *simulation,
                               const struct simulation *original) {
    const char *key = simulation->games != original->games                           ? "games"
                      : simulation->series.seed != original->series.seed             ? "seed"
                      : simulation->series.first_game != original->series.first_game ? "first_game"
                      : simulation->logged != original->logged                       ? "log"
                      : simulation->each_game != original->each_game                 ? "each_game"
                                                                                     : NULL;
    if (key)
        refuse_at(member(body, key), INVALID_REQUEST,
                  "All variants play the same games, so none can change \"%s\".", key);
}

static void read_request(void *context) {
    struct variant_reading *reading = context;
    const struct simulation *original = reading->original->simulation;
    struct object body = open_object(root_value(reading->variant.call, reading->variant.request));
    struct simulation *simulation = read_simulation(&body, original->games);
    close_object(&body);
    refuse_other_games(&body.value, simulation, original);
    if (reading->must_be_playable)
        check_reachable(&body.value, simulation);
    const char *side = original->roster.level->sides.names[reading->original->side];
    reading->variant.simulation = simulation;
    reading->variant.side = find_name(&simulation->roster.level->sides, side);
    if (reading->variant.side < 0)
        refuse_at(member(&body.value, "teams"), INVALID_REQUEST,
                  "No team is on the side \"%s\", whose wins count.", side);
}

static struct variant read_or_blame(struct variant_reading reading, struct value cause) {
    struct call *call = reading.variant.call = cause.call;
    enum work_status status = work_run(&call->work, read_request, &reading);
    if (status == WORK_REFUSED) {
        struct problem fault = *call->problem;
        refuse_at(cause, fault.code, "In the level that this makes%s%s: %s",
                  fault.has_pointer ? ", at " : "", fault.has_pointer ? fault.pointer : "",
                  fault.detail);
    }
    if (status != WORK_DONE)
        work_abort(&call->work, status);
    return reading.variant;
}

struct variant read_variant(const struct variant *original, json_t *request, struct value cause) {
    return read_or_blame((struct variant_reading){original, .variant.request = request}, cause);
}

struct variant read_playable_variant(const struct variant *original, json_t *request,
                                     struct value cause) {
    return read_or_blame(
        (struct variant_reading){original, .variant.request = request, .must_be_playable = true},
        cause);
}

static json_t *merge(json_t *target, json_t *patch) {
    if (!json_is_object(patch))
        return patch;
    json_t *merged = json_is_object(target) ? json_copy(target) : json_object();
    const char *key;
    json_t *value;
    json_object_foreach (patch, key, value) {
        if (json_is_null(value))
            json_object_del(merged, key);
        else
            json_object_set(merged, key, merge(json_object_get(merged, key), value));
    }
    return merged;
}

static json_t *with_rules_as_object(json_t *request) {
    json_t *rules = json_object_get(request, "rules");
    json_t *copy = json_copy(request);
    if (json_is_string(rules))
        json_object_set(copy, "rules", json_pack("{s:O}", "base", rules));
    return copy;
}

json_t *apply_patch(json_t *request, json_t *patch) {
    return merge(with_rules_as_object(request), with_rules_as_object(patch));
}
