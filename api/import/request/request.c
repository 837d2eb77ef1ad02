#include "api/import/request/request.h"

#include "api/import/request/terrain.h"
#include "api/import/request/units.h"
#include "api/import/request/vocabulary.h"
#include "api/tactics/battle.h"

static void read_as_battle(void *context) {
    struct object body = open_object(*(struct value *)context);
    read_battle(&body, FOR_ASKING);
}

// The tactics routes' own reader finds what is left to mend, such as two units on one cell. Every
// cell's terrain is known to be declared, so it is given a blank map, which is quicker to read.
static void note_refusal(struct call *call, struct imported_level *level, json_t *request) {
    char *row = NEW_ARRAY(level->work, char, level->box.width);
    json_t *blank =
        json_stringn(memset(row, '.', (size_t)level->box.width), (size_t)level->box.width);
    json_t *map = json_array();
    for (int y = 0; y < level->box.height; y++)
        json_array_append(map, blank);
    struct value body = root_value(call, json_copy(request));
    json_object_set(body.json, "map", map);

    enum work_status status = work_run(level->work, read_as_battle, &body);
    if (status == WORK_REFUSED)
        NOTE(level, "The tactics routes will refuse the request at %s: %s", call->problem->pointer,
             call->problem->detail);
    else if (status != WORK_DONE)
        work_abort(level->work, status);
    call->problem->has_pointer = call->problem->has_cell = false;
}

json_t *make_tactics_request(struct call *call, struct imported_level *level) {
    json_t *units = make_units(level);
    json_t *rules =
        json_pack("{s:s,s:o}", "grid", level->grid, "terrain", make_terrain(level, units));
    json_t *request = json_pack("{s:o,s:o}", "rules", rules, "units", units);
    declare_vocabulary(level, request);
    note_refusal(call, level, request);
    return request;
}
