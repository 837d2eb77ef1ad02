// POST /v1/tactics/threat-map
#include "api/endpoints.h"
#include "api/tactics/actions.h"
#include "api/tactics/battle.h"
#include "core/tactics/threat/map.h"

enum {
    DANGER_BYTES = 24,
    TILE_BYTES = 76,
    ATTACK_BYTES = 140
}; // the least that each takes, without its ids

static size_t ids_size(const size_t *sizes, struct unit_list foes) {
    size_t size = 0;
    for (int i = 0; i < foes.count; i++)
        size += sizes[foes.units[i]];
    return size;
}

// Known before any search, so that a reply too large is refused at once, and time is kept to write
// one that is not.
static size_t reply_size(struct work *work, const struct roster *roster,
                         const struct threat_map *map) {
    struct zones danger = map->danger;
    size_t *sizes = NEW_ARRAY(work, size_t, roster->battle.unit_count);
    for (int i = 0; i < roster->battle.unit_count; i++)
        sizes[i] = strlen(roster->ids[i].name) + (roster->ids[i].is_number ? 1 : 3);
    int entries = danger.starts[grid_area(&roster->battle.map)];
    size_t size = ids_size(sizes, (struct unit_list){danger.units, entries});
    for (int i = 0; i < grid_area(&roster->battle.map); i++)
        size += zone_at(danger, i).count > 0 ? DANGER_BYTES - 1 : 0;
    for (int i = 0; i < map->count; i++)
        size += i < map->tile_count ? TILE_BYTES + ids_size(sizes, map->stands[i].attackers)
                                    : ATTACK_BYTES;
    return size;
}

static void write_danger(struct writer *out, const struct roster *roster, struct zones danger) {
    const struct grid *map = &roster->battle.map;
    begin_array(out, "danger");
    for (int index = 0; index < grid_area(map); index++) {
        struct unit_list foes = zone_at(danger, index);
        if (foes.count > 0) {
            begin_cell(out, NULL, grid_cell(map, index));
            write_unit_ids(out, "foes", roster, foes.units, foes.count);
            end_object(out);
        }
    }
    end_array(out);
}

static void end_stand(struct writer *out, const struct stand *stand) {
    write_real(out, "death_probability", stand->death.at_most);
    write_real(out, "at_least", stand->death.at_least);
    write_bool(out, "exact", is_exact(stand->death));
    end_object(out);
}

static int read_target(struct value value, const struct roster *roster,
                       const struct threat_question *question) {
    int target = read_unit_on_board(value, roster);
    if (!question->attacks)
        refuse_at(value, INVALID_REQUEST, "\"target\" goes only with \"attacks\": true.");
    if (!unit_opposes(&roster->battle.units[question->unit], &roster->battle.units[target]))
        refuse_at(value, INVALID_REQUEST, "The unit \"%s\" is no foe of \"%s\".",
                  roster->ids[target].name, roster->ids[question->unit].name);
    return target;
}

void solve_threat_map(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_ASKING);
    struct threat_question question = {&roster.battle,
                                       .unit = read_unit_on_board(field(body, "unit"), &roster)};
    double tolerance = read_real_or(field(body, "tolerance"), 0, 1, 0);
    question.attacks = read_bool_or(field(body, "attacks"), false);
    struct value target = field(body, "target");
    question.target = target.json ? read_target(target, &roster, &question) : NOBODY;
    close_object(body);

    struct work *work = &call->work;
    struct threat_map map = threat_map_begin(work, &question);
    call_expect_reply(call, reply_size(work, &roster, &map));
    threat_map_solve(work, &map, tolerance);

    struct writer *out = &call->out;
    write_danger(out, &roster, map.danger);
    begin_array(out, "tiles");
    for (const struct stand *tile = map.stands; tile < map.stands + map.tile_count; tile++) {
        begin_cell(out, NULL, tile->action.cell);
        write_unit_ids(out, "attackers", &roster, tile->attackers.units, tile->attackers.count);
        end_stand(out, tile);
    }
    end_array(out);
    if (!question.attacks)
        return;
    begin_array(out, "attacks");
    for (const struct stand *attack = map.stands + map.tile_count; attack < map.stands + map.count;
         attack++) {
        begin_action(out, &roster, attack->action, (struct cell_list){0});
        write_real(out, "kill_probability", attack->kill);
        end_stand(out, attack);
    }
    end_array(out);
}
