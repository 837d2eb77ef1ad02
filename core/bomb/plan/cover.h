// A board as a covering problem: lists of which candidate hits which target, and no geometry.
#pragma once

#include "core/bomb/plan/cell_bitset.h"

struct list {
    int *items;
    int count;
};

// The candidates, each with a list of its targets, or the other way round.
struct adjacency {
    struct list *lists;
    int count;
};

struct set_cover {
    struct adjacency candidates, targets;
    struct packed_cell *cells; // of the candidates
    int pairs;                 // the length of all the lists of one side
};

// Completes a cover from its candidates' lists and its number of targets.
void cover_list_targets(struct work *work, struct set_cover *cover);

// A new cover without the candidates that hit nothing.
struct set_cover cover_compact(struct work *work, const struct set_cover *cover);

// Splits a cover into parts that share no target, and returns their count. Empty lists are left
// out.
int cover_split(struct work *work, const struct set_cover *cover, struct set_cover **parts);
