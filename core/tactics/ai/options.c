#include "core/tactics/ai/options.h"

#include "core/base/ranking.h"
#include "core/tactics/ai/approach.h"
#include "core/tactics/ai/weights.h"
#include "core/tactics/range.h"

struct candidate {
    float promise;
    struct cell cell;
    int target;
};

struct lister {
    struct skirmish *skirmish;
    int mover;
    struct stop **stops; // for each cell of the reach; made as needed
};

static int compare_candidates(const void *first, const void *second) {
    const struct candidate *a = first;
    const struct candidate *b = second;
    if (a->promise != b->promise)
        return a->promise > b->promise ? -1 : 1;
    return cell_equal(a->cell, b->cell) ? a->target - b->target : cell_compare(a->cell, b->cell);
}

// The ground gained toward the foe, in whole moves. Leaving ground that the unit could not enter,
// or straying far back, counts as one.
static float progress(const struct campaign *campaign, const struct member *member,
                      struct cell cell) {
    const struct unit *unit = &member->unit;
    const struct grid *map = &campaign->battle->map;
    const int64_t *costs = campaign->approach[unit->type];
    int64_t from = costs[grid_index(map, unit->cell)];
    int64_t to = costs[grid_index(map, cell)];
    if (from == UNMEASURED || unit->move == 0 || !member->can_hurt)
        return 0;
    float moves = to == UNMEASURED ? -1 : (float)(from - to) / (float)unit->move;
    return moves > 1 ? 1 : moves < -1 ? -1 : moves;
}

static struct candidate consider(const struct lister *lister, struct cell cell, int target) {
    struct skirmish *skirmish = lister->skirmish;
    const struct member *own = &skirmish->members[lister->mover];
    struct candidate candidate = {APPROACH * progress(skirmish->campaign, own, cell) +
                                      COVER * skirmish_cover(skirmish, lister->mover, cell),
                                  cell, target};
    work_spend(skirmish->campaign->work, 16);
    if (target == NOBODY)
        return candidate;
    const struct member *foe = &skirmish->members[target];
    candidate.promise += member_loss(
        foe, &foe->health, skirmish_volley(skirmish, lister->mover, target, foe->unit.cell));
    if (unit_can_strike(&foe->unit, cell_distance(cell, foe->unit.cell)))
        candidate.promise -=
            member_loss(own, &own->health, skirmish_volley(skirmish, target, lister->mover, cell));
    return candidate;
}

static struct option make_option(const struct lister *lister, struct cell cell, int target) {
    const struct skirmish *skirmish = lister->skirmish;
    const struct member *member = &skirmish->members[lister->mover];
    struct stop **stop = &lister->stops[box_index(member->reach.box, cell)];
    if (!*stop) {
        *stop = NEW_ARRAY(skirmish->campaign->work, struct stop, 1);
        **stop = (struct stop){.cell = cell,
                               .progress = progress(skirmish->campaign, member, cell),
                               .cover = skirmish_cover(skirmish, lister->mover, cell)};
    }
    return (struct option){*stop, target};
}

static void offer(const struct lister *lister, struct ranking *ranking, struct cell_list cells,
                  int target) {
    for (int i = 0; i < cells.count; i++) {
        struct candidate candidate = consider(lister, cells.cells[i], target);
        ranking_offer(ranking, &candidate);
    }
}

// Keeps those that the mover could play if the other movers were out of its way.
static struct option_list finish(const struct lister *lister, struct ranking *ranking) {
    const struct skirmish *skirmish = lister->skirmish;
    struct field *field = &skirmish->campaign->field;
    struct journey journey = member_journey(&skirmish->members[lister->mover]);
    const struct candidate *best = ranking_finish(ranking);
    struct option *options = NEW_ARRAY(field->work, struct option, ranking->count);
    int count = 0;
    for (int i = 0; i < skirmish->movers; i++)
        field_lift(field, skirmish->members[i].unit.cell);
    for (int i = 0; i < ranking->count; i++)
        if (field_is_free(field, best[i].cell) && field_can_arrive(field, &journey, best[i].cell))
            options[count++] = make_option(lister, best[i].cell, best[i].target);
    for (int i = 0; i < skirmish->movers; i++)
        field_place(field, skirmish->members[i].unit.cell, OURS);
    return (struct option_list){options, count};
}

struct choices options_list(struct skirmish *skirmish, int mover, int most) {
    struct work *work = skirmish->campaign->work;
    const struct member *member = &skirmish->members[mover];
    struct lister lister = {.skirmish = skirmish, .mover = mover};
    struct ranking attacks =
        ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    struct ranking waits = ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    struct reach reach = reach_find(work, skirmish->campaign->battle, member->index,
                                    skirmish->movers > 1 ? WITHOUT_FRIENDS : AMONG_FRIENDS);
    for (int foe = skirmish->first[THEIRS]; foe < skirmish->count; foe++)
        offer(&lister, &attacks,
              range_posts(work, &member->unit, &reach, skirmish->members[foe].unit.cell), foe);
    struct arena_mark mark = work_mark(work);
    offer(&lister, &waits, reach_stops(work, &reach), NOBODY);
    work_release(work, mark);

    lister.stops = NEW_ZEROED(work, struct stop *, box_area(reach.box));
    struct choices choices;
    choices.stay = make_option(&lister, member->unit.cell, NOBODY);
    choices.attacks = finish(&lister, &attacks);
    choices.waits = finish(&lister, &waits);
    return choices;
}
