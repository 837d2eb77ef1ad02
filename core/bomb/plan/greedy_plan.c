#include "core/bomb/plan/greedy_plan.h"

#include <string.h>

// A pass takes bombs within this fraction of the best, which keeps the passes few.
enum { WIDEST_STRIDE_DIVISOR = 4 };
enum { CHEAP_DIVISOR = 8 }; // recounting this fraction of the candidates is cheap
enum { BATCH = 256 };       // so that an index within a batch fits a byte

struct builder {
    struct work *work;
    const struct hit_index *hit_index;
    struct cell_bitset kept;
    struct arena_mark scratch; // the fields below are allocated after this mark
    struct cell_bitset standing;
    struct packed_cells bombs;
    struct packed_cell *hit_order; // targets, in the order in which they were first hit
    int *hit_before;               // how many are hit before each bomb, and in all
    int most_bombs;

    int16_t *gain_bounds;  // upper bounds on the new targets that each candidate hits
    int threshold, stride; // for the next pass, and how far it falls after that
    int64_t recounts;
};

static struct builder begin(struct work *work, const struct hit_index *hit_index, int most_bombs) {
    struct builder builder = {.work = work, .hit_index = hit_index, .most_bombs = most_bombs};
    builder.kept = bitset_of(work, hit_index->grid, (struct packed_cells){0});
    builder.scratch = work_mark(work);
    builder.standing = bitset_copy(work, &hit_index->target_set);
    builder.bombs.cells = NEW_ARRAY(work, struct packed_cell, most_bombs);
    builder.hit_order = NEW_ARRAY(work, struct packed_cell, hit_index->targets.count);
    builder.hit_before = NEW_ARRAY(work, int, most_bombs + 1);
    builder.hit_before[0] = 0;
    return builder;
}

static int destroyed(const struct builder *builder) {
    return builder->hit_before[builder->bombs.count];
}

// Moves the targets that a bomb hits from `standing` to `hit_order`, and returns their count.
static int fell(const struct hit_index *hit_index, struct cell_bitset *standing,
                struct packed_cell bomb, struct packed_cell *hit_order) {
    int count = gather_hits(hit_index, standing, bomb, hit_order);
    for (int i = 0; i < count; i++)
        bitset_remove(standing, hit_order[i]);
    return count;
}

static void place(struct builder *builder, struct packed_cell bomb) {
    int before = destroyed(builder);
    int gain = fell(builder->hit_index, &builder->standing, bomb, builder->hit_order + before);
    builder->bombs.cells[builder->bombs.count++] = bomb;
    builder->hit_before[builder->bombs.count] = before + gain;
}

// Drops needless bombs, from the last to the first. A bomb stays only if some target that it was
// first to hit is missed by all the later bombs that stay.
static struct greedy_plan finish(struct builder *builder) {
    const struct hit_index *hit_index = builder->hit_index;
    const int *before = builder->hit_before;
    int count = builder->bombs.count;
    struct cell_bitset *kept = &builder->kept;
    struct cell_bitset standing = bitset_copy(builder->work, &hit_index->target_set);
    struct packed_cell *scratch =
        NEW_ARRAY(builder->work, struct packed_cell, hit_index->most_hits);
    for (int bomb = count - 1; bomb >= 0; bomb--) {
        int i = before[bomb];
        while (i < before[bomb + 1] && !bitset_has(&standing, builder->hit_order[i]))
            i++;
        if (i < before[bomb + 1]) {
            bitset_add(kept, builder->bombs.cells[bomb]);
            fell(hit_index, &standing, builder->bombs.cells[bomb], scratch);
        }
        work_spend(builder->work, CROSS_STEPS + before[bomb + 1] - before[bomb]);
    }
    struct greedy_plan greedy = {.destroyed = before[count]};
    greedy.last_gain = count > 0 ? before[count] - before[count - 1] : 0;
    work_release(builder->work, builder->scratch);
    greedy.bombs = bitset_all(builder->work, kept);
    return greedy;
}

static bool is_over(const struct builder *builder) {
    return builder->bombs.count == builder->most_bombs ||
           destroyed(builder) == builder->hit_index->targets.count;
}

// Places every bomb that gains at least the threshold. The candidates are sifted a batch at a
// time, as a branch on each bound would mostly be mispredicted.
static void make_pass(struct builder *builder, int threshold) {
    const struct hit_index *hit_index = builder->hit_index;
    for (int first = 0; first < hit_index->candidates.count; first += BATCH) {
        int16_t *gain_bounds = builder->gain_bounds + first;
        int count = min_int(BATCH, hit_index->candidates.count - first);
        uint8_t hopefuls[BATCH];
        int hopeful_count = 0;
        for (int i = 0; i < count; i++) {
            hopefuls[hopeful_count] = (uint8_t)i;
            hopeful_count += gain_bounds[i] >= threshold;
        }
        for (int i = 0; i < hopeful_count; i++)
            prefetch(&hit_index->crosses[cell_number(
                hit_index, hit_index->candidates.cells[first + hopefuls[i]])]);
        builder->recounts += hopeful_count;
        for (int i = 0; i < hopeful_count; i++) {
            struct packed_cell cell = hit_index->candidates.cells[first + hopefuls[i]];
            int gain = count_hits(hit_index, &builder->standing, cell);
            gain_bounds[hopefuls[i]] = (int16_t)(gain < threshold ? gain : 0);
            if (gain >= threshold) {
                place(builder, cell);
                if (is_over(builder))
                    return;
            }
        }
        work_spend(builder->work, count / 4 + CROSS_STEPS * hopeful_count);
    }
}

// The threshold falls slowly at first, as a small budget is spent near the top.
static void make_careful_pass(struct builder *builder) {
    make_pass(builder, builder->threshold);
    int highest = highest_of(builder->gain_bounds, builder->hit_index->candidates.count);
    int stride = clamp_int(builder->threshold / WIDEST_STRIDE_DIVISOR, 1, builder->stride);
    builder->threshold = clamp_int(builder->threshold - stride, 1, highest);
    builder->stride = 2 * stride;
}

static void make_careful_passes(void *context) {
    while (!is_over(context))
        make_careful_pass(context);
}

struct greedy_plan plan_greedily(struct work *work, const struct hit_index *hit_index, int budget) {
    int most_bombs = hit_index->targets.count;
    struct builder builder =
        begin(work, hit_index, budget == NO_BUDGET ? most_bombs : min_int(budget, most_bombs));
    size_t count = (size_t)hit_index->candidates.count;
    builder.gain_bounds = NEW_ARRAY(work, int16_t, count);
    memcpy(builder.gain_bounds, hit_index->hits, count * sizeof(int16_t));
    builder.threshold = hit_index->most_hits;
    builder.stride = 1;

    // The first passes are cheap and matter most, so they are made even when time is up.
    while (!is_over(&builder) && builder.recounts <= hit_index->candidates.count / CHEAP_DIVISOR)
        make_careful_pass(&builder);
    work_attempt(work, make_careful_passes, &builder);
    // Out of time, two hasty passes must do.
    if (!is_over(&builder))
        make_pass(&builder, (2 * builder.threshold + 2) / 3);
    if (!is_over(&builder))
        make_pass(&builder, 1);
    return finish(&builder);
}

struct greedy_plan prune_plan(struct work *work, const struct hit_index *hit_index,
                              struct packed_cells bombs) {
    struct builder builder = begin(work, hit_index, bombs.count);
    for (int i = 0; i < bombs.count; i++) {
        place(&builder, bombs.cells[i]);
        work_spend(work, 2L * CROSS_STEPS);
    }
    return finish(&builder);
}
