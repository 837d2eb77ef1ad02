#include "core/tactics/ai/search/options.h"

#include "core/base/ranking.h"
#include "core/tactics/ai/make_way.h"
#include "core/tactics/ai/search/deadline.h"
#include "core/tactics/ai/search/retreat.h"
#include "core/tactics/range.h"

struct candidate {
    float promise;
    struct cell cell;
    int target, tool; // the index of a weapon or an item
    struct known_attack *attack;
};

struct lister {
    struct planning_group *group;
    int mover;
    struct reach reach;
    struct approach approach;
    bool makes_way;
    struct cell aside;
    struct lateness lateness;
    struct stop **stops; // for each cell of the reach; made as needed
};

static int compare_candidates(const void *first, const void *second) {
    const struct candidate *a = first;
    const struct candidate *b = second;
    if (a->promise != b->promise)
        return a->promise > b->promise ? -1 : 1;
    if (!cell_equal(a->cell, b->cell))
        return cell_compare(a->cell, b->cell);
    return a->target != b->target ? a->target - b->target : a->tool - b->tool;
}

static float progress(const struct lister *lister, struct cell cell) {
    if (lister->makes_way)
        return cell_equal(cell, lister->aside) ? MAKE_WAY : 0;
    enum errand errand = lister->approach.errand;
    if (errand == ERRAND_FIGHT && lister->group->turn->holds_ground)
        return 0;
    return (errand == ERRAND_OBJECTIVE ? RUN : 1) * approach_progress(lister->approach, cell);
}

static bool wins_at(const struct lister *lister, struct cell cell) {
    const struct planning_group *group = lister->group;
    return objective_at(group->turn->battle->level, group->members[lister->mover].unit.runner_for,
                        cell) >= 0;
}

static float lateness_at(const struct lister *lister, struct cell cell) {
    struct lateness all = lister->lateness;
    return all.late && all.late[box_index(lister->reach.box, cell)] ? all.price : 0;
}

static void offer(const struct lister *lister, struct ranking *ranking,
                  struct candidate candidate) {
    const struct turn_context *turn = lister->group->turn;
    candidate.promise +=
        turn->weights[W_APPROACH] * progress(lister, candidate.cell) +
        turn->weights[W_COVER] * group_cover(lister->group, lister->mover, candidate.cell) +
        (wins_at(lister, candidate.cell) ? GAME : 0) - lateness_at(lister, candidate.cell);
    ranking_offer(ranking, &candidate);
    work_spend(turn->work, 16);
}

static void offer_attacks(const struct lister *lister, struct ranking *ranking, int target) {
    struct planning_group *group = lister->group;
    const struct member *own = &group->members[lister->mover];
    const struct member *foe = &group->members[target];
    for (int weapon = 0; weapon < own->unit.weapon_count; weapon++) {
        if (!may_attack(&own->unit, weapon, &lister->reach, &foe->unit, foe->unit.cell))
            continue;
        for (struct origins all =
                 origins_of(group->turn->work, group->turn->battle, &own->unit.weapons[weapon],
                            &lister->reach, foe->unit.cell);
             origins_next(&all);) {
            struct known_attack *attack =
                find_attack(group, lister->mover, weapon, all.ring.cell, target, foe->unit.cell);
            float promise = member_loss(foe, &foe->health, &attack->effect.dealt) -
                            member_loss(own, &own->health, &attack->effect.taken);
            offer(lister, ranking,
                  (struct candidate){promise, all.ring.cell, target, weapon, attack});
        }
    }
}

static void offer_heals(const struct lister *lister, struct ranking *ranking, int target) {
    const struct turn_context *turn = lister->group->turn;
    const struct unit *unit = &lister->group->members[lister->mover].unit;
    const struct member *friend = &lister->group->members[target];
    const struct unit *patient = &turn->battle->units[friend->index];
    for (int item = 0; item < unit->item_count && is_hurt_friend(unit, patient); item++) {
        int healed = min_int(unit->items[item].heal, patient->max_hp - patient->hp);
        float promise = friend->level_value * (float)healed / (float)friend->health.step;
        for (struct healing_cells all =
                 healing_cells_of(turn->work, unit, item, &lister->reach, patient);
             healing_cells_next(&all);)
            offer(lister, ranking, (struct candidate){promise, all.ring.cell, target, item, NULL});
    }
}

