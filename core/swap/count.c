// For each best goal, positions are visited a layer (one swap) at a time, each with the number of
// ways to reach it. Only positions from which the goal can be finished in time are kept.
#include "core/swap/count.h"

#include "core/base/table.h"
#include "core/swap/slope.h"

// A position has fewer than 2^16 predecessors, so counts below this cannot overflow in one layer.
static const uint64_t NEARLY_FULL_LIMB = UINT64_C(1) << 48;

struct counter {
    struct matcher *matcher;
    const struct goals *goals;
    bool *held;  // by the letter at the start, for each board cell
    int *places; // scratch for the slope
    // Goals that can share an end position lack the same cells, so they are chained by the first.
    int *last_lacking, *earlier_alike;
};

static int limbs_of(const struct table *layer) {
    return layer->record_words - layer->key_words;
}

// Whether a step leaves a token with the same duties and the same choices.
static bool loses_nothing(const struct slope *slope, int from, int to) {
    return from >= slope->ground && slope->cells[from].leads == slope->cells[to].leads;
}

static void expand(const struct slope *slope, uint64_t *position, int limbs, struct table *next) {
    const uint64_t *ways = position + slope->words;
    for (int word = 0; word < slope->words; word++) {
        for (uint64_t bits = position[word]; bits; bits &= bits - 1) {
            int from = word * 64 + __builtin_ctzll(bits);
            for (int k = 0; k < slope->cells[from].up_count; k++) {
                int to = slope->cells[from].ups[k];
                if (position_has(position, to))
                    continue;
                position_flip(position, from);
                position_flip(position, to);
                uint64_t *sum = table_find(next, position);
                if (!sum && (loses_nothing(slope, from, to) || slope_can_finish(slope, position)))
                    sum = table_add(next, position);
                if (sum)
                    limbs_add(sum, limbs_of(next), ways, limbs);
                position_flip(position, from);
                position_flip(position, to);
                work_spend(next->work, 8 + slope->words + slope->goal_size + limbs);
            }
        }
    }
}

// The end positions for one goal, each with its number of ways.
static struct table climb(struct work *work, const struct slope *slope, int swaps) {
    struct table layer = {0};
    struct table next = {0};
    table_reset(&layer, work, slope->words, 1, 1);
    *table_add(&layer, slope->start) = 1;
    for (int swap = 0; swap < swaps; swap++) {
        int limbs = limbs_of(&layer);
        uint64_t top_limbs = 0;
        for (int i = 0; i < layer.count; i++)
            top_limbs |= table_record(&layer, i)[layer.record_words - 1];
        table_reset(&next, work, slope->words, limbs + (top_limbs >= NEARLY_FULL_LIMB),
                    layer.count);
        for (int i = 0; i < layer.count; i++)
            expand(slope, table_record(&layer, i), limbs, &next);
        struct table spent = layer;
        layer = next;
        next = spent;
    }
    return layer;
}

static bool fills(const struct counter *counter, const struct slope *slope,
                  const uint64_t *position, struct goal goal) {
    for (int i = 0; i < counter->goals->size; i++) {
        int cell = goal_cell(goal, i);
        int place = counter->places[cell];
        bool on_slope = place >= 0 && place < slope->count && slope->cells[place].cell == cell;
        if (on_slope ? !position_has(position, place) : !counter->held[cell])
            return false;
    }
    return true;
}

static void count_goal(struct counter *counter, int index, int swaps, struct natural total) {
    struct work *work = counter->matcher->board->work;
    struct goal goal = counter->goals->items[index];
    int lacking = 0;
    while (counter->held[goal_cell(goal, lacking)])
        lacking++;
    counter->earlier_alike[index] = counter->last_lacking[goal_cell(goal, lacking)];
    counter->last_lacking[goal_cell(goal, lacking)] = index;

    struct arena_mark mark = work_mark(work);
    struct slope slope = slope_create(counter->matcher, goal, counter->held, counter->places);
    struct table ends = climb(work, &slope, swaps);
    for (int i = 0; i < ends.count; i++) {
        const uint64_t *position = table_record(&ends, i);
        int other = counter->earlier_alike[index];
        while (other >= 0 && !fills(counter, &slope, position, counter->goals->items[other]))
            other = counter->earlier_alike[other];
        if (other < 0) // else it was counted with that goal
            limbs_add(total.limbs, total.size, position + slope.words, limbs_of(&ends));
        work_spend(work, counter->goals->size);
    }
    work_release(work, mark);
}

// A swap is one of fewer than 2^14, a letter too, and a layer may carry a limb that it does not
// use.
struct natural room_for_count(struct work *work, int swaps) {
    int size = (swaps + 1) * 14 / 64 + 2;
    return (struct natural){NEW_ZEROED(work, uint64_t, size), size};
}

void count_strategies(struct matcher *matcher, const struct minimum *minimum,
                      struct natural total) {
    struct work *work = matcher->board->work;
    int area = matcher->board->area;
    struct counter counter = {.matcher = matcher, .goals = &minimum->goals};
    counter.held = NEW_ZEROED(work, bool, area);
    counter.places = NEW_UNSET(work, int, area);
    counter.last_lacking = NEW_UNSET(work, int, area);
    counter.earlier_alike = NEW_ARRAY(work, int, minimum->goals.count);
    for (int i = 0; i < matcher->tokens.count; i++)
        counter.held[matcher->tokens.cells[i]] = true;
    for (int i = 0; i < minimum->goals.count; i++)
        count_goal(&counter, i, minimum->swaps, total);
}
