#include "api/import/request/request.h"

#include "api/import/fields.h"
#include "api/import/request/properties.h"
#include "api/import/request/teams.h"
#include "api/import/request/terrain.h"
#include "api/import/request/units.h"
#include "api/import/under.h"
#include "api/import/vocabulary.h"
#include "api/tactics/rules/names.h"

// A file cannot say whether its squares are walked diagonally.
static enum grid_kind choose_grid(const struct imported_level *level) {
    enum grid_kind stated = level->game->ruleset->rules.grid;
    return level->grid == GRID_SQUARE && stated == GRID_DIAGONAL ? stated : level->grid;
}

json_t *make_tactics_request(struct call *call, struct imported_level *level,
                             const struct board *board) {
    json_t *own = read_level_properties(call, level);
    json_t *units = make_units(board);
    json_t *terrain = make_terrain(level, board, units);
    struct vocabulary vocabulary = begin_vocabulary(level->notes, level->game->ruleset);
    size_t i;
    json_t *unit;
    json_array_foreach (units, i, unit)
        declare_unit(&vocabulary, unit);
    json_t *rules =
        json_pack("{s:s,s:o}", "grid", grid_names[choose_grid(level)], "terrain", terrain);
    json_object_update(rules, vocabulary_rules(&vocabulary));
    json_object_set_new(own, "rules", rules);
    json_t *request = lay_under(level->game->request, own);
    json_object_set_new(request, "units", units);
    declare_teams(level->notes, request);
    return request;
}
