#include "core/bomb/plan/listing.h"

#include "core/base/random.h"

// More than MOST_PAIRS would take over a few seconds, so they are sampled. A sample is only
// annealed, and annealing does better with many sweeps of a small sample.
enum { MOST_PAIRS = 6 << 20, SAMPLED_PAIRS = 2 << 20 };

struct listing list_hits(struct work *work, const struct hit_index *hit_index, int fewest_hits,
                         struct packed_cells bombs) {
    int64_t pairs = 0;
    for (int i = 0; i < hit_index->candidates.count; i++)
        pairs += hit_index->hits[i] >= fewest_hits ? hit_index->hits[i] : 0;
    bool whole = pairs <= MOST_PAIRS;
    int one_in = whole ? 1 : (int)(pairs / SAMPLED_PAIRS);

    struct set_cover cover = {0};
    cover.candidates.lists = NEW_ARRAY(work, struct list, hit_index->candidates.count);
    cover.cells = NEW_ARRAY(work, struct packed_cell, hit_index->candidates.count);
    int *numbers = NEW_UNSET(work, int, grid_area(hit_index->grid));
    struct packed_cell *seen = NEW_ARRAY(work, struct packed_cell, hit_index->most_hits);
    struct random random = {0};
    for (int candidate = 0, bomb = 0; candidate < hit_index->candidates.count; candidate++) {
        struct packed_cell cell = hit_index->candidates.cells[candidate];
        bool given = bomb < bombs.count &&
                     cell_number(hit_index, bombs.cells[bomb]) == cell_number(hit_index, cell);
        bomb += given;
        work_spend(work, 1);
        if (!given &&
            (hit_index->hits[candidate] < fewest_hits || random_below(&random, one_in) > 0))
            continue;
        int count = gather_hits(hit_index, &hit_index->target_set, cell, seen);
        int *items = NEW_ARRAY(work, int, count);
        for (int i = 0; i < count; i++) {
            int *number = &numbers[cell_number(hit_index, seen[i])];
            if (*number < 0)
                *number = cover.targets.count++;
            items[i] = *number;
        }
        cover.cells[cover.candidates.count] = cell;
        cover.candidates.lists[cover.candidates.count++] = (struct list){items, count};
        work_spend(work, CROSS_STEPS + 2L * count);
    }
    cover_list_targets(work, &cover);
    return (struct listing){cover, whole};
}
