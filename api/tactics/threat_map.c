// POST /v1/tactics/threat-map
#include "api/endpoints.h"
#include "api/tactics/battle.h"
#include "core/tactics/threat/map.h"

void solve_threat_map(struct call *call, struct object *body) {
    struct roster roster = read_roster(body, HP_REQUIRED);
    int unit = read_living_unit(field(body, "unit"), &roster);
    close_object(body);

    const struct grid *map = &roster.battle.map;
    struct zones danger = danger_zones(&call->work, &roster.battle, unit);
    struct writer *out = &call->out;
    begin_array(out, "danger");
    for (int index = 0; index < grid_area(map); index++) {
        struct foe_list foes = zone_at(danger, index);
        if (foes.count > 0) {
            begin_cell(out, NULL, grid_cell(map, index));
            write_unit_ids(out, "foes", &roster, foes.units, foes.count);
            end_object(out);
        }
    }
    end_array(out);

    struct threat_map threats = threat_map(&call->work, &roster.battle, unit);
    begin_array(out, "tiles");
    for (const struct threat_tile *tile = threats.tiles; tile < threats.tiles + threats.count;
         tile++) {
        begin_cell(out, NULL, tile->cell);
        write_unit_ids(out, "attackers", &roster, tile->attackers.units, tile->attackers.count);
        write_real(out, "death_probability", tile->death->probability);
        write_bool(out, "exact", tile->death->exact);
        end_object(out);
    }
    end_array(out);
}
