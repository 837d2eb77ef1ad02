#include "core/swap/slope.h"

#include <string.h>

// The wave's levels are the heights, negated.
static bool is_step_up(const struct swap_board *board, int from, int to) {
    return board->levels[from] != OUT_OF_REACH && board->levels[to] == board->levels[from] - 1;
}

// Numbers the cells that hold a token or can be climbed to by one.
static void gather_cells(struct slope *slope, const struct swap_board *board, const bool *held,
                         int *places) {
    for (int i = board->wave_size - 1; i >= 0; i--) {
        int cell = board->wave[i];
        const struct swap_site *site = &board->sites[cell];
        bool used = held[cell];
        for (int k = 0; k < site->neighbour_count; k++) {
            int below = site->neighbours[k];
            if (is_step_up(board, below, cell) && places[below] >= 0) {
                struct slope_cell *lower = &slope->cells[places[below]];
                lower->ups[lower->up_count++] = (int16_t)slope->count;
                used = true;
            }
        }
        places[cell] = used ? slope->count : -1;
        if (used) {
            slope->cells[slope->count++] = (struct slope_cell){.cell = cell};
            slope->ground += board->levels[cell] == 0;
        }
    }
}

struct slope slope_create(struct matcher *matcher, struct goal goal, const bool *held,
                          int *places) {
    struct swap_board *board = matcher->board;
    struct matching matching;
    match_goal(matcher, goal, &matching);
    struct wave_source peaks[MOST_SHAPE_CELLS];
    for (int i = 0; i < matcher->size; i++)
        peaks[i] = (struct wave_source){goal_cell(goal, i), -matching.value[i]};
    spread_wave(board, peaks, matcher->size, 0);

    struct slope slope = {.cells = NEW_ARRAY(board->work, struct slope_cell, board->wave_size),
                          .goal_size = matcher->size};
    gather_cells(&slope, board, held, places);
    slope.words = (slope.count + 63) / 64;
    slope.spares = NEW_ZEROED(board->work, uint64_t, slope.words);
    for (int i = 0; i < matcher->size; i++)
        slope.cells[places[goal_cell(goal, i)]].leads = UINT64_C(1) << i;
    for (int i = slope.count - 1; i >= 0; i--) {
        struct slope_cell *cell = &slope.cells[i];
        for (int k = 0; k < cell->up_count; k++)
            cell->leads |= slope.cells[cell->ups[k]].leads;
        if (held[cell->cell])
            position_flip(slope.spares, i);
    }
    for (int i = 0; i < matcher->size; i++) {
        slope.token[i] = places[matching.token[i]];
        slope.climb[i] = matching.value[i] - matching.price[i];
        position_flip(slope.spares, slope.token[i]);
    }
    return slope;
}

// Goal cells belong together when their tokens can move round in a ring, each to the next one's
// cell. A token on the ground may also drop out of the ring, for a spare one to step in.
int slope_split(const struct slope *slope, uint64_t targets[MOST_SHAPE_CELLS]) {
    uint64_t spare_leads = 0;
    for (int cell = 0; cell < slope->ground; cell++)
        spare_leads |= position_has(slope->spares, cell) ? slope->cells[cell].leads : 0;
    uint64_t onward[MOST_SHAPE_CELLS];
    for (int i = 0; i < slope->goal_size; i++)
        onward[i] = slope->cells[slope->token[i]].leads |
                    (slope->token[i] < slope->ground ? spare_leads : 0);
    for (int via = 0; via < slope->goal_size; via++)
        for (int i = 0; i < slope->goal_size; i++)
            onward[i] |= onward[i] >> via & 1 ? onward[via] : 0;

    int count = 0;
    uint64_t done = 0;
    for (int i = 0; i < slope->goal_size; i++) {
        if (done >> i & 1)
            continue;
        targets[count] = 0;
        for (int k = i; k < slope->goal_size; k++)
            targets[count] |= (uint64_t)(onward[k] == onward[i]) << k;
        done |= targets[count++];
    }
    return count;
}

struct slope_part slope_part(struct work *work, const struct slope *slope, uint64_t targets) {
    struct slope_part part = {targets, NEW_ARRAY(work, uint64_t, slope->words), 0};
    memcpy(part.start, slope->spares, (size_t)slope->words * sizeof *part.start);
    for (; targets; targets &= targets - 1) {
        position_flip(part.start, slope->token[__builtin_ctzll(targets)]);
        part.swaps += slope->climb[__builtin_ctzll(targets)];
    }
    return part;
}

struct assignment {
    uint64_t unfilled, tried;
    uint64_t holder_leads[MOST_SHAPE_CELLS]; // of the token on each filled goal cell
};

// Finds a token a goal cell, moving others along if need be.
static bool assign(struct assignment *assignment, uint64_t leads) {
    int chosen = -1;
    if (leads & assignment->unfilled) {
        chosen = __builtin_ctzll(leads & assignment->unfilled);
        assignment->unfilled ^= UINT64_C(1) << chosen;
    }
    uint64_t options = leads & ~assignment->tried;
    assignment->tried |= options;
    for (; chosen < 0 && options; options &= options - 1)
        if (assign(assignment, assignment->holder_leads[__builtin_ctzll(options)]))
            chosen = __builtin_ctzll(options);
    if (chosen >= 0)
        assignment->holder_leads[chosen] = leads;
    return chosen >= 0;
}

// The highest tokens go first: they must be placed, and a token once placed stays placed.
bool slope_can_finish(const struct slope *slope, uint64_t targets, const uint64_t *position) {
    struct assignment assignment;
    assignment.unfilled = targets;
    for (int word = slope->words - 1; word >= 0; word--) {
        for (uint64_t bits = position[word]; bits;) {
            int bit = 63 - __builtin_clzll(bits);
            bits ^= UINT64_C(1) << bit;
            int cell = word * 64 + bit;
            if (cell < slope->ground && !assignment.unfilled)
                return true;
            assignment.tried = ~targets;
            if (!assign(&assignment, slope->cells[cell].leads) && cell >= slope->ground)
                return false;
        }
    }
    return !assignment.unfilled;
}
