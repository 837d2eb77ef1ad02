#include "api/tactics/roster.h"

#include "core/base/random.h"

static uint64_t hash_of(const char *name) {
    uint64_t hash = 0;
    for (; *name; name++)
        hash = scramble(hash + (unsigned char)*name);
    return hash;
}

static void add_unit(struct roster *roster, struct value value, enum hp_need need) {
    struct battle *battle = &roster->battle;
    int index = battle->unit_count++;
    struct object object;
    open_with_base(&object, value, roster->ruleset->catalog, UNIT_ENTRY);
    struct value id = field(&object, "id");
    const char *name = read_name(id);
    struct unit *unit = &battle->units[index];
    struct unit_definition *def = &roster->definitions[index];
    int team = read_known_name(field(&object, "team"), &roster->level->teams);
    struct cell cell = unit->cell = read_position(&object, &battle->map);
    def->stats[STAT_MOVE] = read_int(field(&object, "move"), 0, MAX_STAT);
    read_unit_stats(&object, roster->ruleset, need, &battle->map, unit, def);
    join_team(battle->level, unit, team);
    if (unit->arrives <= battle->round)
        unit->arrives = 0;
    def->number = index;
    def->dice_seed = hash_of(name);
    close_object(&object);

    if (json_object_get(roster->indices, name))
        refuse_at(id, INVALID_REQUEST, "Two units have the id \"%s\".", name);
    json_object_set_new_nocheck(roster->indices, name, json_integer(index));
    roster->ids[index] = (struct unit_id){name, json_is_number(id.json)};

    if (!unit_is_on_board(unit))
        return;
    int other = battle_occupant(battle, cell);
    if (other != NOBODY)
        refuse_at(value, INVALID_REQUEST, "The units \"%s\" and \"%s\" both stand at x %d, y %d.",
                  roster->ids[other].name, name, cell.x, cell.y);
    battle_set_occupant(battle, cell, index);
}

void read_units(struct value units, struct roster *roster, enum hp_need need) {
    struct work *work = &units.call->work;
    battle_seat_units(work, &roster->battle);
    int count = read_array(units, 0, MAX_UNITS);
    roster->battle.units = NEW_ZEROED(work, struct unit, count);
    roster->definitions = NEW_ZEROED(work, struct unit_definition, count);
    roster->ids = NEW_ARRAY(work, struct unit_id, count);
    for (int i = 0; i < count; i++)
        add_unit(roster, item(&units, i), need);
}

int read_unit_id(struct value value, const struct roster *roster) {
    const char *name = read_name(value);
    json_t *index = json_object_get(roster->indices, name);
    if (!index)
        refuse_at(value, INVALID_REQUEST, "No unit has the id \"%s\".", name);
    return (int)json_integer_value(index);
}

struct unit_list read_unit_list(struct value value, const struct roster *roster, int fewest) {
    int count = read_array(value, fewest, MAX_UNITS);
    struct unit_list list = {NEW_ARRAY(&value.call->work, int16_t, count), 0};
    bool named[MAX_UNITS] = {false};
    for (int i = 0; i < count; i++)
        named[read_unit_id(item(&value, i), roster)] = true;
    for (int i = 0; i < roster->battle.unit_count; i++)
        if (named[i])
            list.units[list.count++] = (int16_t)i;
    work_spend(&value.call->work, 16L * count + roster->battle.unit_count);
    return list;
}

int read_unit_on_board(struct value value, const struct roster *roster) {
    int unit = read_unit_id(value, roster);
    if (!unit_is_alive(&roster->battle.units[unit]))
        refuse_at(value, INVALID_REQUEST, "The unit \"%s\" is dead: its hp is 0.",
                  roster->ids[unit].name);
    if (roster->battle.units[unit].reserve)
        refuse_at(value, INVALID_REQUEST, "The unit \"%s\" is not on the board: it is in reserve.",
                  roster->ids[unit].name);
    if (roster->battle.units[unit].arrives)
        refuse_at(
            value, INVALID_REQUEST,
            "The unit \"%s\" is not on the board: it arrives in round %d, and \"round\" is %d.",
            roster->ids[unit].name, roster->battle.units[unit].arrives, roster->battle.round);
    return unit;
}

void write_unit_id(struct writer *out, const char *key, const struct roster *roster, int unit) {
    const char *name = unit == NOBODY ? NULL : roster->ids[unit].name;
    if (name && roster->ids[unit].is_number) {
        writer_start(out, key, 0);
        write_raw(out, (struct text){name, strlen(name)});
        work_spend(out->work, 4);
    } else {
        write_string(out, key, name);
    }
}

void write_unit_ids(struct writer *out, const char *key, const struct roster *roster,
                    const int16_t *units, int count) {
    begin_array(out, key);
    for (int i = 0; i < count; i++)
        write_unit_id(out, NULL, roster, units[i]);
    end_array(out);
}
