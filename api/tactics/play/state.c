#include "api/tactics/play/state.h"

#include "api/json/echo.h"

// A weapon or an item.
static void write_gear(struct writer *out, const char *key, json_t *sent, int uses) {
    if (uses == UNLIMITED_USES) {
        echo_value(out, key, sent);
        return;
    }
    begin_object(out, key);
    if (json_is_string(sent))
        echo_value(out, "like", sent);
    else
        echo_members(out, sent, (const char *[]){"uses", NULL});
    write_int(out, "uses", uses);
    end_object(out);
}

// What the unit inherits is written out only if it has uses to hold.
static void write_all_gear(struct writer *out, const struct object *unit, struct value gear,
                           const int16_t *uses, int count) {
    bool needed = gear.json && gear.parent == &unit->value;
    for (int i = 0; i < count; i++)
        needed |= uses[i] != UNLIMITED_USES;
    if (needed && !json_is_array(gear.json)) {
        write_gear(out, gear.key, gear.json, uses[0]);
    } else if (needed) {
        begin_array(out, gear.key);
        for (int i = 0; i < count; i++)
            write_gear(out, NULL, item(&gear, i).json, uses[i]);
        end_array(out);
    }
}

// One that has run out is left out, unless the unit would then inherit it again.
static void write_order(struct writer *out, const struct object *unit, const char *key, int value) {
    if (value || (unit->base && member(&layer_with(unit->base, key, key)->value, key).json))
        write_int_or_null(out, key, value, value != 0);
}

static void write_statuses(struct writer *out, const struct ruleset *ruleset,
                           const struct unit *unit) {
    begin_array(out, "statuses");
    for (uint32_t rest = unit->statuses; rest; rest &= rest - 1) {
        int turns = unit->turns[first_bit(rest)];
        begin_object(out, NULL);
        write_string(out, "name", ruleset->statuses.names[first_bit(rest)]);
        write_int_or_null(out, "turns", turns, turns != ENDLESS);
        end_object(out);
    }
    end_array(out);
}

static void write_unit(struct writer *out, struct value sent, const struct roster *roster,
                       const struct unit *unit) {
    static const char *const changing[] = {"x",       "y",          "hp",    "max_hp",   "team",
                                           "weapon",  "weapons",    "items", "behavior", "equipped",
                                           "reserve", "statuses",   "wakes", "arrives",  "alert",
                                           "goal",    "initiative", NULL};
    struct object object;
    open_with_base(&object, sent, roster->ruleset->catalog, UNIT_ENTRY);
    begin_cell(out, NULL, unit->cell);
    echo_members(out, sent.json, changing);
    write_int(out, "hp", unit->hp);
    write_int(out, "max_hp", unit->def->max_hp);
    write_string(out, "team", roster->level->teams.names[unit->team]);
    write_string(out, "behavior", behavior_names[unit->behavior]);
    write_int(out, "equipped", unit->equipped);
    write_bool(out, "reserve", unit->reserve);
    write_statuses(out, roster->ruleset, unit);
    write_all_gear(out, &object, weapons_of(&object), unit->uses, unit->def->weapon_count);
    write_all_gear(out, &object, field(&object, "items"), unit->item_uses, unit->def->item_count);
    write_order(out, &object, "wakes", unit->wakes);
    write_order(out, &object, "arrives", unit->arrives);
    write_order(out, &object, "alert", unit->alert);
    if (unit->has_goal)
        write_cell(out, "goal", unit->goal);
    if (member(&sent, "initiative").json || unit->def->rules->turn_order == BY_INITIATIVE)
        write_int(out, "initiative", unit->initiative);
    end_object(out);
}

static void write_map(struct writer *out, const struct roster *roster, const struct grid *map) {
    begin_array(out, "map");
    for (int y = 0; y < map->height; y++) {
        begin_array(out, NULL);
        for (int x = 0; x < map->width; x++)
            write_string(out, NULL,
                         roster->ruleset->terrains.names[grid_at(map, (struct cell){x, y})]);
        end_array(out);
    }
    end_array(out);
}

void write_state(struct writer *out, const struct value *body, const struct roster *roster,
                 const struct battle *board) {
    begin_object(out, "state");
    write_int(out, "round", board->round);
    write_string(out, "team", roster->level->teams.names[max_int(board->team, 0)]);
    begin_array(out, "acted");
    for (int i = 0; i < board->unit_count; i++)
        if (board->units[i].acted &&
            (board->actor == NOBODY ? has_phase(board, i) : unit_is_on_board(&board->units[i])))
            write_unit_id(out, NULL, roster, i);
    end_array(out);
    struct value units = member(body, "units");
    begin_array(out, "units");
    for (int i = 0; i < board->unit_count; i++)
        write_unit(out, item(&units, i), roster, &board->units[i]);
    end_array(out);
    struct value triggers = member(body, "triggers");
    if (triggers.json) {
        begin_array(out, "triggers");
        for (int i = 0; i < board->level->trigger_count; i++)
            if (has_trigger(&board->pending, i))
                echo_value(out, NULL, item(&triggers, i).json);
        end_array(out);
    }
    if (terrain_version(board) != terrain_version(&roster->battle))
        write_map(out, roster, &board->map);
    end_object(out);
}
