// Dominance, of candidates or of targets, means that one list is a subset of another. A list can
// become a subset only by shrinking, so it is checked again only then.
#include "core/bomb/plan/reduce.h"

#include "core/base/random.h"

// On open ground a list has thousands of rivals. Each side divides COMPARISONS among its lists, but
// every list gets at least FEWEST_RIVALS, which is enough for a maze.
enum { COMPARISONS = 1 << 24, FEWEST_RIVALS = 24 };

struct shrinking {
    struct work *work;
    struct list *lists; // a list in the queue may still hold dropped items
    struct shrinking *other;
    uint64_t *signatures; // a bit for each item, so that most comparisons take one step
    bool *dropped, *waiting, *marked;
    struct list queue;
    int most_rivals;
};

static uint64_t signature_of(struct list list) {
    uint64_t signature = 0;
    for (int i = 0; i < list.count; i++)
        signature |= UINT64_C(1) << scramble((uint64_t)list.items[i]) % WORD_BITS;
    return signature;
}

static void enqueue(struct shrinking *side, int index) {
    if (!side->waiting[index] && !side->dropped[index]) {
        side->waiting[index] = true;
        side->queue.items[side->queue.count++] = index;
    }
}

static void begin(struct work *work, struct shrinking *side, struct adjacency lists,
                  struct shrinking *other) {
    *side = (struct shrinking){.work = work, .lists = lists.lists, .other = other};
    side->signatures = NEW_ARRAY(work, uint64_t, lists.count);
    side->dropped = NEW_ZEROED(work, bool, lists.count);
    side->waiting = NEW_ZEROED(work, bool, lists.count);
    side->marked = NEW_ZEROED(work, bool, lists.count);
    side->queue.items = NEW_ARRAY(work, int, lists.count);
    side->most_rivals = max_int(FEWEST_RIVALS, COMPARISONS / (lists.count + 1));
    for (int index = 0; index < lists.count; index++) {
        side->signatures[index] = signature_of(lists.lists[index]);
        enqueue(side, index);
        work_spend(work, lists.lists[index].count);
    }
}

static void drop(struct shrinking *side, int index) {
    struct list *list = &side->lists[index];
    side->dropped[index] = true;
    side->signatures[index] = 0;
    for (int i = 0; i < list->count; i++)
        enqueue(side->other, list->items[i]);
    work_spend(side->work, list->count);
    list->count = 0;
}

// Takes the next list off the queue, and clears it of what has been dropped.
static int dequeue(struct shrinking *side) {
    int index = side->queue.items[--side->queue.count];
    struct list *list = &side->lists[index];
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        list->items[kept] = list->items[i];
        kept += !side->other->dropped[list->items[i]];
    }
    work_spend(side->work, 4 + 2L * list->count);
    if (kept < list->count) {
        list->count = kept;
        side->signatures[index] = signature_of(*list);
    }
    side->waiting[index] = false;
    return index;
}

// The lists that could hold all of this one: those that hold its rarest item.
static struct list rivals_of(const struct shrinking *side, struct list list) {
    struct list rivals = side->other->lists[list.items[0]];
    for (int i = 1; i < list.count; i++)
        if (side->other->lists[list.items[i]].count < rivals.count)
            rivals = side->other->lists[list.items[i]];
    rivals.count = min_int(rivals.count, side->most_rivals);
    work_spend(side->work, rivals.count);
    return rivals;
}

static bool lies_within(const struct shrinking *side, int inner, int outer) {
    if (inner == outer || (side->signatures[inner] & ~side->signatures[outer]))
        return false;
    struct list small = side->lists[inner];
    struct list large = side->lists[outer];
    if (small.count > large.count)
        return false;
    bool *marked = side->other->marked;
    int shared = 0;
    for (int i = 0; i < small.count; i++)
        marked[small.items[i]] = true;
    for (int i = 0; i < large.count; i++)
        shared += marked[large.items[i]];
    for (int i = 0; i < small.count; i++)
        marked[small.items[i]] = false;
    work_spend(side->work, large.count);
    return shared == small.count;
}

static void check_candidates(struct shrinking *candidates) {
    while (candidates->queue.count > 0) {
        int candidate = dequeue(candidates);
        if (candidates->lists[candidate].count == 0)
            continue;
        struct list rivals = rivals_of(candidates, candidates->lists[candidate]);
        for (int i = 0; i < rivals.count && !candidates->dropped[candidate]; i++)
            if (lies_within(candidates, candidate, rivals.items[i]))
                drop(candidates, candidate);
    }
}

static void force(struct shrinking *candidates, int candidate) {
    struct list hits = candidates->lists[candidate];
    drop(candidates, candidate);
    for (int i = 0; i < hits.count; i++)
        drop(candidates->other, hits.items[i]);
}

static void check_targets(struct shrinking *targets, const struct packed_cell *cells,
                          struct packed_cells *forced) {
    while (targets->queue.count > 0) {
        int target = dequeue(targets);
        struct list hitters = targets->lists[target];
        if (hitters.count == 1) {
            forced->cells[forced->count++] = cells[hitters.items[0]];
            force(targets->other, hitters.items[0]);
        } else if (hitters.count > 1) {
            struct list rivals = rivals_of(targets, hitters);
            for (int i = 0; i < rivals.count; i++)
                if (lies_within(targets, target, rivals.items[i]))
                    drop(targets, rivals.items[i]);
        }
    }
}

// If `forced` is NULL, only candidates are dropped.
static void reduce(struct work *work, struct set_cover *cover, struct packed_cells *forced) {
    struct arena_mark mark = work_mark(work);
    struct shrinking candidates;
    struct shrinking targets;
    begin(work, &candidates, cover->candidates, &targets);
    begin(work, &targets, cover->targets, &candidates);
    do {
        check_candidates(&candidates);
        if (forced)
            check_targets(&targets, cover->cells, forced);
    } while (candidates.queue.count > 0);
    while (targets.queue.count > 0)
        dequeue(&targets);
    work_release(work, mark);
}

void reduce_candidates(struct work *work, struct set_cover *cover) {
    reduce(work, cover, NULL);
}

struct packed_cells reduce_fully(struct work *work, struct set_cover *cover) {
    struct packed_cells forced = {NEW_ARRAY(work, struct packed_cell, cover->targets.count), 0};
    reduce(work, cover, &forced);
    return forced;
}
