#include "core/bomb/plan/listing.h"

#include "core/base/random.h"

// More pairs than the first could not be worked through in seconds. A sample is only ever annealed,
// which does better with many sweeps of a small one.
enum { MOST_PAIRS = 6 << 20, SAMPLED_PAIRS = 2 << 20 };

struct listing list_hits(struct work *work, const struct field *field, int fewest_hits,
                         struct spot_list bombs) {
    int64_t pairs = 0;
    for (int i = 0; i < field->candidates.count; i++)
        pairs += field->hits[i] >= fewest_hits ? field->hits[i] : 0;
    bool whole = pairs <= MOST_PAIRS;
    int one_in = whole ? 1 : (int)(pairs / SAMPLED_PAIRS);

    struct cover cover = {0};
    cover.candidates.lists = NEW_ARRAY(work, struct list, field->candidates.count);
    cover.spots = NEW_ARRAY(work, struct spot, field->candidates.count);
    int *numbers = NEW_UNSET(work, int, grid_area(field->grid));
    struct spot *seen = NEW_ARRAY(work, struct spot, field->most_hits);
    struct random random = {0};
    for (int candidate = 0, bomb = 0; candidate < field->candidates.count; candidate++) {
        struct spot spot = field->candidates.spots[candidate];
        bool given =
            bomb < bombs.count && field_index(field, bombs.spots[bomb]) == field_index(field, spot);
        bomb += given;
        work_spend(work, 1);
        if (!given && (field->hits[candidate] < fewest_hits || random_below(&random, one_in) > 0))
            continue;
        int count = field_list(field, &field->target_set, spot, seen);
        int *items = NEW_ARRAY(work, int, count);
        for (int i = 0; i < count; i++) {
            int *number = &numbers[field_index(field, seen[i])];
            if (*number < 0)
                *number = cover.targets.count++;
            items[i] = *number;
        }
        cover.spots[cover.candidates.count] = spot;
        cover.candidates.lists[cover.candidates.count++] = (struct list){items, count};
        work_spend(work, CROSS_STEPS + 2L * count);
    }
    cover_list_targets(work, &cover);
    return (struct listing){cover, whole};
}
