// A level as any editor's reader gives it.
#pragma once

#include "api/import/file/element.h"
#include "api/import/level/meaning.h"

// A tile or an IntGrid value, as one layer uses it.
struct level_tile {
    const char *name;   // its label, or else its layer's name
    const char *symbol; // what `map` shows: the name, or its id
    bool labelled;
    json_t *properties;
    struct meaning meaning;

    struct level_tile *next;         // of all that the level has
    bool overruled;                  // somewhere, a tile below it decides the terrain
    const struct level_tile *opened; // a barred tile that it covers somewhere; may be NULL
    int cells_named, cells_decided;
    const char *terrain; // its name in `request`
};

// The tile that names a cell is not always the one that decides its terrain: a wall with no label
// may lie on labelled grass.
struct level_cell {
    struct level_tile *naming, *deciding;
};

struct imported_level {
    struct work *work;
    bool by_tile;
    const char *grid; // for rules.grid
    struct box box;   // in the editor's cells
    struct level_cell *cells;
    struct level_tile empty; // where there is no tile; the first of the list
    struct level_tile *last_tile;
    bool draws_floor;        // a cell with no tile may be outside the level
    json_t *objects;         // as in the reply
    json_t *property_sets;   // of each object
    json_t *layers, *levels; // lists of names
    json_t *notes;           // the keys, so that each is there once
};

// In place, since the level points into itself.
void begin_level(struct imported_level *level, struct work *work, bool by_tile);

// Makes every cell of the box empty.
void size_level(struct imported_level *level, struct box box);

// A label or a layer's name as the name of cells.
const char *cell_name(struct element owner, const char *text);

struct level_tile *add_level_tile(struct imported_level *level, const struct tile_clues *clues);

// Puts a tile on top of those that a cell has.
static inline void stack_tile(struct imported_level *level, int index, struct level_tile *tile) {
    struct level_cell *cell = &level->cells[index];
    if (level->by_tile || tile->labelled || !cell->naming->labelled)
        cell->naming = tile;
    if (!decides_over(&tile->meaning, &cell->deciding->meaning)) {
        tile->overruled = true;
        return;
    }
    if (cell->deciding->meaning.is_barred && !tile->meaning.is_barred)
        tile->opened = cell->deciding;
    cell->deciding = tile;
}

// Sets each tile's counts, once all are stacked.
void count_level_cells(struct imported_level *level);

struct level_object {
    const char *layer, *name, *class;
    double x, y;           // the editor's cell that holds this point, which is measured in cells
    json_t *property_sets; // a list: its own properties, then each set that it inherits
};

void add_level_object(struct imported_level *level, struct level_object object);

void add_note(struct imported_level *level, const char *note);

void note_offset(struct imported_level *level, const char *layer);

#define NOTE(level, ...) add_note(level, new_text((level)->work, __VA_ARGS__))
