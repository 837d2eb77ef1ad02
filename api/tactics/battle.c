#include "api/tactics/battle.h"

#include "api/tactics/map.h"
#include "api/tactics/names.h"
#include "api/tactics/rules.h"

static void add_unit(struct roster *roster, struct value value, enum hp_need need) {
    struct battle *battle = &roster->battle;
    int index = battle->unit_count++;
    struct object object = open_object(value);
    struct value id = field(&object, "id");
    const char *name = read_name(id);
    enum team team = (enum team)read_choice(field(&object, "team"), team_names, TEAMS);
    struct cell cell = read_position(&object, &battle->map);
    int move = read_int(field(&object, "move"), 0, MAX_STAT);
    struct unit *unit = &battle->units[index];
    *unit = read_unit_stats(&object, need);
    unit->team = team;
    unit->cell = cell;
    unit->move = move;
    close_object(&object);

    if (json_object_get(roster->indices, name))
        refuse_at(id, INVALID_REQUEST, "Two units have the id \"%s\".", name);
    json_object_set_new_nocheck(roster->indices, name, json_integer(index));
    roster->ids[index] = (struct unit_id){name, json_is_number(id.json)};

    if (!unit_is_alive(unit))
        return;
    int other = battle_occupant(battle, cell);
    if (other != NOBODY)
        refuse_at(value, INVALID_REQUEST, "The units \"%s\" and \"%s\" both stand at x %d, y %d.",
                  roster->ids[other].name, name, cell.x, cell.y);
    battle->occupants[grid_index(&battle->map, cell)] = (int16_t)index;
}

struct roster read_roster(struct object *body, enum hp_need need) {
    struct work *work = &body->value.call->work;
    struct roster roster = {.indices = json_object()};
    struct battle *battle = &roster.battle;
    battle->rules = read_rules(field(body, "rules"));
    battle->map = read_map(body, battle->rules);
    battle_seat_units(work, battle);

    struct value units = field(body, "units");
    int count = read_array(units, 0, MAX_UNITS);
    battle->units = NEW_ARRAY(work, struct unit, count);
    roster.ids = NEW_ARRAY(work, struct unit_id, count);
    for (int i = 0; i < count; i++)
        add_unit(&roster, item(&units, i), need);
    return roster;
}

int read_unit_id(struct value value, const struct roster *roster) {
    const char *name = read_name(value);
    json_t *index = json_object_get(roster->indices, name);
    if (!index)
        refuse_at(value, INVALID_REQUEST, "No unit has the id \"%s\".", name);
    return (int)json_integer_value(index);
}

int read_living_unit(struct value value, const struct roster *roster) {
    int unit = read_unit_id(value, roster);
    if (!unit_is_alive(&roster->battle.units[unit]))
        refuse_at(value, INVALID_REQUEST, "The unit \"%s\" is dead: its hp is 0.",
                  roster->ids[unit].name);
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
