// POST /v1/tactics/move-range
#include "api/endpoints.h"
#include "api/tactics/battle.h"
#include "core/tactics/range.h"

static void write_targets(struct writer *out, const struct roster *roster, const struct unit *unit,
                          const struct reach *reach) {
    const struct battle *battle = &roster->battle;
    begin_array(out, "targets");
    for (int foe = 0; foe < battle->unit_count; foe++) {
        if (!unit_opposes(unit, &battle->units[foe]))
            continue;
        struct cell_list origins =
            attack_origins(out->work, battle, unit, reach, &battle->units[foe]);
        if (origins.count > 0) {
            begin_object(out, NULL);
            write_unit_id(out, "id", roster, foe);
            write_cells(out, "from", origins);
            end_object(out);
        }
    }
    end_array(out);
}

void solve_move_range(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_MOVING);
    const struct battle *battle = &roster.battle;
    const struct unit *unit = &battle->units[read_unit_on_board(field(body, "unit"), &roster)];
    struct value to = field(body, "to");
    struct cell end = to.json ? read_cell(to, &battle->map) : (struct cell){0};
    close_object(body);

    struct work *work = &call->work;
    struct reach reach = reach_find(work, battle, unit, AMONG_ALL);

    struct writer *out = &call->out;
    struct cell_list stops = reach_stops(work, &reach);
    begin_array(out, "tiles");
    for (int i = 0; i < stops.count; i++) {
        begin_cell(out, NULL, stops.cells[i]);
        write_int(out, "cost", reach_cost(&reach, stops.cells[i]));
        end_object(out);
    }
    end_array(out);
    write_cells(out, "attack_tiles", range_cells(work, battle, unit, &reach, NULL));
    write_targets(out, &roster, unit, &reach);
    if (to.json)
        write_path(out, "path",
                   reach_can_stop(&reach, end) ? reach_path(work, &reach, end)
                                               : (struct cell_list){0});
}
