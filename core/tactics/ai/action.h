// What a unit might do on its turn, and why.
#pragma once

#include "core/tactics/battle.h"

enum { MOST_TERMS = 8 };

struct score_term {
    const char *name;
    int64_t value; // in millionths
};

struct scored_action {
    struct cell cell;
    int target; // or NOBODY, to wait
    int path_cost;
    int64_t score; // the sum of the terms
    struct score_term terms[MOST_TERMS];
    int term_count;
};

struct action_list {
    const struct scored_action *actions; // best first
    int count;                           // at least 1: a unit can always stay where it is
};

static inline void action_add_term(struct scored_action *action, const char *name, int64_t value) {
    action->terms[action->term_count++] = (struct score_term){name, value};
    action->score += value;
}

// For ranking scored actions: by score, lower path cost, reading order, then the target's index.
int action_compare(const void *first, const void *second);
