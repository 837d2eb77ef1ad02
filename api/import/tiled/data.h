// The tile ids of a layer, in each of Tiled's encodings.
#pragma once

#include "api/import/file/element.h"

// The top four bits of a global id flip and turn the tile.
enum { LARGEST_TILE_ID = 0x0fffffff };

// Used again for each layer, so that many take no more memory than one. It begins zeroed.
struct id_buffer {
    uint32_t *ids;
    int capacity;
};

// Exactly width x height global ids, without those bits. `part` has the data, and is the layer or
// one of its chunks.
const uint32_t *decode_tile_ids(struct id_buffer *buffer, struct element layer, struct element part,
                                struct box box);
