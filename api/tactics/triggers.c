#include "api/tactics/triggers.h"

#include "api/tactics/map.h"

static struct unit_list read_optional_units(struct value value, const struct roster *roster,
                                            int fewest) {
    return value.json ? read_unit_list(value, roster, fewest) : (struct unit_list){0};
}

static int read_side_or_none(struct value value, const struct roster *roster) {
    return value.json ? read_known_name(value, &roster->level->sides) : NO_SIDE;
}

static void read_meeting(struct value value, const struct roster *roster, int meets[2]) {
    meets[0] = meets[1] = NOBODY;
    if (value.json && read_array(value, 0, INT32_MAX) != 2)
        refuse_at(value, INVALID_REQUEST,
                  "\"meets\" has two ids: the unit that acts, and the one that it meets.");
    for (int i = 0; value.json && i < 2; i++)
        meets[i] = read_unit_id(item(&value, i), roster);
}

static void read_when(struct value value, const struct roster *roster, struct trigger *trigger) {
    struct object when = open_object(value);
    trigger->round = read_int_or(field(&when, "round"), 1, MAX_ROUNDS, 0);
    trigger->dead = read_optional_units(field(&when, "dead"), roster, 1);
    trigger->hurt = read_optional_units(field(&when, "hurt"), roster, 1);
    struct value enters = field(&when, "enters");
    if (enters.json)
        trigger->enters = read_cell_set(enters, &roster->battle.map);
    struct value side = field(&when, "side");
    struct value by = field(&when, "by");
    trigger->side = read_side_or_none(side, roster);
    trigger->by = read_optional_units(by, roster, 1);
    read_meeting(field(&when, "meets"), roster, trigger->meets);
    close_object(&when);
    if (!enters.json && (side.json || by.json))
        refuse_at(side.json ? side : by, INVALID_REQUEST, "\"%s\" goes only with \"enters\".",
                  side.json ? "side" : "by");
    if (!trigger->round && !trigger->dead.count && !trigger->hurt.count && !needs_actor(trigger))
        refuse_at(value, INVALID_REQUEST,
                  "\"when\" needs one of \"round\", \"dead\", \"hurt\", \"enters\" and \"meets\".");
}

static void read_terrain_changes(struct value value, const struct roster *roster,
                                 struct trigger *trigger) {
    trigger->terrain_count = value.json ? read_array(value, 0, MAX_GRID_CELLS) : 0;
    struct terrain_change *changes =
        NEW_ARRAY(&value.call->work, struct terrain_change, trigger->terrain_count);
    for (int i = 0; i < trigger->terrain_count; i++) {
        struct object object = open_object(item(&value, i));
        changes[i].cell = read_position(&object, &roster->battle.map);
        changes[i].terrain = read_known_name(field(&object, "to"), &roster->ruleset->terrains);
        close_object(&object);
        work_spend(&value.call->work, 32);
    }
    trigger->terrain = changes;
}

static struct unit_change read_change(struct value value, const struct roster *roster) {
    struct object object = open_object(value);
    struct unit_change change = {.units = read_unit_list(field(&object, "units"), roster, 1)};
    struct value team = field(&object, "team");
    change.team = team.json ? read_known_name(team, &roster->level->teams) : NO_TEAM;
    change.behavior = (enum behavior)read_choice_or(field(&object, "behavior"), behavior_names,
                                                    BEHAVIORS, BEHAVIORS);
    struct value goal = field(&object, "goal");
    change.has_goal = goal.json != NULL;
    if (goal.json)
        change.goal = read_cell(goal, &roster->battle.map);
    close_object(&object);
    return change;
}

// Once the battle has begun, a name that is not there may be that of one that has fired.
static void read_cancels(struct value value, const struct roster *roster, struct trigger *trigger) {
    for (int i = 0, count = value.json ? read_array(value, 0, MOST_TRIGGERS) : 0; i < count; i++) {
        int index = roster->battle.team == NO_TEAM
                        ? read_known_name(item(&value, i), &roster->triggers)
                        : find_name(&roster->triggers, read_string(item(&value, i)));
        if (index >= 0)
            put_trigger(&trigger->cancels, index, true);
    }
}

static void read_trigger(struct value value, const struct roster *roster, struct trigger *trigger) {
    struct object object = open_object(value);
    field(&object, "name");
    read_when(field(&object, "when"), roster, trigger);
    read_terrain_changes(field(&object, "terrain"), roster, trigger);
    trigger->leave = read_optional_units(field(&object, "leave"), roster, 0);
    trigger->arrive = read_optional_units(field(&object, "arrive"), roster, 0);
    struct value list = field(&object, "change");
    trigger->change_count = list.json ? read_array(list, 0, MAX_UNITS) : 0;
    struct unit_change *changes =
        NEW_ARRAY(&value.call->work, struct unit_change, trigger->change_count);
    for (int i = 0; i < trigger->change_count; i++)
        changes[i] = read_change(item(&list, i), roster);
    trigger->changes = changes;
    read_cancels(field(&object, "cancel"), roster, trigger);
    trigger->wanted_by = read_side_or_none(field(&object, "wanted_by"), roster);
    close_object(&object);
}

void read_triggers(struct value value, struct roster *roster) {
    if (!value.json)
        return;
    struct level *level = &roster->level->level;
    int count = read_array(value, 0, MOST_TRIGGERS);
    // All are named first, so that one may cancel a later one.
    roster->triggers.kind = "trigger";
    for (int i = 0; i < count; i++) {
        struct object object = open_object(item(&value, i));
        struct value name = field(&object, "name");
        if (find_name(&roster->triggers, read_string(name)) >= 0)
            refuse_at(name, INVALID_REQUEST, "Two triggers have the name \"%s\".",
                      read_string(name));
        add_name(&value.call->work, &roster->triggers, read_string(name));
    }
    struct trigger *triggers = NEW_ZEROED(&value.call->work, struct trigger, count);
    for (int i = 0; i < count; i++) {
        read_trigger(item(&value, i), roster, &triggers[i]);
        level->changes_terrain |= triggers[i].terrain_count > 0;
        put_trigger(&roster->battle.pending, i, true);
    }
    level->triggers = triggers;
    level->trigger_count = count;
}
