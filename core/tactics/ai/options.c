#include "core/tactics/ai/options.h"

#include "core/base/ranking.h"
#include "core/tactics/ai/approach.h"
#include "core/tactics/ai/weights.h"
#include "core/tactics/range.h"

// A point of defense is worth about this much avoid: each spares a tenth of a common blow.
static const float AVOID_PER_DEFENSE = 10;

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

// The ground gained toward the foe, as a cost on plain ground would count it.
static float progress(const struct campaign *campaign, const struct unit *unit, struct cell cell) {
    const struct grid *map = &campaign->battle->map;
    const int64_t *costs = campaign->approach[unit->type];
    int64_t from = costs[grid_index(map, unit->cell)];
    int64_t to = costs[grid_index(map, cell)];
    if (from == UNMEASURED || unit->move == 0)
        return 0;
    float moves = to == UNMEASURED ? -1 : (float)(from - to) / (float)unit->move;
    return moves > 2 ? 2 : moves < -2 ? -2 : moves;
}

static struct stop judge_stop(const struct lister *lister, struct cell cell) {
    const struct campaign *campaign = lister->skirmish->campaign;
    const struct member *member = &lister->skirmish->members[lister->mover];
    struct cover cover = battle_cover(campaign->battle, &member->unit, cell);
    return (struct stop){
        .cell = cell,
        .approach = member->can_hurt ? 5 * APPROACH * progress(campaign, &member->unit, cell) : 0,
        .cover = COVER * ((float)cover.defense + (float)cover.avoid / AVOID_PER_DEFENSE)};
}

static struct candidate consider(const struct lister *lister, struct cell cell, int target) {
    struct skirmish *skirmish = lister->skirmish;
    struct stop stop = judge_stop(lister, cell);
    struct candidate candidate = {stop.approach + stop.cover, cell, target};
    work_spend(skirmish->campaign->work, 16);
    if (target == NOBODY)
        return candidate;
    const struct member *own = &skirmish->members[lister->mover];
    const struct member *foe = &skirmish->members[target];
    candidate.promise += member_loss(
        foe, &foe->health, skirmish_volley(skirmish, lister->mover, target, foe->unit.cell));
    if (unit_can_strike(&foe->unit, cell_distance(cell, foe->unit.cell)))
        candidate.promise -=
            member_loss(own, &own->health, skirmish_volley(skirmish, target, lister->mover, cell));
    return candidate;
}

static struct option make_option(const struct lister *lister, struct candidate candidate) {
    const struct reach *reach = &lister->skirmish->members[lister->mover].reach;
    struct stop **stop = &lister->stops[box_index(reach->box, candidate.cell)];
    if (!*stop) {
        *stop = NEW_ARRAY(lister->skirmish->campaign->work, struct stop, 1);
        **stop = judge_stop(lister, candidate.cell);
    }
    return (struct option){*stop, candidate.target};
}

static struct option_list finish(const struct lister *lister, struct ranking *ranking) {
    const struct candidate *best = ranking_finish(ranking);
    struct option *options =
        NEW_ARRAY(lister->skirmish->campaign->work, struct option, ranking->count);
    for (int i = 0; i < ranking->count; i++)
        options[i] = make_option(lister, best[i]);
    return (struct option_list){options, ranking->count};
}

static void offer(const struct lister *lister, struct ranking *ranking, struct cell_list cells,
                  int target) {
    const struct member *member = &lister->skirmish->members[lister->mover];
    struct field *field = &lister->skirmish->campaign->field;
    struct journey journey = member_journey(member);
    for (int i = 0; i < cells.count; i++) {
        struct candidate candidate = consider(lister, cells.cells[i], target);
        if ((!ranking->last || compare_candidates(&candidate, ranking->last) < 0) &&
            field_is_free(field, candidate.cell) &&
            field_can_arrive(field, &journey, candidate.cell))
            ranking_offer(ranking, &candidate);
    }
}

struct choices options_list(struct skirmish *skirmish, int mover, int most) {
    struct work *work = skirmish->campaign->work;
    struct field *field = &skirmish->campaign->field;
    const struct member *member = &skirmish->members[mover];
    struct lister lister = {skirmish, mover,
                            NEW_ZEROED(work, struct stop *, box_area(member->reach.box))};
    struct ranking attacks =
        ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    struct ranking waits = ranking_create(work, most, sizeof(struct candidate), compare_candidates);

    for (int i = 0; i < skirmish->movers; i++)
        field_lift(field, skirmish->members[i].unit.cell);
    for (int foe = skirmish->first[THEIRS]; foe < skirmish->count; foe++)
        offer(&lister, &attacks,
              range_posts(work, &member->unit, &member->reach, skirmish->members[foe].unit.cell),
              foe);
    offer(&lister, &waits, reach_stops(work, &member->reach), NOBODY);
    for (int i = 0; i < skirmish->movers; i++)
        field_place(field, skirmish->members[i].unit.cell, OURS);

    struct choices choices;
    choices.stay = make_option(&lister, consider(&lister, member->unit.cell, NOBODY));
    choices.attacks = finish(&lister, &attacks);
    choices.waits = finish(&lister, &waits);
    return choices;
}
