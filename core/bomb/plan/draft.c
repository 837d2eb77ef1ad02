#include "core/bomb/plan/draft.h"

#include <string.h>

// A pass takes bombs within this fraction of the best, which keeps the passes few.
enum { WIDEST_STRIDE_DIVISOR = 4 };
enum { CHEAP_DIVISOR = 8 }; // recounting this fraction of the candidates is cheap
enum { BATCH = 256 };       // so that a place in one fits a byte

struct drafting {
    struct work *work;
    const struct field *field;
    struct spot_set kept;
    struct arena_mark scratch; // all the rest
    struct spot_set standing;
    struct spot_list bombs;
    struct spot *fallen; // targets, in the order in which they were first hit
    int *fallen_before;  // each bomb, and after the last
    int most_bombs;

    int16_t *promises;     // no fewer than the new targets that each candidate hits
    int threshold, stride; // for the next pass, and how far it falls after that
    int64_t recounts;
};

static struct drafting begin(struct work *work, const struct field *field, int most_bombs) {
    struct drafting drafting = {.work = work, .field = field, .most_bombs = most_bombs};
    drafting.kept = spots_of(work, field->grid, (struct spot_list){0});
    drafting.scratch = work_mark(work);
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

// Takes the standing targets that a bomb hits, writes them out and says how many there were.
static int fell(const struct field *field, struct spot_set *standing, struct spot bomb,
                struct spot *fallen) {
    int count = field_list(field, standing, bomb, fallen);
    for (int i = 0; i < count; i++)
        spots_remove(standing, fallen[i]);
    return count;
}

static void place(struct drafting *drafting, struct spot bomb) {
    int before = destroyed(drafting);
    int gain = fell(drafting->field, &drafting->standing, bomb, drafting->fallen + before);
    drafting->bombs.spots[drafting->bombs.count++] = bomb;
    drafting->fallen_before[drafting->bombs.count] = before + gain;
}

// From the last bomb to the first, keeps one only if it was first to hit a target that no later
// bomb that was kept hits. Its other targets are left to the earlier bombs.
static struct draft finish(struct drafting *drafting) {
    const struct field *field = drafting->field;
    const int *before = drafting->fallen_before;
    int count = drafting->bombs.count;
    struct spot_set *kept = &drafting->kept;
    struct spot_set standing = spots_copy(drafting->work, &field->target_set);
    struct spot *scratch = NEW_ARRAY(drafting->work, struct spot, field->most_hits);
    for (int bomb = count - 1; bomb >= 0; bomb--) {
        int i = before[bomb];
        while (i < before[bomb + 1] && !spots_has(&standing, drafting->fallen[i]))
            i++;
        if (i < before[bomb + 1]) {
            spots_add(kept, drafting->bombs.spots[bomb]);
            fell(field, &standing, drafting->bombs.spots[bomb], scratch);
        }
        work_spend(drafting->work, CROSS_STEPS + before[bomb + 1] - before[bomb]);
    }
    struct draft draft = {.destroyed = before[count]};
    draft.last_gain = count > 0 ? before[count] - before[count - 1] : 0;
    work_release(drafting->work, drafting->scratch);
    draft.bombs = spots_all(drafting->work, kept);
    return draft;
}

static bool is_over(const struct drafting *drafting) {
    return drafting->bombs.count == drafting->most_bombs ||
           destroyed(drafting) == drafting->field->targets.count;
}

// Places every bomb that gains at least the threshold. The candidates are sifted a batch at a
// time, as a branch on each promise would mostly be mispredicted.
static void make_pass(struct drafting *drafting, int threshold) {
    const struct field *field = drafting->field;
    for (int first = 0; first < field->candidates.count; first += BATCH) {
        int16_t *promises = drafting->promises + first;
        int count = min_int(BATCH, field->candidates.count - first);
        uint8_t hopefuls[BATCH];
        int hopeful_count = 0;
        for (int i = 0; i < count; i++) {
            hopefuls[hopeful_count] = (uint8_t)i;
            hopeful_count += promises[i] >= threshold;
        }
        for (int i = 0; i < hopeful_count; i++)
            __builtin_prefetch(
                &field->crosses[field_index(field, field->candidates.spots[first + hopefuls[i]])]);
        drafting->recounts += hopeful_count;
        for (int i = 0; i < hopeful_count; i++) {
            struct spot spot = field->candidates.spots[first + hopefuls[i]];
            int gain = field_count(field, &drafting->standing, spot);
            promises[hopefuls[i]] = (int16_t)(gain < threshold ? gain : 0);
            if (gain >= threshold) {
                place(drafting, spot);
                if (is_over(drafting))
                    return;
            }
        }
        work_spend(drafting->work, count / 4 + CROSS_STEPS * hopeful_count);
    }
}

// The threshold falls slowly at first, as a small budget is spent near the top.
static void make_careful_pass(struct drafting *drafting) {
    make_pass(drafting, drafting->threshold);
    int highest = highest_of(drafting->promises, drafting->field->candidates.count);
    int stride = clamp_int(drafting->threshold / WIDEST_STRIDE_DIVISOR, 1, drafting->stride);
    drafting->threshold = clamp_int(drafting->threshold - stride, 1, highest);
    drafting->stride = 2 * stride;
}

static void make_careful_passes(void *context) {
    while (!is_over(context))
        make_careful_pass(context);
}

struct draft draft_greedily(struct work *work, const struct field *field, int budget) {
    int most_bombs = field->targets.count;
    struct drafting drafting =
        begin(work, field, budget == NO_BUDGET ? most_bombs : min_int(budget, most_bombs));
    size_t count = (size_t)field->candidates.count;
    drafting.promises = NEW_ARRAY(work, int16_t, count);
    memcpy(drafting.promises, field->hits, count * sizeof(int16_t));
    drafting.threshold = field->most_hits;
    drafting.stride = 1;

    // The first passes are cheap and matter most, so they are made even when time is up.
    while (!is_over(&drafting) && drafting.recounts <= field->candidates.count / CHEAP_DIVISOR)
        make_careful_pass(&drafting);
    work_attempt(work, make_careful_passes, &drafting);
    // Out of time, two hasty passes must do.
    if (!is_over(&drafting))
        make_pass(&drafting, (2 * drafting.threshold + 2) / 3);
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
