// Tilesets, and the tile that a global id stands for.
#pragma once

#include "api/import/file/files.h"

struct tileset {
    struct element element;
    int first_id, count;
    json_t *tiles; // those that it describes, by the digits of their own id
    json_t *properties;
};

struct tileset_list {
    struct tileset *sets; // by first id
    int count;
};

struct tileset_tile {
    const struct tileset *set; // NULL if no tileset has it
    struct element element;    // absent if its tileset says nothing about it
};

// `entry` has "firstgid", and is either the tileset or names its file.
struct tileset read_tileset(struct level_files *files, struct element entry);

struct tileset_list read_tilesets(struct level_files *files, struct element map);

struct tileset_tile find_tileset_tile(struct tileset_list list, uint32_t id);
