// Tilesets, and the tile that a global id stands for.
#pragma once

#include "api/import/tiled/properties.h"

struct tileset {
    struct element element;
    int first_id, count;
    json_t *tiles;   // those that it describes, by the digits of their own id
    json_t *colours; // likewise, the Wang colour or terrain type that each is mostly of
    json_t *properties;
};

struct tileset_list {
    struct tileset *sets; // by first id
    int count;
};

struct tileset_tile {
    const struct tileset *set; // NULL if no tileset has it
    struct element element;    // absent if the tileset says nothing about the tile
    struct element colour;     // absent if it has none
    int id;                    // in its tileset
};

struct tileset_source {
    struct level_files *files;
    const struct tiled_classes *classes;
    bool may_be_missing; // if only the ids are asked for
};

// `entry` has "firstgid", and is either the tileset or names its file.
struct tileset read_tileset(const struct tileset_source *source, struct element entry);

struct tileset_list read_tilesets(const struct tileset_source *source, struct element map);

struct tileset_tile find_tileset_tile(struct tileset_list list, uint32_t id);

// As `with` names it: "dungeon:17".
const char *tile_key(struct tileset_tile tile);
