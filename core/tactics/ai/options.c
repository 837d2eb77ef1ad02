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
    struct planning_group *group;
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
static float progress(const struct turn_context *turn, const struct member *member,
                      struct cell cell) {
    const struct unit *unit = &member->unit;
    const struct grid *map = &turn->battle->map;
    const int64_t *costs = turn->approach[unit->type];
    int64_t from = costs[grid_index(map, unit->cell)];
    int64_t to = costs[grid_index(map, cell)];
    if (from == UNMEASURED || unit->move == 0 || !member->can_hurt)
        return 0;
    float moves = to == UNMEASURED ? -1 : (float)(from - to) / (float)unit->move;
    return moves > 1 ? 1 : moves < -1 ? -1 : moves;
}

static struct candidate consider(const struct lister *lister, struct cell cell, int target) {
    struct planning_group *group = lister->group;
    const struct member *own = &group->members[lister->mover];
    struct candidate candidate = {APPROACH * progress(group->turn, own, cell) +
                                      COVER * group_cover(group, lister->mover, cell),
                                  cell, target};
    work_spend(group->turn->work, 16);
    if (target == NOBODY)
        return candidate;
    const struct member *foe = &group->members[target];
    candidate.promise +=
        member_loss(foe, &foe->health, group_volley(group, lister->mover, target, foe->unit.cell));
    if (unit_can_strike(&foe->unit, cell_distance(cell, foe->unit.cell)))
        candidate.promise -=
            member_loss(own, &own->health, group_volley(group, target, lister->mover, cell));
    return candidate;
}

static struct option make_option(const struct lister *lister, struct cell cell, int target) {
    const struct planning_group *group = lister->group;
    const struct member *member = &group->members[lister->mover];
    struct stop **stop = &lister->stops[box_index(member->reach.box, cell)];
    if (!*stop) {
        *stop = NEW_ARRAY(group->turn->work, struct stop, 1);
        **stop = (struct stop){.cell = cell,
                               .progress = progress(group->turn, member, cell),
                               .cover = group_cover(group, lister->mover, cell)};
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
    const struct planning_group *group = lister->group;
    struct occupancy *occupancy = &group->turn->occupancy;
    struct journey journey = member_journey(&group->members[lister->mover]);
    const struct candidate *best = ranking_finish(ranking);
    struct option *options = NEW_ARRAY(occupancy->work, struct option, ranking->count);
    int count = 0;
    for (int i = 0; i < group->movers; i++)
        occupancy_lift(occupancy, group->members[i].unit.cell);
    for (int i = 0; i < ranking->count; i++)
        if (occupancy_is_free(occupancy, best[i].cell) &&
            occupancy_can_arrive(occupancy, &journey, best[i].cell))
            options[count++] = make_option(lister, best[i].cell, best[i].target);
    for (int i = 0; i < group->movers; i++)
        occupancy_place(occupancy, group->members[i].unit.cell, OURS);
    return (struct option_list){options, count};
}

struct choices options_list(struct planning_group *group, int mover, int most) {
    struct work *work = group->turn->work;
    const struct member *member = &group->members[mover];
    struct lister lister = {.group = group, .mover = mover};
    struct ranking attacks =
        ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    struct ranking waits = ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    struct reach reach = reach_find(work, group->turn->battle, member->index,
                                    group->movers > 1 ? WITHOUT_FRIENDS : AMONG_FRIENDS);
    for (int foe = group->first[THEIRS]; foe < group->count; foe++)
        offer(&lister, &attacks,
              attack_origins(work, &member->unit, &reach, group->members[foe].unit.cell), foe);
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
