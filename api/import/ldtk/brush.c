#include "api/import/ldtk/brush.h"

#include <math.h>

// Of one cell: first by tiles that can be entered, then by those that cannot.
struct coverage {
    struct level_tile *tiles[2];
    double shares[2];
};

static double overlap(double start, double length, int cell) {
    return fmin(start + length, cell + 1) - fmax(start, cell);
}

void paint_cell(struct brush *brush, struct cell cell, struct level_tile *tile) {
    struct imported_level *level = brush->ldtk->level;
    struct box box = level->box;
    if (brush->layer->cell_size == brush->ldtk->grid->cell_size) {
        if (box_contains(box, cell))
            stack_terrain(level, box_index(box, cell), tile);
        return;
    }
    if (!brush->cells)
        brush->cells = NEW_ZEROED(level->work, struct coverage, box_area(box));
    double size = (double)brush->layer->cell_size / brush->ldtk->grid->cell_size;
    double left = cell.x * size;
    double top = cell.y * size;
    for (int y = (int)fmin(top, box.height); y < box.height && y < top + size; y++) {
        for (int x = (int)fmin(left, box.width); x < box.width && x < left + size; x++) {
            work_spend(level->work, 8);
            struct coverage *coverage = &brush->cells[box_index(box, (struct cell){x, y})];
            coverage->tiles[tile->meaning.is_barred] = tile;
            coverage->shares[tile->meaning.is_barred] +=
                overlap(left, size, x) * overlap(top, size, y);
        }
    }
}

void lift_brush(const struct brush *brush) {
    static const double HALF = 0.5 - 1e-9;
    struct imported_level *level = brush->ldtk->level;
    if (!brush->cells)
        return;
    for (int i = 0; i < box_area(level->box); i++) {
        work_spend(level->work, 2);
        const struct coverage *coverage = &brush->cells[i];
        bool is_barred = coverage->shares[true] >= HALF;
        if (coverage->shares[is_barred] >= HALF)
            stack_terrain(level, i, coverage->tiles[is_barred]);
    }
    add_note(
        level->notes,
        "The layer \"%.64s\" has cells of %d pixels, and the map those of \"%.64s\", of %d. It "
        "counts in the request where it covers half a cell or more.",
        brush->layer->facts->name, brush->layer->cell_size, brush->ldtk->grid->facts->name,
        brush->ldtk->grid->cell_size);
}
