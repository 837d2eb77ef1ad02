#include "core/bomb/plan/estimate.h"

struct blasts {
    int bombs, hits;
};

// Adds up the largest blasts, until there are `most_bombs` or they could hit every target.
static struct blasts largest_blasts(struct work *work, const struct hit_index *hit_index,
                                    int most_bombs) {
    int *with_hits = NEW_ZEROED(work, int, hit_index->most_hits + 1);
    for (int i = 0; i < hit_index->candidates.count; i++)
        with_hits[hit_index->hits[i]]++;
    struct blasts sum = {0};
    for (int hits = hit_index->most_hits; hits > 0 && sum.hits < hit_index->targets.count; hits--) {
        int needed = (hit_index->targets.count - sum.hits + hits - 1) / hits;
        int taken = min_int(min_int(with_hits[hits], needed), most_bombs - sum.bombs);
        sum.bombs += taken;
        sum.hits += taken * hits;
    }
    return sum;
}

int estimate_by_blasts(struct work *work, const struct hit_index *hit_index, int budget) {
    if (budget == NO_BUDGET)
        return largest_blasts(work, hit_index, hit_index->targets.count).bombs;
    return max_int(0, hit_index->targets.count - largest_blasts(work, hit_index, budget).hits);
}

int estimate_by_packing(struct work *work, const struct hit_index *hit_index) {
    struct cell_bitset claimed = bitset_of(work, hit_index->grid, (struct packed_cells){0});
    struct packed_cell *seen =
        NEW_ARRAY(work, struct packed_cell, hit_index->grid->width + hit_index->grid->height);
    int loners = 0;
    for (int i = 0; i < hit_index->targets.count; i++) {
        work_spend(work, CROSS_STEPS);
        if (hits_any(hit_index, &claimed, hit_index->targets.cells[i]))
            continue;
        int count =
            gather_hits(hit_index, &hit_index->candidate_set, hit_index->targets.cells[i], seen);
        for (int j = 0; j < count; j++)
            bitset_add(&claimed, seen[j]);
        work_spend(work, count);
        loners++;
    }
    return loners;
}

int fewest_useful_hits(struct work *work, const struct hit_index *hit_index, int budget,
                       int destroyed) {
    return budget == NO_BUDGET ? 1
                               : destroyed + 1 - largest_blasts(work, hit_index, budget - 1).hits;
}
