// Each best goal is counted by itself. With spare tokens one end position can fill two goals; it is
// then counted with the first.
#include "core/swap/count.h"

#include "core/base/bits.h"
#include "core/swap/paths.h"

struct counter {
    struct work *work;
    const struct goals *goals;
    bool *held;  // by the letter at the start, for each board cell
    int *places; // scratch for the graph
    // Twins are goals that can share an end position. They lack the same cells, so goals are
    // chained by the first cell that they lack.
    int *last_lacking, *earlier_lacking;
    int *twins; // of the goal in hand
    int twin_count;
};

// The index of the next cell of a goal that the letter does not hold, or the goal's size.
static int next_lacking(const struct counter *counter, struct goal goal, int from) {
    while (from < counter->goals->size && counter->held[goal_cell(goal, from)])
        from++;
    return from;
}

static bool lack_the_same(const struct counter *counter, struct goal a, struct goal b) {
    int size = counter->goals->size;
    int i = next_lacking(counter, a, 0);
    int k = next_lacking(counter, b, 0);
    while (i < size && k < size && goal_cell(a, i) == goal_cell(b, k)) {
        i = next_lacking(counter, a, i + 1);
        k = next_lacking(counter, b, k + 1);
    }
    return i == size && k == size;
}

static void find_twins(struct counter *counter, int index) {
    struct goal goal = counter->goals->items[index];
    int *last = &counter->last_lacking[goal_cell(goal, next_lacking(counter, goal, 0))];
    counter->twin_count = 0;
    for (int other = *last; other >= 0; other = counter->earlier_lacking[other])
        if (lack_the_same(counter, goal, counter->goals->items[other]))
            counter->twins[counter->twin_count++] = other;
    counter->earlier_lacking[index] = *last;
    *last = index;
}

static bool fills(const struct counter *counter, const struct admissible_graph *graph,
                  const uint64_t *position, struct goal goal) {
    for (int i = 0; i < counter->goals->size; i++) {
        int cell = goal_cell(goal, i);
        int place = counter->places[cell];
        bool on_slope = place >= 0 && place < graph->count && graph->cells[place].cell == cell;
        if (on_slope ? !has_bit(position, place) : !counter->held[cell])
            return false;
    }
    return true;
}

static struct bigint count_part(const struct counter *counter, const struct admissible_graph *graph,
                                const struct graph_part *part) {
    struct bigint sum = room_for_count(counter->work, part->swaps);
    struct arena_mark mark = work_mark(counter->work);
    struct table ends = count_paths(counter->work, graph, part);
    for (int i = 0; i < ends.count; i++) {
        bool counted = false;
        for (int k = 0; k < counter->twin_count && !counted; k++)
            counted = fills(counter, graph, table_record(&ends, i),
                            counter->goals->items[counter->twins[k]]);
        if (!counted)
            bigint_add(sum, ways_to(&ends, i));
        work_spend(counter->work, (int64_t)(counter->twin_count + 1) * counter->goals->size);
    }
    work_release(counter->work, mark);
    return sum;
}

// Parts that never meet are counted apart, and their swaps can be interleaved in any way.
static struct bigint count_goal(const struct counter *counter,
                                const struct admissible_graph *graph) {
    uint64_t targets[MOST_SHAPE_CELLS];
    targets[0] = UINT64_MAX >> (MOST_SHAPE_CELLS - graph->goal_size);
    int parts = counter->twin_count > 0 ? 1 : graph_split(graph, targets);
    struct bigint ways = {NEW_ARRAY(counter->work, uint64_t, 1), 1};
    ways.limbs[0] = 1;
    for (int i = 0, swaps = 0; i < parts; i++) {
        struct graph_part part = graph_part(counter->work, graph, targets[i]);
        if (part.swaps == 0)
            continue;
        ways = bigint_product(counter->work, ways, count_part(counter, graph, &part));
        ways = bigint_interleaved(counter->work, ways, swaps, part.swaps);
        swaps += part.swaps;
    }
    return ways;
}

// There are fewer than 2^14 choices for each swap, and for the letter. A layer may also carry one
// unused limb.
struct bigint room_for_count(struct work *work, int swaps) {
    int size = (swaps + 1) * 14 / 64 + 2;
    return (struct bigint){NEW_ZEROED(work, uint64_t, size), size};
}

void count_strategies(struct matcher *matcher, const struct goals *goals, struct bigint total) {
    struct work *work = matcher->board->work;
    int area = matcher->board->area;
    struct counter counter = {.work = work, .goals = goals};
    counter.held = NEW_ZEROED(work, bool, area);
    counter.places = NEW_UNSET(work, int, area);
    counter.last_lacking = NEW_UNSET(work, int, area);
    counter.earlier_lacking = NEW_ARRAY(work, int, goals->count);
    counter.twins = NEW_ARRAY(work, int, goals->count);
    for (int i = 0; i < matcher->tokens.count; i++)
        counter.held[matcher->tokens.cells[i]] = true;
    for (int i = 0; i < goals->count; i++) {
        struct arena_mark mark = work_mark(work);
        find_twins(&counter, i);
        struct admissible_graph graph =
            graph_create(matcher, goals->items[i], counter.held, counter.places);
        bigint_add(total, bigint_trimmed(count_goal(&counter, &graph)));
        work_release(work, mark);
    }
}
