#include "api/import/request/terrain.h"

#include "api/import/request/units.h"

// Where an editor draws the floor, a cell with nothing on it is a hole, unless a unit stands there.
static bool is_empty_a_hole(const struct board *board, json_t *units) {
    const struct imported_level *level = board->level;
    if (level->empty.meaning.is_stated || level->empty.meaning.known)
        return false;
    size_t i;
    json_t *unit;
    json_array_foreach (units, i, unit)
        if (board_tile(board, cell_of(unit)) == &level->empty)
            return false;
    for (const struct level_tile *tile = level->empty.next; tile; tile = tile->next)
        if (tile->cells_decided > 0 && !tile->meaning.is_barred)
            return level->draws_floor;
    return false;
}

// In a map, a digit or a letter such as "f" is a default symbol, and would mean that terrain.
static const char *usual_name(struct work *work, const struct level_tile *tile) {
    const char *name = tile->name;
    if (tile->meaning.known)
        return tile->meaning.known;
    return name[1] && name[strspn(name, "0123456789")] ? name : new_text(work, "tile_%s", name);
}

// New terrain needs a cost for every unit type. Says so if that took a guess.
static bool fill_cost(json_t *terrain) {
    json_t *cost = json_object_get(terrain, "cost");
    if (cost && (!json_is_object(cost) || json_object_get(cost, "default")))
        return false;
    json_object_set_new(cost ? cost : terrain, cost ? "default" : "cost", json_integer(1));
    return true;
}

static const char *explanation(struct work *work, const struct level_tile *tile, bool preset,
                               bool cost_guessed) {
    const char *why = tile->meaning.why;
    if (preset)
        return why                       ? new_text(work, "%s; the rest as in the rules", why)
               : tile->meaning.is_stated ? "as \"with\" says"
                                         : "taken as the terrain of that name in the rules";
    if (cost_guessed)
        return why ? new_text(work, "%s; a cost that is not given is taken as 1", why)
                   : "the file gives it no meaning, so it is taken as open ground of cost 1";
    return why;
}

struct terrain_list {
    struct imported_level *level;
    json_t *entries;  // of rules.terrain
    json_t *variants; // for each usual name, how many terrains have come from it
    json_t *names;    // by usual name and meaning
};

// The rules' own terrain of a name is kept for the tiles that are that terrain.
static const char *unused_name(struct terrain_list *list, const char *usual,
                               const struct meaning *meaning) {
    const struct game_facts *game = list->level->game;
    json_t *count = json_object_get(list->variants, usual);
    for (;;) {
        int number = (int)json_integer_value(count) + 1;
        json_integer_set(count, number);
        const char *name = number == 1 ? usual
                           : number == 2 && meaning->is_barred
                               ? new_text(game->work, "%s_blocked", usual)
                               : new_text(game->work, "%s_%d", usual, number);
        if (number == 1
                ? meaning->known || !is_known_terrain(game, name)
                : !json_object_get(list->variants, name) && !json_object_get(list->entries, name) &&
                      !is_known_terrain(game, name))
            return name;
    }
}

static void add_terrain(struct terrain_list *list, struct level_tile *tile) {
    const struct game_facts *game = list->level->game;
    struct work *work = game->work;
    const char *usual = usual_name(work, tile);
    const char *known = tile->meaning.known;
    json_t *terrain = json_deep_copy(tile->meaning.terrain);
    bool cost_guessed = !known && fill_cost(terrain);
    const char *key =
        new_text(work, "%s %d %s", usual, known != NULL, json_dumps(terrain, JSON_SORT_KEYS));
    tile->terrain = json_string_value(json_object_get(list->names, key));
    if (!tile->terrain) {
        tile->terrain = unused_name(list, usual, &tile->meaning);
        json_object_set_new(list->names, key, json_string(tile->terrain));
    }
    if (known && strcmp(tile->terrain, known) != 0)
        terrain = changed_terrain(game, known, terrain);
    if (json_object_size(terrain) > 0)
        json_object_set(list->entries, tile->terrain, terrain);

    const char *why = explanation(work, tile, known != NULL, cost_guessed);
    if (tile->meaning.unused)
        why = new_text(work, "%s. Not used: %s", why, tile->meaning.unused);
    if (strcmp(tile->terrain, tile->name) == 0)
        add_note(list->level->notes, "\"%s\": %s.", tile->name, why);
    else
        add_note(list->level->notes, "\"%s\", called \"%s\" in the request: %s.", tile->name,
                 tile->terrain, why);
}

// Of the tiles with one name, those that say least keep it: a plain "forest" stays the preset's.
static int turn_of(const struct level_tile *tile) {
    return json_object_size(tile->meaning.terrain) == 0 ? 0 : tile->meaning.is_barred ? 2 : 1;
}

static void note_stacked_tiles(struct imported_level *level) {
    for (struct level_tile *tile = &level->empty; tile; tile = tile->next) {
        if (tile->overruled)
            add_note_about(level->notes, tile->name,
                           tile->meaning.weight == SAYS_NOTHING
                               ? "Tiles that the file does not make terrain, and that leave the "
                                 "terrain below them as it is"
                               : "Tiles that lie on a wall, where the wall is kept");
        if (tile->is_stacked && tile->meaning.sense == FILLER && tile->meaning.why)
            add_note(level->notes, "\"%s\": %s.", tile->name, tile->meaning.why);
        if (tile->opened)
            add_note(level->notes, "\"%s\": where it lies on \"%s\", it opens the way.", tile->name,
                     tile->opened->name);
    }
}

json_t *make_terrain(struct imported_level *level, const struct board *board, json_t *units) {
    if (is_empty_a_hole(board, units))
        level->empty.meaning =
            (struct meaning){json_pack("{s:b}", "cost", false), .is_barred = true,
                             .why = "cannot be entered, guessed from having no tile"};
    struct terrain_list list = {level, json_object(), json_object(), json_object()};
    for (struct level_tile *tile = &level->empty; tile; tile = tile->next)
        if (tile->cells_decided > 0)
            json_object_set_new(list.variants, usual_name(level->work, tile), json_integer(0));
    for (int turn = 0; turn < 3; turn++)
        for (struct level_tile *tile = &level->empty; tile; tile = tile->next)
            if (tile->cells_decided > 0 && turn_of(tile) == turn)
                add_terrain(&list, tile);
    note_stacked_tiles(level);
    return list.entries;
}
