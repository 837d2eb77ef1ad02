// Counts the ways up a slope.
#pragma once

#include "core/base/table.h"
#include "core/swap/natural.h"
#include "core/swap/slope.h"

// The positions in which a part can end, each with its number of ways.
struct table climb(struct work *work, const struct slope *slope, const struct slope_part *part);

static inline struct natural ways_to(const struct table *layer, int index) {
    return (struct natural){table_record(layer, index) + layer->key_words,
                            layer->record_words - layer->key_words};
}
