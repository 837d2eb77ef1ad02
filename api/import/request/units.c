#include "api/import/request/units.h"

#include "api/import/request/equipment.h"
#include "api/import/request/properties.h"

enum { USUAL_MOVE = 5, USUAL_HP = 20, FARTHEST_NUDGE = 8 };

struct muster {
    const struct board *board;
    struct notes *notes;
    json_t *units;
    const struct level_unit **sources; // of each
    json_t *uses;                      // by id, the unit that has it
    json_t *counts;                    // by name, the last number put after it
    bool *is_held;                     // for each cell of the board
};

static const char *text_at(struct work *work, const json_t *object, const char *key) {
    return text_in(work, json_object_get(object, key));
}

static const char *called(const struct level_unit *source) {
    return source->name[0] ? source->name : source->class[0] ? source->class : "unit";
}

// The unit's own id, or else its object's name or class. A number tells equal ids apart.
static const char *choose_id(const struct muster *muster, json_t *unit,
                             const struct level_unit *source) {
    struct work *work = muster->notes->work;
    const char *given = text_at(work, unit, "id");
    if (given && json_object_get(muster->uses, given) == unit)
        return given;
    const char *name = given ? given : text_at(work, unit, "name");
    if (!name || (!given && source->name[0] && strcmp(source->name, source->class) != 0))
        name = called(source);
    if (strlen(name) > MAX_TEXT_BYTES - 8)
        name = "unit";
    const char *id = name;
    int count = max_int(1, (int)json_integer_value(json_object_get(muster->counts, name)));
    while (json_object_get(muster->uses, id))
        id = new_text(work, "%s_%d", name, ++count);
    json_object_set_new_nocheck(muster->counts, name, json_integer(count));
    if (given)
        add_note_about(muster->notes, id, "Units that had the id of another are given a number");
    json_object_set_nocheck(muster->uses, id, unit);
    return id;
}

static bool has_field(const struct game_facts *game, const json_t *unit, const char *key) {
    return json_object_get(unit, key) || entry_field(game, text_at(game->work, unit, "like"), key);
}

static void complete_unit(const struct muster *muster, json_t *unit,
                          const struct level_unit *source) {
    const struct game_facts *game = muster->board->level->game;
    struct work *work = game->work;
    const char *id = choose_id(muster, unit, source);
    json_object_set_new(unit, "id", json_string_nocheck(id));
    if (!json_object_get(unit, "team")) {
        const char *team = source->role.team ? source->role.team : "enemy";
        json_object_set_new(unit, "team", json_string_nocheck(team));
        if (source->role.sense != STATED)
            add_note_about(muster->notes, id,
                           new_text(work, "Units of the team \"%.64s\", guessed from %s", team,
                                    source->role.why));
    }
    // A property `type` may be what named its entry.
    const char *entry = known_as(game, game->units, text_at(work, unit, "like"));
    if (entry && entry == known_as(game, game->units, text_at(work, unit, "type")))
        json_object_del(unit, "type");
    if (entry)
        add_note_about(muster->notes, id,
                       new_text(work, "Units like \"%.64s\" of the catalog", entry));
    if (is_one_of(source->class, "cavalry flying armored") && !has_field(game, unit, "type"))
        guess_field(muster->notes, id, unit, "type", json_string(snake_case(work, source->class)));
    if (!has_field(game, unit, "move"))
        guess_field(muster->notes, id, unit, "move", json_integer(USUAL_MOVE));
    if (!has_field(game, unit, "max_hp") && !has_field(game, unit, "hp"))
        guess_field(muster->notes, id, unit, "hp", json_integer(USUAL_HP));
    complete_equipment(muster->notes, game, id, unit);
}

struct cell cell_of(const json_t *unit) {
    return (struct cell){(int)json_integer_value(json_object_get(unit, "x")),
                         (int)json_integer_value(json_object_get(unit, "y"))};
}

static void put_on(json_t *unit, struct cell cell) {
    json_object_update(unit, json_pack("{s:i,s:i}", "x", cell.x, "y", cell.y));
}

