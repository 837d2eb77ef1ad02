// The search itself.
#pragma once

#include "core/tactics/chance.h"
#include "core/tactics/kill/pooled.h"

// How many moves are tried in each position.
enum breadth {
    ONE_BY_DAMAGE = 1, // the attack that does most at once
    ONE_BY_BOUND,      // the one that the pooled bound likes best
    EVERY_MOVE,
};

// What is known of a position.
struct kill_node {
    double at_least, at_most;
    struct kill_move best; // it reaches `at_least`, if that is above 0
    enum breadth searched; // the widest search that has been finished, or 0
};

struct kill_search {
    struct position *position;
    struct move_lists lists;
    struct pooled_bound pool;
    struct table nodes;
    enum breadth breadth;
    int64_t positions_left;
};

void kill_search_begin(struct kill_search *search, struct position *position);

// The node of the position as it is. It is made if need be.
struct kill_node *kill_node(struct kill_search *search, enum kill_game game);

// Works on that node. With EVERY_MOVE its bounds then meet, or the upper one is at most `to_beat`.
struct kill_node *kill_refine(struct kill_search *search, enum kill_game game, double to_beat);
