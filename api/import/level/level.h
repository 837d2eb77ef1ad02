// A level as any editor's reader gives it.
#pragma once

#include "api/import/file/element.h"
#include "api/import/level/meaning.h"
#include "api/import/level/role.h"
#include "api/import/notes.h"
#include "core/tactics/grid/geometry.h"

// A tile or an IntGrid value as one layer uses it, or a shape that is terrain.
struct level_tile {
    const char *name;   // its label, or else its layer's name
    const char *symbol; // what `map` shows: the name, or its id
    bool labelled;
    json_t *properties;
    struct level_layer *layer; // NULL where there is no tile
    struct meaning meaning;
    struct unit_role role;

    struct level_tile *next;         // of all that the level has
    bool is_stacked;                 // on some cell
    bool overruled;                  // somewhere, a tile below it decides the terrain
    const struct level_tile *opened; // a barred tile that it covers somewhere; may be NULL
    int cells_named, cells_decided;
    const char *terrain; // its name in `request`
    bool is_plain;       // that name needs no escapes
    int terrain_number;  // once the request has been read
};

// The tile that names a cell is not always the one that decides its terrain: a wall with no label
// may lie on labelled grass.
struct level_cell {
    struct level_tile *naming, *deciding;
};

// An object, or a tile, that is a unit.
struct level_unit {
    struct level_layer *layer;
    const char *name, *class; // "" if it has none
    int64_t x, y;             // may be off the map
    json_t *property_sets;    // a list: its own properties, then each set that it inherits
    struct unit_role role;
    struct level_unit *next;
};

struct imported_level {
    struct work *work;
    const struct game_facts *game;
    struct notes *notes;
    bool by_tile;
    enum grid_kind grid;
    enum grid_kind stagger; // how the rows or columns of a staggered map lie; else GRID_SQUARE
    struct box box;         // in the editor's cells
    struct level_cell *cells;
    bool draws_floor;   // a cell with no tile may be outside the level
    json_t *properties; // of the level itself; may be NULL
    json_t *objects;    // as in the reply
    json_t *places;     // by an object's id, the editor's cell that it is on
    json_t *levels;     // a list of names

    struct level_tile empty; // where there is no tile; the first of the list
    struct level_tile *last_tile;
    struct level_layer *layers, **end_of_layers; // all that the file offers
    struct level_unit *units, **end_of_units;
    int unit_count;
};

// In place, since the level points into itself.
void begin_level(struct imported_level *level, const struct game_facts *game, struct notes *notes,
                 bool by_tile);

// Makes every cell of the box empty.
void size_level(struct imported_level *level, struct box box);

struct level_layer *add_level_layer(struct imported_level *level, struct level_layer layer);

// A hidden layer counts if it holds collisions, or if `with` gives it a meaning. Adds a note.
bool counts_when_hidden(struct imported_level *level, const struct level_layer *layer);

// A list.
json_t *layer_names(const struct imported_level *level);

// `owner` is where a name that is too long is reported.
struct level_tile *add_level_tile(struct imported_level *level, struct element owner,
                                  const struct piece *piece);

// These put a tile on top of those that a cell has: the first for `map`, the second for `request`.
static inline void name_cell(struct imported_level *level, int index, struct level_tile *tile) {
    struct level_cell *cell = &level->cells[index];
    if (level->by_tile || tile->labelled || !cell->naming->labelled)
        cell->naming = tile;
}

void stack_terrain(struct imported_level *level, int index, struct level_tile *tile);

// Sets each tile's counts, once all are stacked.
void count_level_cells(struct imported_level *level);

struct level_object {
    struct piece piece;    // without its properties
    json_t *property_sets; // as in level_unit
    double x, y;           // the editor's cell that holds this point, which is measured in cells
    bool is_area;          // a line, a text, or a shape too wide for a unit
    const char *id;        // by which properties refer to it; may be NULL
};

// For an object that is terrain, gives the tile to stack on the cells covered. Else NULL.
struct level_tile *add_level_object(struct imported_level *level, struct element owner,
                                    struct level_object object);

void note_offset(struct imported_level *level, const char *layer);
