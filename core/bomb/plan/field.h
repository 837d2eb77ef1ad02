// Who hits whom on a board, in memory linear in the cells however long the blasts are.
// Sight is mutual: a candidate hits a target just when each is on the other's cross.
#pragma once

#include "core/bomb/plan/plan.h"
#include "core/bomb/plan/spots.h"

// The cost of counting a set on one cross, for work_spend.
enum { CROSS_STEPS = 4 };

struct field {
    const struct grid *grid;
    const struct cross *crosses; // one a cell
    struct spot_set candidate_set, target_set;
    struct spot_list candidates; // those that hit a target
    struct spot_list targets;    // those that a candidate hits
    struct spot_list unreachable;
    const int16_t *hits; // how many targets each of `candidates` hits
    int most_hits;
};

struct field field_survey(struct work *work, const struct plan_question *question);

static inline int field_index(const struct field *field, struct spot spot) {
    return spot.y * field->grid->width + spot.x;
}

// How many of a set are seen from a cell outside it.
static inline int field_count(const struct field *field, const struct spot_set *set,
                              struct spot from) {
    return spots_count(set, from, field->crosses[field_index(field, from)]);
}

// Whether any is.
static inline bool field_sees(const struct field *field, const struct spot_set *set,
                              struct spot from) {
    return spots_any(set, from, field->crosses[field_index(field, from)]);
}

// Counts them too, and writes them out.
static inline int field_list(const struct field *field, const struct spot_set *set,
                             struct spot from, struct spot *out) {
    return spots_on_cross(set, from, field->crosses[field_index(field, from)], out);
}

static inline int highest_of(const int16_t *counts, int length) {
    int16_t highest = 0;
    for (int i = 0; i < length; i++)
        if (counts[i] > highest)
            highest = counts[i];
    return highest;
}
