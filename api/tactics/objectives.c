#include "api/tactics/objectives.h"
#include "api/tactics/map.h"

// Says whether any target is alive.
static bool read_defeat(struct value ids, struct roster *roster, uint64_t bit) {
    bool any = false;
    for (int i = 0, count = read_array(ids, 1, MAX_UNITS); i < count; i++) {
        int index = read_unit_id(item(&ids, i), roster);
        const struct unit *unit = &roster->battle.units[index];
        roster->definitions[index].target_of |= unit_is_alive(unit) ? bit : 0;
        any |= unit_is_alive(unit);
    }
    return any;
}

static void read_reach(struct value cells, struct value by, struct roster *roster, uint64_t bit,
                       struct objective *objective) {
    struct battle *battle = &roster->battle;
    objective->cells = read_cell_set(cells, &battle->map);
    int runners = by.json ? read_array(by, 1, MAX_UNITS) : battle->unit_count;
    for (int i = 0; i < runners; i++) {
        int unit = by.json ? read_unit_id(item(&by, i), roster) : i;
        roster->definitions[unit].named_by |= bit;
        battle->units[unit].runner_for |= battle->units[unit].side == objective->side ? bit : 0;
    }
}

// Says whether it is still open.
static bool read_objective(struct value value, struct roster *roster, uint64_t bit,
                           struct objective *objective) {
    struct object object = open_object(value);
    *objective =
        (struct objective){.side = read_known_name(field(&object, "side"), &roster->level->sides)};
    struct value defeat = field(&object, "defeat");
    struct value reach = field(&object, "reach");
    struct value by = field(&object, "by");
    struct value survive = field(&object, "survive");
    close_object(&object);
    if ((defeat.json != NULL) + (reach.json != NULL) + (survive.json != NULL) != 1)
        refuse_at(value, INVALID_REQUEST,
                  "An objective has exactly one of \"defeat\", \"reach\" and \"survive\".");
    if (by.json && !reach.json)
        refuse_at(by, INVALID_REQUEST, "\"by\" goes only with \"reach\".");
    objective->kind = defeat.json  ? OBJECTIVE_DEFEAT
                      : reach.json ? OBJECTIVE_REACH
                                   : OBJECTIVE_SURVIVE;
    if (defeat.json)
        return read_defeat(defeat, roster, bit);
    if (reach.json)
        read_reach(reach, by, roster, bit, objective);
    else
        objective->round = read_int(survive, 1, MAX_ROUNDS);
    return reach.json || objective->round >= roster->battle.round;
}

void read_objectives(struct value value, struct roster *roster, bool to_be_played) {
    if (!value.json)
        return;
    struct level *level = &roster->level->level;
    int count = read_array(value, 0, MOST_OBJECTIVES);
    struct objective *objectives = NEW_ARRAY(&value.call->work, struct objective, count);
    level->objectives = objectives;
    roster->level->is_custom = true;
    for (int i = 0; i < count; i++) {
        struct value place = item(&value, i);
        struct objective *objective = &objectives[level->objective_count];
        bool open = read_objective(place, roster, UINT64_C(1) << level->objective_count, objective);
        level->objective_count += open;
        if (!open && to_be_played)
            refuse_at(member(&place, objective->kind == OBJECTIVE_DEFEAT ? "defeat" : "survive"),
                      INVALID_REQUEST, "The level is already won: %s.",
                      objective->kind == OBJECTIVE_DEFEAT ? "these units are all dead"
                                                          : "that round is over");
    }
}
