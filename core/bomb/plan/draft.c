#include "core/bomb/plan/draft.h"

#include <string.h>

// A pass takes bombs within this fraction of the best, which keeps the passes few.
enum { WIDEST_STRIDE_DIVISOR = 4 };

struct drafting {
    struct work *work;
    const struct field *field;
    struct spot_set standing;
    struct spot_list bombs;
    struct spot *fallen; // targets, in the order in which they were first hit
    int *fallen_before;  // each bomb, and after the last
    int most_bombs;

    struct spot_list candidates; // that may still hit something new
    uint16_t *promises;          // no fewer than the new targets that each hits
    int threshold;
};

static struct drafting begin(struct work *work, const struct field *field, int most_bombs) {
    struct drafting drafting = {.work = work, .field = field, .most_bombs = most_bombs};
    drafting.standing = spots_copy(work, &field->target_set);
    drafting.bombs.spots = NEW_ARRAY(work, struct spot, most_bombs);
    drafting.fallen = NEW_ARRAY(work, struct spot, field->targets.count);
    drafting.fallen_before = NEW_ARRAY(work, int, most_bombs + 1);
    drafting.fallen_before[0] = 0;
    return drafting;
}

static int destroyed(const struct drafting *drafting) {
    return drafting->fallen_before[drafting->bombs.count];
}

static void place(struct drafting *drafting, struct spot bomb) {
    int before = destroyed(drafting);
    int gain = field_list(drafting->field, &drafting->standing, bomb, drafting->fallen + before);
    for (int i = 0; i < gain; i++)
        spots_remove(&drafting->standing, drafting->fallen[before + i]);
    drafting->bombs.spots[drafting->bombs.count++] = bomb;
    drafting->fallen_before[drafting->bombs.count] = before + gain;
}

// From the last bomb to the first, keeps one only if it was first to hit a target that no later
// bomb that was kept hits. Its other targets are left to the earlier bombs.
static struct draft finish(const struct drafting *drafting) {
    const int *before = drafting->fallen_before;
    int count = drafting->bombs.count;
    struct spot_set kept = spots_create(drafting->work, drafting->field->grid);
    for (int bomb = count - 1; bomb >= 0; bomb--) {
        int i = before[bomb];
        while (i < before[bomb + 1] && field_count(drafting->field, &kept, drafting->fallen[i]) > 0)
            i++;
        if (i < before[bomb + 1])
            spots_add(&kept, drafting->bombs.spots[bomb]);
        work_spend(drafting->work, CROSS_STEPS * (i - before[bomb] + 1));
    }
    return (struct draft){spots_all(drafting->work, &kept), before[count],
                          count > 0 ? before[count] - before[count - 1] : 0};
}

static bool is_over(const struct drafting *drafting) {
    return drafting->bombs.count == drafting->most_bombs ||
           destroyed(drafting) == drafting->field->targets.count;
}

// Places every bomb that gains at least the threshold, and gives the highest promise left.
static int make_pass(struct drafting *drafting, int threshold) {
    struct spot *spots = drafting->candidates.spots;
    uint16_t *promises = drafting->promises;
    int count = drafting->candidates.count;
    int kept = 0;
    int highest = 0;
    int64_t counted = 0;
    for (int i = 0; i < count; i++) {
        int promise = promises[i];
        if (promise >= threshold) {
            promise = field_count(drafting->field, &drafting->standing, spots[i]);
            counted++;
            if (promise >= threshold) {
                place(drafting, spots[i]);
                if (is_over(drafting))
                    break;
                promise = 0;
            }
        }
        highest = max_int(highest, promise);
        spots[kept] = spots[i];
        promises[kept] = (uint16_t)promise;
        kept += promise > 0;
    }
    drafting->candidates.count = kept;
    work_spend(drafting->work, count + CROSS_STEPS * counted);
    return highest;
}

// The threshold falls slowly at first, as a small budget is spent near the top.
static void make_careful_passes(void *context) {
    struct drafting *drafting = context;
    for (int stride = 1; !is_over(drafting); stride *= 2) {
        int highest = make_pass(drafting, drafting->threshold);
        stride = clamp_int(drafting->threshold / WIDEST_STRIDE_DIVISOR, 1, stride);
        drafting->threshold = clamp_int(drafting->threshold - stride, 1, highest);
    }
}

struct draft draft_greedily(struct work *work, const struct field *field, int budget) {
    int most_bombs = field->targets.count;
    struct drafting drafting =
        begin(work, field, budget == NO_BUDGET ? most_bombs : min_int(budget, most_bombs));
    size_t count = (size_t)field->candidates.count;
    drafting.candidates = (struct spot_list){NEW_ARRAY(work, struct spot, count), (int)count};
    drafting.promises = NEW_ARRAY(work, uint16_t, count);
    memcpy(drafting.candidates.spots, field->candidates.spots, count * sizeof(struct spot));
    memcpy(drafting.promises, field->hits, count * sizeof(uint16_t));
    drafting.threshold = field->most_hits;

    work_attempt(work, make_careful_passes, &drafting);
    // Out of time, two hasty passes must do.
    if (!is_over(&drafting))
        make_pass(&drafting, (drafting.threshold + 1) / 2);
    if (!is_over(&drafting))
        make_pass(&drafting, 1);
    return finish(&drafting);
}

struct draft draft_from(struct work *work, const struct field *field, struct spot_list bombs) {
    struct drafting drafting = begin(work, field, bombs.count);
    for (int i = 0; i < bombs.count; i++) {
        place(&drafting, bombs.spots[i]);
        work_spend(work, 2L * CROSS_STEPS);
    }
    return finish(&drafting);
}
