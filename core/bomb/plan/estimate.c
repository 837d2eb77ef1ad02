#include "core/bomb/plan/estimate.h"

struct blasts {
    int bombs, hits;
};

// Adds up the largest blasts, until there are so many or they could hit every target.
static struct blasts largest_blasts(struct work *work, const struct field *field, int most_bombs) {
    int *with_hits = NEW_ZEROED(work, int, field->most_hits + 1);
    for (int i = 0; i < field->candidates.count; i++)
        with_hits[field->hits[i]]++;
    struct blasts sum = {0};
    for (int hits = field->most_hits; hits > 0 && sum.hits < field->targets.count; hits--) {
        int needed = (field->targets.count - sum.hits + hits - 1) / hits;
        int taken = min_int(min_int(with_hits[hits], needed), most_bombs - sum.bombs);
        sum.bombs += taken;
        sum.hits += taken * hits;
    }
    return sum;
}

int estimate_by_blasts(struct work *work, const struct field *field, int budget) {
    if (budget == NO_BUDGET)
        return largest_blasts(work, field, field->targets.count).bombs;
    return max_int(0, field->targets.count - largest_blasts(work, field, budget).hits);
}

int estimate_by_loners(struct work *work, const struct field *field) {
    struct spot_set claimed = spots_of(work, field->grid, (struct spot_list){0});
    struct spot *seen = NEW_ARRAY(work, struct spot, field->grid->width + field->grid->height);
    int loners = 0;
    for (int i = 0; i < field->targets.count; i++) {
        work_spend(work, CROSS_STEPS);
        if (field_sees(field, &claimed, field->targets.spots[i]))
            continue;
        int count = field_list(field, &field->candidate_set, field->targets.spots[i], seen);
        for (int j = 0; j < count; j++)
            spots_add(&claimed, seen[j]);
        work_spend(work, count);
        loners++;
    }
    return loners;
}

int fewest_useful_hits(struct work *work, const struct field *field, int budget, int destroyed) {
    return budget == NO_BUDGET ? 1 : destroyed + 1 - largest_blasts(work, field, budget - 1).hits;
}
