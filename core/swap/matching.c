#include "core/swap/matching.h"

#include <limits.h>

// With no more tokens than this for each goal cell, a shortlist costs more than it saves.
enum { FEW_TOKENS_PER_CELL = 4 };

struct matcher matcher_create(struct swap_board *board, struct tokens tokens, int size) {
    struct matcher matcher = {.board = board, .tokens = tokens, .size = size};
    if (tokens.count > size) {
        matcher.nearest = NEW_ARRAY(board->work, int, (board->area * size));
        matcher.nearest_known = NEW_ZEROED(board->work, bool, board->area);
        matcher.shortlisted = NEW_ZEROED(board->work, bool, board->area);
    }
    return matcher;
}

// A binary search for the least distance within which there are enough tokens.
static int enough_within(const int *distances, int count, int enough) {
    int low = 0;
    int high = 0;
    for (int i = 0; i < count; i++)
        high = max_int(high, distances[i]);
    while (low < high) {
        int middle = (low + high) / 2;
        int within = 0;
        for (int i = 0; i < count; i++)
            within += distances[i] <= middle;
        low = within < enough ? middle + 1 : low;
        high = within < enough ? high : middle;
    }
    return low;
}

const int *nearest_tokens(struct matcher *matcher, int cell) {
    struct tokens tokens = matcher->tokens;
    if (!matcher->nearest)
        return tokens.cells;
    int *nearest = &matcher->nearest[(size_t)cell * (size_t)matcher->size];
    if (matcher->nearest_known[cell])
        return nearest;
    int distances[MOST_SWAP_CELLS];
    swap_distances(matcher->board, cell, tokens.cells, tokens.count, distances);
    int furthest = enough_within(distances, tokens.count, matcher->size);
    int count = 0;
    for (int i = 0; i < tokens.count; i++)
        if (distances[i] < furthest)
            nearest[count++] = tokens.cells[i];
    for (int i = 0; i < tokens.count && count < matcher->size; i++)
        if (distances[i] == furthest)
            nearest[count++] = tokens.cells[i];
    work_spend(matcher->board->work, 2L * tokens.count);
    matcher->nearest_known[cell] = true;
    return nearest;
}

// A goal cell never needs a token beyond its `size` nearest: one of those is always left over.
static struct tokens shortlist(struct matcher *matcher, struct goal goal) {
    if (matcher->tokens.count <= FEW_TOKENS_PER_CELL * matcher->size)
        return matcher->tokens;
    int *cells = NEW_ARRAY(matcher->board->work, int, matcher->size * matcher->size);
    int count = 0;
    for (int i = 0; i < matcher->size; i++) {
        const int *nearest = nearest_tokens(matcher, goal_cell(goal, i));
        for (int k = 0; k < matcher->size; k++) {
            if (!matcher->shortlisted[nearest[k]])
                cells[count++] = nearest[k];
            matcher->shortlisted[nearest[k]] = true;
        }
    }
    for (int i = 0; i < count; i++)
        matcher->shortlisted[cells[i]] = false;
    return (struct tokens){cells, count};
}

// A token, as the Hungarian method sees it.
struct column {
    int row; // the goal cell that it fills, or -1
    int price;
    int slack, reached_from; // the cheapest alternating path to it, and the column before it
    bool settled;
};

// Fills one more goal cell, along a cheapest alternating path.
static void add_row(const int *costs, struct column *columns, int count, int *values, int new_row) {
    for (int j = 0; j < count; j++) {
        columns[j].slack = INT_MAX;
        columns[j].settled = false;
    }
    values[new_row] = 0;
    int last = -1;
    int length = 0;
    for (int row = new_row; row >= 0; row = columns[last].row) {
        int closest = -1;
        int least = INT_MAX;
        for (int j = 0; j < count; j++) {
            struct column *column = &columns[j];
            if (column->settled)
                continue;
            int slack = length + costs[row * count + j] + column->price - values[row];
            if (slack < column->slack) {
                column->slack = slack;
                column->reached_from = last;
            }
            if (column->slack < least || (column->slack == least && column->row < 0)) {
                least = column->slack;
                closest = j;
            }
        }
        last = closest;
        length = least;
        columns[last].settled = true;
    }
    values[new_row] = length;
    for (int j = 0; j < count; j++) {
        if (columns[j].settled && j != last) {
            columns[j].price += length - columns[j].slack;
            values[columns[j].row] += length - columns[j].slack;
        }
    }
    for (; last >= 0; last = columns[last].reached_from) {
        int before = columns[last].reached_from;
        columns[last].row = before < 0 ? new_row : columns[before].row;
    }
}

void match_goal(struct matcher *matcher, struct goal goal, struct matching *matching) {
    struct work *work = matcher->board->work;
    struct arena_mark mark = work_mark(work);
    struct tokens tokens = shortlist(matcher, goal);
    int *costs = NEW_ARRAY(work, int, (matcher->size * tokens.count));
    struct column *columns = NEW_ARRAY(work, struct column, tokens.count);
    for (int j = 0; j < tokens.count; j++)
        columns[j] = (struct column){.row = -1};
    for (int row = 0; row < matcher->size; row++) {
        swap_distances(matcher->board, goal_cell(goal, row), tokens.cells, tokens.count,
                       &costs[row * tokens.count]);
        add_row(costs, columns, tokens.count, matching->value, row);
        work_spend(work, (int64_t)tokens.count * (row + 1));
    }
    matching->swaps = 0;
    for (int j = 0; j < tokens.count; j++) {
        int row = columns[j].row;
        if (row >= 0) {
            matching->token[row] = tokens.cells[j];
            matching->price[row] = columns[j].price;
            matching->swaps += costs[row * tokens.count + j];
        }
    }
    work_release(work, mark);
}
