#include "core/swap/admissible.h"

#include <string.h>

#include "core/base/bits.h"

// The wave's levels are the potentials, negated.
static bool is_step_up(const struct swap_board *board, int from, int to) {
    return board->levels[from] != OUT_OF_REACH && board->levels[to] == board->levels[from] - 1;
}

// Numbers the cells that hold a token or that a token can get to.
static void gather_cells(struct admissible_graph *graph, const struct swap_board *board,
                         const bool *held, int *places) {
    for (int i = board->wave_size - 1; i >= 0; i--) {
        int cell = board->wave[i];
        const struct swap_site *site = &board->sites[cell];
        bool used = held[cell];
        for (int k = 0; k < site->neighbour_count; k++) {
            int below = site->neighbours[k];
            if (is_step_up(board, below, cell) && places[below] >= 0) {
                struct graph_node *lower = &graph->cells[places[below]];
                lower->successors[lower->successor_count++] = (int16_t)graph->count;
                used = true;
            }
        }
        places[cell] = used ? graph->count : -1;
        if (used) {
            graph->cells[graph->count++] = (struct graph_node){.cell = cell};
            graph->zero_count += board->levels[cell] == 0;
        }
    }
}

struct admissible_graph graph_create(struct matcher *matcher, struct goal goal, const bool *held,
                                     int *places) {
    struct swap_board *board = matcher->board;
    struct matching matching;
    match_goal(matcher, goal, &matching);
    struct wave_source peaks[MOST_SHAPE_CELLS];
    for (int i = 0; i < matcher->size; i++)
        peaks[i] = (struct wave_source){goal_cell(goal, i), -matching.value[i]};
    spread_wave(board, peaks, matcher->size, 0);

    struct admissible_graph graph = {
        .cells = NEW_ARRAY(board->work, struct graph_node, board->wave_size),
        .goal_size = matcher->size};
    gather_cells(&graph, board, held, places);
    graph.words = (graph.count + 63) / 64;
    graph.spares = NEW_ZEROED(board->work, uint64_t, graph.words);
    for (int i = 0; i < matcher->size; i++)
        graph.cells[places[goal_cell(goal, i)]].reaches = UINT64_C(1) << i;
    for (int i = graph.count - 1; i >= 0; i--) {
        struct graph_node *cell = &graph.cells[i];
        for (int k = 0; k < cell->successor_count; k++)
            cell->reaches |= graph.cells[cell->successors[k]].reaches;
        if (held[cell->cell])
            flip_bit(graph.spares, i);
    }
    for (int i = 0; i < matcher->size; i++) {
        graph.token[i] = places[matching.token[i]];
        graph.distance[i] = matching.value[i] - matching.price[i];
        flip_bit(graph.spares, graph.token[i]);
    }
    return graph;
}

// Goal cells belong together when their tokens can move round in a ring, each to the next one's
// cell. A token at potential 0 may also drop out of the ring, for a spare one to step in.
int graph_split(const struct admissible_graph *graph, uint64_t targets[MOST_SHAPE_CELLS]) {
    uint64_t spare_reaches = 0;
    for (int cell = 0; cell < graph->zero_count; cell++)
        spare_reaches |= has_bit(graph->spares, cell) ? graph->cells[cell].reaches : 0;
    uint64_t onward[MOST_SHAPE_CELLS];
    for (int i = 0; i < graph->goal_size; i++)
        onward[i] = graph->cells[graph->token[i]].reaches |
                    (graph->token[i] < graph->zero_count ? spare_reaches : 0);
    for (int via = 0; via < graph->goal_size; via++)
        for (int i = 0; i < graph->goal_size; i++)
            onward[i] |= onward[i] >> via & 1 ? onward[via] : 0;

    int count = 0;
    uint64_t done = 0;
    for (int i = 0; i < graph->goal_size; i++) {
        if (done >> i & 1)
            continue;
        targets[count] = 0;
        for (int k = i; k < graph->goal_size; k++)
            targets[count] |= (uint64_t)(onward[k] == onward[i]) << k;
        done |= targets[count++];
    }
    return count;
}

struct graph_part graph_part(struct work *work, const struct admissible_graph *graph,
                             uint64_t targets) {
    struct graph_part part = {targets, NEW_ARRAY(work, uint64_t, graph->words), 0};
    memcpy(part.start, graph->spares, (size_t)graph->words * sizeof *part.start);
    for (; targets; targets &= targets - 1) {
        flip_bit(part.start, graph->token[first_bit(targets)]);
        part.swaps += graph->distance[first_bit(targets)];
    }
    return part;
}

struct assignment {
    uint64_t unfilled, tried;
    uint64_t holder_reaches[MOST_SHAPE_CELLS]; // of the token on each filled goal cell
};

// Assigns a token to a goal cell, along an augmenting path if need be.
static bool assign(struct assignment *assignment, uint64_t reaches) {
    int chosen = -1;
    if (reaches & assignment->unfilled) {
        chosen = first_bit(reaches & assignment->unfilled);
        assignment->unfilled ^= UINT64_C(1) << chosen;
    }
    uint64_t options = reaches & ~assignment->tried;
    assignment->tried |= options;
    for (; chosen < 0 && options; options &= options - 1)
        if (assign(assignment, assignment->holder_reaches[first_bit(options)]))
            chosen = first_bit(options);
    if (chosen >= 0)
        assignment->holder_reaches[chosen] = reaches;
    return chosen >= 0;
}

// The highest tokens go first: they must be placed, and a token once placed stays placed.
bool graph_can_finish(const struct admissible_graph *graph, uint64_t targets,
                      const uint64_t *position) {
    struct assignment assignment;
    assignment.unfilled = targets;
    for (int word = graph->words - 1; word >= 0; word--) {
        for (uint64_t bits = position[word]; bits;) {
            int bit = last_bit(bits);
            bits ^= UINT64_C(1) << bit;
            int cell = word * 64 + bit;
            if (cell < graph->zero_count && !assignment.unfilled)
                return true;
            assignment.tried = ~targets;
            if (!assign(&assignment, graph->cells[cell].reaches) && cell >= graph->zero_count)
                return false;
        }
    }
    return !assignment.unfilled;
}