static bool is_off_board(const json_t *unit) {
    return json_integer_value(json_object_get(unit, "arrives")) > 1 ||
           json_is_true(json_object_get(unit, "reserve"));
}

// To the nearest free cell that can be entered, if there is one near.
static void nudge(const struct muster *muster, json_t *unit) {
    const struct board *board = muster->board;
    for (int distance = 1; distance <= FARTHEST_NUDGE; distance++) {
        for (struct ring ring =
                 ring_around(board->level->grid, cell_of(unit), distance, distance, board->box);
             ring_next(&ring);) {
            bool *is_held = &muster->is_held[box_index(board->box, ring.cell)];
            if (*is_held || board_tile(board, ring.cell)->meaning.is_barred)
                continue;
            *is_held = true;
            put_on(unit, ring.cell);
            add_note_about(
                muster->notes, json_string_value(json_object_get(unit, "id")),
                "Units that stood on the cell of another are moved to the nearest free one");
            return;
        }
    }
}

static void part_units(struct muster *muster) {
    struct box box = muster->board->box;
    muster->is_held = NEW_ZEROED(muster->notes->work, bool, box_area(box));
    json_t *crowded = json_array();
    size_t i;
    json_t *unit;
    json_array_foreach (muster->units, i, unit) {
        bool *is_held = &muster->is_held[box_index(box, cell_of(unit))];
        if (*is_held && !is_off_board(unit))
            json_array_append(crowded, unit);
        *is_held |= !is_off_board(unit);
    }
    json_array_foreach (crowded, i, unit)
        nudge(muster, unit);
}

static bool has_player(const struct imported_level *level) {
    for (const struct level_unit *unit = level->units; unit; unit = unit->next)
        if (unit->role.sense == PLAYER || (unit->role.sense == STATED && !unit->role.team) ||
            (unit->role.sense == STATED && is_one_of(unit->role.team, "player")))
            return true;
    return false;
}

static void enlist(struct muster *muster, const struct level_unit *source) {
    struct box box = muster->board->level->box;
    if (source->x < 0 || source->x >= box.width || source->y < 0 || source->y >= box.height) {
        add_note_about(muster->notes, called(source),
                       "Objects that lie off the map, and so are no units");
        return;
    }
    json_t *unit = read_unit_properties(muster->board, source);
    put_on(unit, board_cell(muster->board, (struct cell){(int)source->x, (int)source->y}));
    muster->sources[json_array_size(muster->units)] = source;
    json_array_append(muster->units, unit);
    source->layer->is_used = true;
    // The ids that the file gives are taken first.
    const char *id = text_at(muster->notes->work, unit, "id");
    if (id && !json_object_get(muster->uses, id))
        json_object_set_nocheck(muster->uses, id, unit);
}

json_t *make_units(const struct board *board) {
    const struct imported_level *level = board->level;
    struct muster muster = {board,
                            level->notes,
                            json_array(),
                            NEW_ARRAY(level->work, const struct level_unit *, level->unit_count),
                            .uses = json_object(),
                            .counts = json_object()};
    bool has_own_player = has_player(level);
    for (const struct level_unit *source = level->units; source; source = source->next) {
        if (source->role.sense == START && has_own_player)
            add_note_about(level->notes, called(source),
                           "Starting places that are no units, since the level has a player");
        else
            enlist(&muster, source);
    }
    bool is_any_armed = false;
    size_t i;
    json_t *unit;
    json_array_foreach (muster.units, i, unit) {
        complete_unit(&muster, unit, muster.sources[i]);
        is_any_armed |=
            has_field(level->game, unit, "weapon") || has_field(level->game, unit, "weapons");
    }
    // A designer who gives teams and weapons may mean a unit to have none.
    json_array_foreach (muster.units, i, unit)
        if (!is_any_armed || muster.sources[i]->role.sense != STATED)
            lend_weapon(level->notes, unit);
    part_units(&muster);
    return muster.units;
}
