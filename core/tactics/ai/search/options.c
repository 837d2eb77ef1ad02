#include "core/tactics/ai/search/options.h"

#include "core/base/ranking.h"
#include "core/tactics/ai/heading.h"
#include "core/tactics/ai/pursuit.h"
#include "core/tactics/ai/yield.h"
#include "core/tactics/game/actions.h"

struct candidate {
    float promise;
    struct cell cell;
    int target, tool; // a weapon's place, or an item's index
    struct known_attack *attack;
    struct cell aim;
    float statuses;
};

struct lister {
    struct planning_group *group;
    int mover;
    struct reach reach;
    struct heading heading;
    struct pursuit pursuit;
    struct judge judge;
    struct ranking *deeds;
    int16_t *members;    // for each unit of the battle, its place in the group or NOBODY
    struct stop **stops; // for each cell of the reach; made as needed
};

static int compare_candidates(const void *first, const void *second) {
    const struct candidate *a = first;
    const struct candidate *b = second;
    if (a->promise != b->promise)
        return a->promise > b->promise ? -1 : 1;
    if (!cell_equal(a->cell, b->cell))
        return cell_compare(a->cell, b->cell);
    if (a->target != b->target || a->tool != b->tool)
        return a->target != b->target ? a->target - b->target : a->tool - b->tool;
    return cell_compare(a->aim, b->aim);
}

static float progress(const struct lister *lister, struct cell cell) {
    const struct heading *heading = &lister->heading;
    return meets_side_goal(heading->mission, heading->unit->def->number, cell)
               ? SIDE_GOAL
               : progress_to(heading, cell);
}

static bool is_win(const struct lister *lister, struct cell cell) {
    return wins_at(lister->group->turn->battle, &lister->group->members[lister->mover].unit, cell);
}

static void offer(const struct lister *lister, struct ranking *ranking,
                  struct candidate candidate) {
    const struct turn_context *turn = lister->group->turn;
    candidate.promise +=
        turn->weights[W_APPROACH] * progress(lister, candidate.cell) +
        turn->weights[W_COVER] * group_cover(lister->group, lister->mover, candidate.cell) +
        (is_win(lister, candidate.cell) ? GAME : 0) - lateness_at(&lister->heading, candidate.cell);
    ranking_offer(ranking, &candidate);
    work_spend(turn->work, 16);
}

static float statuses_of(struct lister *lister, struct action action) {
    return lister->judge.battle->rules->status_count > 0
               ? STATUS * weigh_deed(&lister->judge, action).statuses
               : 0;
}

// The first foe among an area's victims stands as its target.
static void offer_attack(void *context, struct action action) {
    struct lister *lister = context;
    struct planning_group *group = lister->group;
    const struct member *own = &group->members[lister->mover];
    struct candidate candidate = {0, action.cell, NOBODY, weapon_place(&own->unit, action.weapon),
                                  .aim = action.aim};
    for (int victim = NOBODY;
         (victim = next_victim(group->turn->battle, action, victim)) != NOBODY;) {
        int place = lister->members[victim];
        if (place == NOBODY)
            continue;
        const struct member *other = &group->members[place];
        struct known_attack *attack =
            find_attack(group, lister->mover, action.weapon, action.cell, place, other->unit.cell);
        candidate.promise += (other->camp == THEIRS ? 1.0F : -1.0F) *
                                 member_loss(other, &other->health, &attack->effect.dealt) -
                             member_loss(own, &own->health, &attack->effect.taken);
        if (other->camp == THEIRS && (!candidate.attack || place < candidate.target)) {
            candidate.target = place;
            candidate.attack = attack;
        }
    }
    if (!candidate.attack)
        return;
    candidate.promise += candidate.statuses = statuses_of(lister, action);
    offer(lister, lister->deeds, candidate);
}

static void offer_item(void *context, struct action action) {
    struct lister *lister = context;
    const struct battle *battle = lister->group->turn->battle;
    int place = lister->members[action.target];
    if (place == NOBODY)
        return;
    const struct member *friend = &lister->group->members[place];
    const struct unit *patient = &battle->units[action.target];
    int healed = min_int(battle->units[action.unit].def->items[action.item].heal,
                         patient->def->max_hp - patient->hp);
    float statuses = statuses_of(lister, action);
    offer(lister, lister->deeds,
          (struct candidate){friend->level_value * (float)healed / (float)friend->health.step +
                                 statuses,
                             action.cell, place, action.item, .statuses = statuses});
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
        (*stop)->lateness = lateness_at(&lister->heading, candidate.cell);
        (*stop)->pursuit = pursuit_cost(&lister->pursuit, candidate.cell);
        (*stop)->wins = is_win(lister, candidate.cell);
    }
    bool heals = candidate.target != NOBODY && !candidate.attack;
    return (struct option){
        *stop,         candidate.target,  candidate.attack, heals ? candidate.tool : NO_ITEM,
        candidate.aim, candidate.statuses};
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
    struct lister lister = {
        group, mover, reach, .pursuit = find_pursuit(&turn->mission, member->index),
        .heading = find_heading(&turn->mission, member->index, &reach, NULL, NEARBY_REST)};
    if (group->movers > 1)
        lister.reach = reach_to_act(work, turn->battle, unit, WITHOUT_FRIENDS);

    struct ranking deeds = ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    struct ranking waits = ranking_create(work, most, sizeof(struct candidate), compare_candidates);
    lister.deeds = &deeds;
    lister.members = NEW_UNSET(work, int16_t, turn->battle->unit_count);
    for (int i = 0; i < group->count; i++)
        lister.members[group->members[i].index] = (int16_t)i;
    judge_begin(&lister.judge, turn->memory->fights, turn->battle, NULL);
    if (unit_may_act(unit)) {
        visit_attacks(work, turn->battle, member->index, &lister.reach, offer_attack, &lister);
        visit_item_uses(work, turn->battle, member->index, &lister.reach, offer_item, &lister);
    }
    struct arena_mark mark = work_mark(work);
    struct cell start = unit->cell;
    struct cell_list stops =
        unit->has_goal ? (struct cell_list){&start, 1} : waiting_cells(work, unit, &lister.reach);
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
    int unit = group->members[mover].index;
    struct cell cell = option->stop->cell;
    if (option->target == NOBODY)
        return wait_at(unit, cell);
    int target = group->members[option->target].index;
    if (!option->attack)
        return use_item_at(unit, cell, option->item, target);
    const struct engagement *engagement = &option->attack->engagement;
    return attack_weapon(engagement)->area.size
               ? aim_from(unit, cell, engagement->weapon, option->aim)
               : attack_from(unit, cell, engagement->weapon, target);
}
