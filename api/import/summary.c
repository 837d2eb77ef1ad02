#include "api/import/summary.h"

#include <math.h>

#include "api/import/fields.h"
#include "api/import/request/contact.h"
#include "api/tactics/battle.h"

struct trial {
    struct value body;
    struct roster roster;
};

static void read_as_battle(void *context) {
    struct trial *trial = context;
    struct object body = open_object(trial->body);
    trial->roster = read_battle(&body, FOR_ASKING);
}

// The tactics routes' own reader finds what is left to mend. It is given a blank map, which is
// quicker to read, and the terrain is filled in after. False if it refuses the request.
static bool read_request(struct call *call, const struct board *board, json_t *request,
                         struct roster *roster) {
    struct box box = board->box;
    char *row = NEW_ARRAY(&call->work, char, box.width);
    json_t *blank = json_stringn(memset(row, '.', (size_t)box.width), (size_t)box.width);
    json_t *map = json_array();
    for (int y = 0; y < box.height; y++)
        json_array_append(map, blank);
    struct trial trial = {.body = root_value(call, json_copy(request))};
    json_object_set(trial.body.json, "map", map);
    enum work_status status = work_run(&call->work, read_as_battle, &trial);
    if (status == WORK_REFUSED)
        return false;
    if (status != WORK_DONE)
        work_abort(&call->work, status);

    *roster = trial.roster;
    const struct level_tile *last = NULL;
    int terrain = 0;
    for (int i = 0; i < box_area(box); i++) {
        const struct level_tile *tile = board_tile(board, box_cell(box, i));
        work_spend(&call->work, tile == last ? 4 : 32);
        terrain = tile == last ? terrain : find_name(&roster->ruleset->terrains, tile->terrain);
        roster->battle.map.values[i] = (uint16_t)terrain;
        last = tile;
    }
    return true;
}

static void add_to_list(json_t *summary, const char *key, const char *name, struct notes *warnings,
                        const char *warning) {
    json_array_append_new(json_object_get(summary, key), json_string_nocheck(name));
    add_note_about(warnings, name, warning);
}

// Gives whether some unit can reach a foe, and none stands in a wall.
static bool check_units(json_t *summary, const struct roster *roster, struct notes *warnings) {
    const struct battle *battle = &roster->battle;
    const enum contact *contacts = find_contacts(warnings->work, battle);
    int counts[CONTACTS] = {0};
    for (int i = 0; i < battle->unit_count; i++) {
        counts[contacts[i]]++;
        if (contacts[i] == IN_A_WALL)
            add_to_list(summary, "in_walls", roster->ids[i].name, warnings,
                        "Units that stand where they could not walk");
        if (contacts[i] == CUT_OFF)
            add_to_list(summary, "cut_off", roster->ids[i].name, warnings,
                        "Units that can walk to no foe");
    }
    if (battle->unit_count == 0)
        add_note(warnings, "The level has no unit. Give objects a property \"team\", or say in "
                           "\"with\" what they mean.");
    if (counts[UNOPPOSED] > 0)
        add_note(warnings, "All the units are on one side.");
    return counts[IN_CONTACT] > 0 && counts[IN_A_WALL] == 0;
}

static void check_terrain(json_t *summary, const struct board *board, struct notes *warnings) {
    const struct imported_level *level = board->level;
    json_t *seen = json_object();
    int open = 0;
    for (const struct level_tile *tile = &level->empty; tile; tile = tile->next) {
        open += tile->meaning.is_barred ? 0 : tile->cells_decided;
        if (!tile->meaning.is_barred || tile->cells_decided == 0 ||
            json_object_get(seen, tile->terrain))
            continue;
        json_object_set(seen, tile->terrain, json_true());
        json_array_append_new(json_object_get(summary, "barred"), json_string(tile->terrain));
    }
    json_object_set_new(summary, "walkable",
                        json_real(round(1000.0 * open / box_area(level->box)) / 1000));
    if (open == 0 || open == box_area(level->box))
        add_note(warnings,
                 "%s cell can be walked. If that is wrong, say in \"with\" what the tiles mean.",
                 open ? "Every" : "No");
}

json_t *sum_up_level(struct call *call, const struct board *board, json_t *request,
                     struct notes *warnings) {
    json_t *summary =
        json_pack("{s:b,s:n,s:{},s:[],s:[],s:[],s:[],s:n}", "playable", false, "walkable", "units",
                  "in_walls", "cut_off", "unused_layers", "barred", "refusal");
    struct roster roster;
    bool is_taken = read_request(call, board, request, &roster);
    if (!is_taken) {
        const struct problem *problem = call->problem;
        json_object_set_new(summary, "refusal",
                            json_pack("{s:o,s:o}", "pointer", json_string_nocheck(problem->pointer),
                                      "detail", json_string_nocheck(problem->detail)));
        add_note(warnings, "The tactics routes will refuse the request at %s: %s", problem->pointer,
                 problem->detail);
        call->problem->has_pointer = call->problem->has_cell = false;
    }
    check_terrain(summary, board, warnings);
    if (is_taken)
        json_object_set(summary, "playable", json_boolean(check_units(summary, &roster, warnings)));
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(request, "units"), i, unit) {
        json_t *counts = part_of(summary, "units");
        const char *team = text_or_empty(&call->work, json_object_get(unit, "team"));
        json_object_set_new(counts, team,
                            json_integer(json_integer_value(json_object_get(counts, team)) + 1));
    }
    for (const struct level_layer *layer = board->level->layers; layer; layer = layer->next)
        if (!layer->is_used)
            add_to_list(summary, "unused_layers", layer->name, warnings,
                        "Layers that give the request nothing");
    return summary;
}
