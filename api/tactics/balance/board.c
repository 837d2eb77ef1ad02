#include "api/tactics/balance/board.h"

#include "api/tactics/rules/names.h"

// In some games all ground gives cover, so it counts only beyond that of the commonest.
static const char *kind_of(const struct ground *ground, const struct ground *commonest) {
    enum { STEEP = 3 };
    bool shelters = ground->cover.defense > commonest->cover.defense ||
                    ground->cover.avoid > commonest->cover.avoid;
    return ground->cost == CANNOT_ENTER       ? "blocked"
           : shelters && ground->cost < STEEP ? "cover"
           : ground->cost > commonest->cost   ? "rough"
                                              : "open";
}

// As it is to the team's first unit.
static void write_terrain(struct writer *out, const struct roster *roster, int team) {
    const struct battle *battle = &roster->battle;
    const struct rules *rules = battle->rules;
    int type = UNIT_INFANTRY;
    for (int i = battle->unit_count - 1; i >= 0; i--)
        type = battle->units[i].team == team ? battle->units[i].def->type : type;
    int *cells = NEW_ZEROED(out->work, int, rules->terrain_count);
    int commonest = 0;
    for (int i = 0; i < grid_area(&battle->map); i++) {
        int terrain = grid_at(&battle->map, grid_cell(&battle->map, i));
        if (++cells[terrain] > cells[commonest] &&
            rules_ground(rules, terrain, type)->cost != CANNOT_ENTER)
            commonest = terrain;
    }
    begin_array(out, "terrain");
    for (int i = 0; i < rules->terrain_count; i++) {
        begin_object(out, NULL);
        write_string(out, "name", roster->ruleset->terrains.names[i]);
        write_bool(out, "used", cells[i] > 0);
        write_string(out, "kind",
                     kind_of(rules_ground(rules, i, type), rules_ground(rules, commonest, type)));
        end_object(out);
    }
    end_array(out);
}

static void write_units(struct writer *out, const struct roster *roster, int team) {
    const struct battle *battle = &roster->battle;
    begin_array(out, "units");
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        if (!unit_is_alive(unit))
            continue;
        begin_cell(out, NULL, unit->cell);
        write_string(out, "id", roster->ids[i].name);
        write_string(out, "team", roster->level->teams.names[unit->team]);
        write_bool(out, "foe", unit->side != battle->level->sides[team]);
        write_bool(out, "later", !unit_is_on_board(unit));
        end_object(out);
    }
    end_array(out);
}

static void write_objectives(struct writer *out, const struct roster *roster) {
    static const char *const kinds[] = {[OBJECTIVE_DEFEAT] = "defeat",
                                        [OBJECTIVE_REACH] = "reach",
                                        [OBJECTIVE_SURVIVE] = "survive"};
    const struct battle *battle = &roster->battle;
    begin_array(out, "objectives");
    for (int i = 0; i < battle->level->objective_count; i++) {
        const struct objective *objective = &battle->level->objectives[i];
        begin_object(out, NULL);
        write_string(out, "side", roster->level->sides.names[objective->side]);
        write_string(out, "kind", kinds[objective->kind]);
        write_cells(out, "cells", objective->cells);
        write_int_or_null(out, "round", objective->round, objective->kind == OBJECTIVE_SURVIVE);
        begin_array(out, "targets");
        for (int unit = 0; unit < battle->unit_count; unit++)
            if (battle->units[unit].def->target_of >> i & 1)
                write_string(out, NULL, roster->ids[unit].name);
        end_array(out);
        end_object(out);
    }
    end_array(out);
}

void write_board(struct writer *out, const struct roster *roster, int team) {
    const struct grid *map = &roster->battle.map;
    begin_object(out, "board");
    write_string(out, "grid", grid_names[roster->battle.rules->grid]);
    write_terrain(out, roster, team);
    begin_array(out, "map");
    for (int y = 0; y < map->height; y++) {
        begin_array(out, NULL);
        for (int x = 0; x < map->width; x++)
            write_int(out, NULL, grid_at(map, (struct cell){x, y}));
        end_array(out);
    }
    end_array(out);
    write_units(out, roster, team);
    write_objectives(out, roster);
    end_object(out);
}
