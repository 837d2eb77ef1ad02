// Counts the sequences of swaps through an admissible graph, one layer of positions at a time.
#pragma once

#include "core/base/table.h"
#include "core/swap/admissible.h"
#include "core/swap/bigint.h"

// The positions in which a part can end, each with its number of ways.
struct table count_paths(struct work *work, const struct admissible_graph *graph,
                         const struct graph_part *part);

static inline struct bigint ways_to(const struct table *layer, int index) {
    return (struct bigint){table_record(layer, index) + layer->key_words,
                           layer->record_words - layer->key_words};
}
