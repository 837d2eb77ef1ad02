// POST /v1/tactics/threat-map
#include "api/endpoints.h"
#include "api/tactics/battle.h"
#include "core/tactics/threat/map.h"

enum { DANGER_BYTES = 24, TILE_BYTES = 76 }; // the least that each takes, without its ids

static size_t ids_size(const size_t *sizes, struct foe_list foes) {
    size_t size = 0;
    for (int i = 0; i < foes.count; i++)
        size += sizes[foes.units[i]];
    return size;
}

// Known before any search, so that a reply too large is refused at once, and time is kept to write
// one that is not.
static size_t reply_size(struct work *work, const struct roster *roster, struct zones danger,
                         const struct threat_map *map) {
    size_t *sizes = NEW_ARRAY(work, size_t, roster->battle.unit_count);
    for (int i = 0; i < roster->battle.unit_count; i++)
        sizes[i] = strlen(roster->ids[i].name) + (roster->ids[i].is_number ? 1 : 3);
    int entries = danger.starts[grid_area(&roster->battle.map)];
    size_t size = ids_size(sizes, (struct foe_list){danger.units, entries});
    for (int i = 0; i < grid_area(&roster->battle.map); i++)
        size += zone_at(danger, i).count > 0 ? DANGER_BYTES - 1 : 0;
    for (int i = 0; i < map->count; i++)
        size += TILE_BYTES + ids_size(sizes, map->tiles[i].attackers);
    return size;
}

static void write_danger(struct writer *out, const struct roster *roster, struct zones danger) {
    const struct grid *map = &roster->battle.map;
    begin_array(out, "danger");
    for (int index = 0; index < grid_area(map); index++) {
        struct foe_list foes = zone_at(danger, index);
        if (foes.count > 0) {
            begin_cell(out, NULL, grid_cell(map, index));
            write_unit_ids(out, "foes", roster, foes.units, foes.count);
            end_object(out);
        }
    }
    end_array(out);
}

void solve_threat_map(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_ASKING);
    int unit = read_unit_on_board(field(body, "unit"), &roster);
    double tolerance = read_real_or(field(body, "tolerance"), 0, 1, 0);
    close_object(body);

    struct work *work = &call->work;
    struct zones danger = danger_zones(work, &roster.battle, unit);
    struct threat_map map = threat_map_begin(work, &roster.battle, unit);
    call_expect_reply(call, reply_size(work, &roster, danger, &map));
    threat_map_solve(work, &map, tolerance);

    struct writer *out = &call->out;
    write_danger(out, &roster, danger);
    begin_array(out, "tiles");
    for (const struct threat_tile *tile = map.tiles; tile < map.tiles + map.count; tile++) {
        begin_cell(out, NULL, tile->cell);
        write_unit_ids(out, "attackers", &roster, tile->attackers.units, tile->attackers.count);
        write_real(out, "death_probability", tile->death->at_most);
        write_real(out, "at_least", tile->death->at_least);
        write_bool(out, "exact", tile->death->exact);
        end_object(out);
    }
    end_array(out);
}
