#include "api/import/ldtk/entities.h"

#include <math.h>

// Along one axis, in cells of the map.
struct extent {
    double place; // the middle of the cell that LDtk gives it
    double start, end;
};

// `axis` is 0 for x and 1 for y. Early versions keep the size and the pivot only in the definition.
static struct extent read_extent(const struct ldtk_level *ldtk, const struct ldtk_layer *layer,
                                 struct element entity, struct element definition, int axis) {
    const char *key = axis ? "height" : "width";
    double size = element_number(entity, key, element_number(definition, key, layer->cell_size));
    double pivot = element_get(entity, "__pivot")
                       ? element_pair(entity, "__pivot", axis)
                       : element_number(definition, axis ? "pivotY" : "pivotX", 0);
    double pixel = element_pair(entity, "px", axis);
    double cell = element_get(entity, "__grid") ? element_pair(entity, "__grid", axis)
                                                : floor((pixel - (pivot == 1)) / layer->cell_size);
    double scale = ldtk->grid->cell_size;
    double start = pixel - pivot * size;
    // A coarser cell holds several of the map's, of which the entity's middle tells one.
    double place = layer->cell_size > scale
                       ? fmax(cell * layer->cell_size,
                              fmin((cell + 1) * layer->cell_size - 1, start + size / 2))
                       : (cell + 0.5) * layer->cell_size;
    return (struct extent){place / scale, start / scale, (start + size) / scale};
}

// The first cell whose centre is at or past a position.
static int cell_from(double position, int count) {
    return (int)fmax(0, fmin(count, ceil(position - 0.5)));
}

static void cover_cells(struct imported_level *level, struct extent across, struct extent down,
                        struct level_tile *tile) {
    struct box box = level->box;
    for (int y = cell_from(down.start, box.height); y < cell_from(down.end, box.height); y++) {
        for (int x = cell_from(across.start, box.width); x < cell_from(across.end, box.width);
             x++) {
            work_spend(level->work, 8);
            stack_terrain(level, box_index(box, (struct cell){x, y}), tile);
        }
    }
}

static void add_entity(const struct ldtk_level *ldtk, const struct ldtk_layer *layer,
                       struct element entity) {
    const char *name = element_text(entity, "__identifier", "");
    struct element definition =
        find_by_uid(ldtk->definitions, "entities", element_number(entity, "defUid", NAN));
    struct extent across = read_extent(ldtk, layer, entity, definition, 0);
    struct extent down = read_extent(ldtk, layer, entity, definition, 1);
    json_t *tags = element_get(entity, "__tags");
    struct level_object object = {{layer->facts, .evidence.names = {[NAME] = name, [CLASS] = name},
                                   .tags = tags ? tags : element_get(definition, "tags")},
                                  json_pack("[o]", read_ldtk_fields(entity)),
                                  across.place,
                                  down.place,
                                  .id = element_text(entity, "iid", NULL)};
    struct level_tile *terrain = add_level_object(ldtk->level, entity, object);
    if (terrain)
        cover_cells(ldtk->level, across, down, terrain);
}

void add_ldtk_entities(const struct ldtk_level *ldtk, const struct ldtk_layer *layer) {
    for (int i = 0, count = element_count(layer->element, "entityInstances"); i < count; i++) {
        struct element entity = element_item(layer->element, "entityInstances", i);
        entity.name =
            new_text(ldtk->level->work, "Entity %d of layer \"%.64s\"", i, layer->facts->name);
        add_entity(ldtk, layer, entity);
    }
}
