#include "api/tactics/duelist.h"

#include "api/tactics/unit.h"

static struct fighter read_footing(struct value value, const struct ruleset *ruleset,
                                   const struct unit *unit) {
    if (!value.json || json_is_string(value.json)) {
        int terrain = value.json ? read_known_name(value, &ruleset->terrains) : PLAIN;
        return (struct fighter){unit, rules_cover(&ruleset->rules, terrain, unit->def->type),
                                .terrain = terrain};
    }
    struct object object = open_object(value);
    struct cover cover;
    cover.defense = read_int_or(field(&object, "defense"), -MAX_STAT, MAX_STAT, 0);
    cover.avoid = read_int_or(field(&object, "avoid"), -MAX_STAT, MAX_STAT, 0);
    cover.resistance = read_int_or(field(&object, "resistance"), -MAX_STAT, MAX_STAT, 0);
    close_object(&object);
    return (struct fighter){unit, cover, .terrain = PLAIN};
}

void read_duelist(struct value value, struct ruleset *ruleset, int number,
                  struct duelist *duelist) {
    static const struct grid any_map = {MAX_GRID_SIDE, MAX_GRID_SIDE, NULL};
    struct object *object = &duelist->object;
    open_with_base(object, value, ruleset->catalog, UNIT_ENTRY);
    struct unit *unit = NEW_ZEROED(&value.call->work, struct unit, 1);
    struct unit_definition *def = NEW_ZEROED(&value.call->work, struct unit_definition, 1);
    def->number = number;
    // A unit copied from a map has these too.
    struct value id = field(object, "id");
    if (id.json)
        read_name(id);
    struct value team = field(object, "team");
    if (team.json)
        read_string(team);
    def->stats[STAT_MOVE] = read_int_or(field(object, "move"), 0, MAX_STAT, 0);
    struct value x = field(object, "x");
    struct value y = field(object, "y");
    if (x.json || y.json) {
        unit->cell.x = read_int(x, 0, MAX_GRID_SIDE - 1);
        unit->cell.y = read_int(y, 0, MAX_GRID_SIDE - 1);
    }
    struct value terrain = field(object, "terrain");
    read_unit_stats(object, ruleset, HP_REQUIRED, &any_map, unit, def);
    if (!unit_is_alive(unit))
        refuse_at(member(&object->value, "hp"), INVALID_REQUEST, "A dead unit cannot fight.");
    duelist->fighter = read_footing(terrain, ruleset, unit);
    duelist->has_cell = x.json != NULL;
}
