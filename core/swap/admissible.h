// The admissible graph of one goal: the cells and steps that its shortest strategies can use.
//
// A cell's potential is the most, over goal cells, of their dual value in the matching less their
// distance. By duality, a strategy is shortest exactly when every swap raises a token's potential
// by one, no token starts below 0, and every token above 0 ends on the goal.
#pragma once

#include "core/swap/matching.h"

struct graph_node {
    int cell;         // on the board
    uint64_t reaches; // the goal cells that can be reached from it
    int16_t successors[DIRECTIONS];
    int successor_count;
};

// A position is a bit for each cell of the graph, set where the letter has a token.
struct admissible_graph {
    struct graph_node *cells; // by rising potential
    int count;
    int zero_count;   // the first cells, of potential 0, whose tokens may stay
    int words;        // in a position
    uint64_t *spares; // a position: the tokens that the matching leaves over

    int goal_size;
    int token[MOST_SHAPE_CELLS];    // for each goal cell, where its token starts
    int distance[MOST_SHAPE_CELLS]; // and how far it has to go
};

// Some of the goal's cells, with the tokens that may fill them.
struct graph_part {
    uint64_t targets;
    uint64_t *start;
    int swaps;
};

// `held` says which board cells hold the letter. `places` is scratch, an int for each board cell.
struct admissible_graph graph_create(struct matcher *matcher, struct goal goal, const bool *held,
                                     int *places);

// Splits the goal's cells into sets whose tokens never meet or change places, and returns their
// count.
int graph_split(const struct admissible_graph *graph, uint64_t targets[MOST_SHAPE_CELLS]);

struct graph_part graph_part(struct work *work, const struct admissible_graph *graph,
                             uint64_t targets);

// Whether the tokens of a position can still fill these goal cells with no swap wasted.
bool graph_can_finish(const struct admissible_graph *graph, uint64_t targets,
                      const uint64_t *position);