struct stop *stop_create(const struct planning_group *group, struct cell cell) {
    struct work *work = group->turn->work;
    struct stop *stop = NEW_ARRAY(work, struct stop, 1);
    *stop = (struct stop){
        cell, .by_foe = NEW_ZEROED(work, struct foe_cells, group->count - group->first[THEIRS])};
    return stop;
}

static struct option make_option(const struct lister *lister, struct candidate candidate) {
    struct stop **stop = &lister->stops[box_index(lister->reach.box, candidate.cell)];
    if (!*stop) {
        *stop = stop_create(lister->group, candidate.cell);
        (*stop)->progress = progress(lister, candidate.cell);
        (*stop)->cover = group_cover(lister->group, lister->mover, candidate.cell);
        (*stop)->lateness = lateness_at(lister, candidate.cell);
        (*stop)->wins = wins_at(lister, candidate.cell);
    }
    bool heals = candidate.target != NOBODY && !candidate.attack;
    return (struct option){*stop, candidate.target, candidate.attack,
                           heals ? candidate.tool : NO_ITEM};
}

// Keeps those that the mover could play if the other movers were out of its way.
static struct option_list finish(const struct lister *lister, struct ranking *ranking) {
    const struct planning_group *group = lister->group;
    struct turn_context *turn = group->turn;
    const struct member *own = &group->members[lister->mover];
    const struct candidate *best = ranking_finish(ranking);
    struct option *options = NEW_ARRAY(turn->work, struct option, ranking->count);
    int count = 0;
    for (int i = 0; i < group->movers; i++)
        battle_set_occupant(&turn->board, group->members[i].unit.cell, NOBODY);
    for (int i = 0; i < ranking->count; i++)
        if (battle_occupant(&turn->board, best[i].cell) == NOBODY &&
            can_arrive(&turn->scratch, &own->mover, &own->reach, best[i].cell, 1))
            options[count++] = make_option(lister, best[i]);
    for (int i = 0; i < group->movers; i++)
        battle_set_occupant(&turn->board, group->members[i].unit.cell, group->members[i].index);
    return (struct option_list){options, count};
}

struct choices options_list(struct planning_group *group, int mover, int most) {
    struct turn_context *turn = group->turn;
    struct work *work = turn->work;
    const struct member *member = &group->members[mover];
    const struct unit *unit = &member->unit;
    struct reach reach = reach_to_act(work, turn->battle, unit, AMONG_ALL);
    struct lister lister = {group, mover, reach,
                            .lateness = find_lateness(turn, member->index, &reach)};
    lister.approach = find_approach(turn->memory, turn->battle, member->index, turn->handicaps);
    lister.makes_way = must_make_way(turn->memory, turn->battle, member->index, &lister.approach,
                                     turn->handicaps, &reach, &lister.aside);
    lister.approach = consider_retreat(group, mover, lister.approach);
    if (group->movers > 1)
        lister.reach = reach_to_act(work, turn->battle, unit, WITHOUT_FRIENDS);

    struct ranking deeds = ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    struct ranking waits = ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    for (int other = 0; other < group->count && unit->behavior != BEHAVIOR_IDLE; other++)
        (other < group->first[THEIRS] ? offer_heals : offer_attacks)(&lister, &deeds, other);
    struct arena_mark mark = work_mark(work);
    struct cell start = unit->cell;
    struct cell_list stops =
        unit_roams(unit) ? reach_stops(work, &lister.reach) : (struct cell_list){&start, 1};
    for (int i = 0; i < stops.count; i++)
        offer(&lister, &waits, (struct candidate){.cell = stops.cells[i], .target = NOBODY});
    work_release(work, mark);

    lister.stops = NEW_ZEROED(work, struct stop *, box_area(reach.box));
    struct choices choices;
    choices.stay = make_option(&lister, (struct candidate){.cell = start, .target = NOBODY});
    choices.deeds = finish(&lister, &deeds);
    choices.waits = finish(&lister, &waits);
    return choices;
}

struct action option_action(const struct planning_group *group, int mover,
                            const struct option *option) {
    return (struct action){group->members[mover].index, option->stop->cell,
                           option->target == NOBODY ? NOBODY : group->members[option->target].index,
                           option->attack ? option->attack->engagement.weapon : NO_WEAPON,
                           option->item};
}
