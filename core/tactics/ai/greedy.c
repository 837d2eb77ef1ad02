#include "core/tactics/ai/greedy.h"

#include "core/base/ranking.h"
#include "core/tactics/ai/exposure.h"
#include "core/tactics/ai/make_way.h"
#include "core/tactics/ai/yield.h"
#include "core/tactics/game/actions.h"
#include <math.h>

// The scores, in points. Shares of HP are of max_hp.
static const float WIN = 10000;
static const float ACT = 200; // for attacking or healing at all, so that neither loses to a move
static const float KILL = 100, DAMAGE = 60;
static const float DEATH = 80, COUNTER = 30;
static const float GAME = 1500; // for the chance that an attack wins it, or that a death loses it
static const float URGENT_STATUS = 0.4F; // a unit that is busy uses an item for no less
static const float HEAL = 90;
static const float APPROACH = 100; // for a whole move
static const float DEFENSE = 0.01F, AVOID = 0.001F;

enum { ATTACK, HEALING, GAIN, LOSS, STATUS, PROGRESS, TERRAIN, OBJECTIVE, GREEDY_TERMS };

static const char *const term_names[GREEDY_TERMS] = {"attack", "heal",     "damage",  "counter",
                                                     "status", "approach", "terrain", "objective"};

struct chooser {
    struct ai_memory *memory;
    const struct battle *battle;
    int index;
    const struct unit *unit;
    struct reach reach;
    struct judge *judge;
    struct exposure *exposure; // NULL unless the game hangs on its life, and foes are near
    float bearable;            // the chance of its death that it takes no notice of
    uint64_t objectives;       // those of its side that have cells to reach
    bool must_stay;            // a foe could take its cell and win
    bool is_busy;
    struct scored_action best;
    struct ranking *ranking; // NULL if only the best is wanted
};

static int64_t in_millionths(float points) {
    return (int64_t)(points * 10000) * 100;
}

// By leaving a cell to a foe, taking one that a friend must reach, or risking a life that counts.
static float cost_to_the_game(const struct chooser *chooser, struct action action) {
    const struct battle *battle = chooser->battle;
    bool moves = !cell_equal(action.cell, chooser->unit->cell);
    float cost = chooser->must_stay && moves ? GAME : 0;
    if (battle->level->objective_count > 0 && !wins_at(battle, chooser->unit, action.cell) &&
        objective_at(battle->level, chooser->objectives, action.cell) >= 0)
        cost += APPROACH;
    if (!chooser->exposure)
        return cost;
    struct outlook outlook = action.kind == ACTION_ATTACK
                                 ? outlook_after(chooser->exposure, battle, action, 0)
                                 : outlook_at(chooser->exposure, action.cell);
    return cost + GAME * fmaxf(outlook.death - chooser->bearable, 0);
}

static void offer(struct chooser *chooser, struct action action, float terms[GREEDY_TERMS]) {
    struct cover cover = battle_cover(chooser->battle, chooser->unit, action.cell);
    terms[OBJECTIVE] -= cost_to_the_game(chooser, action);
    terms[TERRAIN] = DEFENSE * (float)cover.defense + AVOID * (float)cover.avoid;
    int64_t score = 0;
    for (int term = 0; term < GREEDY_TERMS; term++)
        score += in_millionths(terms[term]);
    if (!chooser->ranking && score < chooser->best.score)
        return;
    struct scored_action scored;
    score_begin(&scored, action, reach_cost(&chooser->reach, action.cell),
                is_attack(action) ? weapon_place(chooser->unit, action.weapon) : 0);
    for (int term = 0; term < GREEDY_TERMS; term++)
        if (term != STATUS || chooser->battle->rules->status_count > 0)
            score_add(&scored, term_names[term], in_millionths(terms[term]));
    if (score_compare(&scored, &chooser->best) < 0)
        chooser->best = scored;
    if (chooser->ranking)
        ranking_offer(chooser->ranking, &scored);
}

static bool another_can_fight(struct ai_memory *memory, const struct battle *battle, int side) {
    bool can = false;
    for (int i = 0; i < battle->unit_count && !can; i++) {
        const struct unit *other = &battle->units[i];
        can = other->side == side && !other->def->target_of && unit_is_on_board(other) &&
              unit_may_attack(other) && find_approach(memory, battle, i, NULL).task >= TASK_FIGHT;
    }
    return can;
}

static void offer_attack(void *context, struct action action) {
    struct chooser *chooser = context;
    struct yield yield = weigh_deed(chooser->judge, action);
    if (yield.is_useful)
        offer(chooser, action,
              (float[GREEDY_TERMS]){
                  [ATTACK] = ACT,
                  [GAIN] = KILL * yield.kills + DAMAGE * yield.damage,
                  [LOSS] = -DEATH * yield.death -
                           COUNTER * yield.taken / (float)chooser->unit->def->max_hp,
                  [STATUS] = DAMAGE * yield.statuses,
                  [OBJECTIVE] = yield.kill > 0 && action.target != NOBODY &&
                                        death_wins(chooser->battle, chooser->unit->side,
                                                   &chooser->battle->units[action.target])
                                    ? GAME * yield.kill
                                    : 0});
}

// A unit that has something else to do heals only those at half their HP or less.
static void offer_item(void *context, struct action action) {
    struct chooser *chooser = context;
    const struct unit *target = &chooser->battle->units[action.target];
    struct yield yield = weigh_deed(chooser->judge, action);
    bool is_urgent = (yield.healing > 0 && 2 * target->hp <= target->def->max_hp) ||
                     yield.statuses >= URGENT_STATUS;
    if (yield.is_useful && (is_urgent || !chooser->is_busy))
        offer(chooser, action,
              (float[GREEDY_TERMS]){
                  [HEALING] = ACT + HEAL * yield.healing, [STATUS] = DAMAGE * yield.statuses});
}

static void offer_waits(struct chooser *chooser, struct approach approach, bool stays_back) {
    const struct battle *battle = chooser->battle;
    const struct unit *unit = chooser->unit;
    struct cell aside = unit->has_goal
                            ? step_to_goal(chooser->memory, battle, chooser->index, &chooser->reach)
                            : unit->cell;
    bool makes_way = unit->has_goal || must_make_way(chooser->memory, battle, chooser->index,
                                                     &approach, NULL, &chooser->reach, &aside);
    bool heads_on = !makes_way && !stays_back && approach.task != TASK_NONE;
    struct cell start = unit->cell;
    struct cell_list stops = unit->has_goal
                                 ? (struct cell_list){&aside, 1}
                                 : waiting_cells(chooser->memory->work, unit, &chooser->reach);
    for (const struct cell *cell = stops.cells; cell < stops.cells + stops.count; cell++) {
        int cost = heads_on ? route_cost(approach.map, *cell, approach.cost - 1) : NO_ROUTE;
        float progress = makes_way ? (float)cell_equal(*cell, aside)
                         : cost != NO_ROUTE
                             ? (float)(approach.cost - cost) /
                                   (float)(approach.cost - cost + route_turn(approach.map))
                             : 0;
        if (progress == 0 && !cell_equal(*cell, start))
            progress = -1;
        bool wins = wins_at(battle, unit, *cell);
        if (progress >= 0 || wins || chooser->ranking || chooser->exposure)
            offer(chooser, wait_at(chooser->index, *cell),
                  (float[GREEDY_TERMS]){
                      [PROGRESS] = APPROACH * progress, [OBJECTIVE] = wins ? WIN : 0});
    }
    work_spend(chooser->memory->work, 4L * stops.count);
}

// Whether a unit that need only last is heading for a fight that it would likely lose.
static bool is_outmatched(const struct chooser *chooser, struct approach approach) {
    const struct battle *battle = chooser->battle;
    struct cell end = chooser->unit->cell;
    return approach.task == TASK_FIGHT && wins_by_lasting(battle->level, chooser->unit->side) &&
           !can_hurt(chooser->memory->fights, battle, chooser->index, route_end(approach.map, &end),
                     FAIR_RISK);
}

// A throne is held against any foe that may take it, and a wide goal against one that is a move
// away.
static bool is_coveted(const struct battle *battle, int objective, struct cell cell) {
    bool is_small = battle->level->objectives[objective].cells.count <= MOST_POSTS;
    for (const struct unit *foe = battle->units; foe < battle->units + battle->unit_count; foe++)
        if (foe->runner_for >> objective & 1 && unit_is_on_board(foe) && unit_roams(foe) &&
            (is_small || battle_distance(battle, foe->cell, cell) <= foe->def->stats[STAT_MOVE]))
            return true;
    return false;
}

// With nobody else to fight for it, a unit that must live takes any risk short of an even one.
static void heed_the_game(struct chooser *chooser, bool is_vital, bool can_hang_back) {
    const struct battle *battle = chooser->battle;
    const struct unit *unit = chooser->unit;
    if (battle->level->objective_count == 0)
        return;
    uint64_t ours = objectives_of(battle->level, unit->side);
    uint64_t reaches = 0;
    for (int i = 0; i < battle->level->objective_count; i++)
        reaches |= (uint64_t)(battle->level->objectives[i].kind == OBJECTIVE_REACH) << i;
    chooser->objectives = reaches & ours;
    int goal = objective_at(battle->level, reaches & ~ours, unit->cell);
    chooser->must_stay = goal >= 0 && is_coveted(battle, goal, unit->cell);
    if (!is_vital)
        return;
    struct threats *threats = threats_to_one(chooser->memory, battle, chooser->index);
    if (threats->count == 0)
        return;
    chooser->exposure = NEW_ARRAY(chooser->memory->work, struct exposure, 1);
    exposure_begin(chooser->exposure, threats, unit);
    chooser->bearable = can_hang_back ? 0 : 0.5F;
}

static void choose(struct chooser *chooser) {
    const struct battle *battle = chooser->battle;
    const struct unit *unit = chooser->unit;
    struct work *work = chooser->memory->work;
    struct arena_mark mark = work_mark(work);
    chooser->reach = reach_to_act(work, battle, unit, AMONG_ALL);
    score_begin(&chooser->best, wait_at(chooser->index, unit->cell), 0, 0);
    chooser->best.score = INT64_MIN;

    if (must_take_goal(unit, &chooser->reach)) {
        offer(chooser, wait_at(chooser->index, unit->goal),
              (float[GREEDY_TERMS]){[PROGRESS] = APPROACH});
        work_release(work, mark);
        return;
    }
    struct judge judge;
    judge_begin(chooser->judge = &judge, chooser->memory->fights, battle, NULL);

    bool is_vital = must_live(battle, unit);
    bool has_stand_in = is_vital && another_can_fight(chooser->memory, battle, unit->side);
    heed_the_game(chooser, is_vital, has_stand_in || wins_by_lasting(battle->level, unit->side));
    if (unit_may_act(unit))
        visit_attacks(work, battle, chooser->index, &chooser->reach, offer_attack, chooser);

    // No move that does not win can beat a fair attack.
    bool attacks = chooser->best.score > in_millionths(1.5F * APPROACH);
    bool looks_ahead = !attacks || chooser->exposure || chooser->ranking || unit->runner_for;
    struct approach approach = looks_ahead
                                   ? find_approach(chooser->memory, battle, chooser->index, NULL)
                                   : (struct approach){0};
    chooser->is_busy = attacks || approach.task >= TASK_FIGHT;
    if (unit_may_act(unit))
        visit_item_uses(work, battle, chooser->index, &chooser->reach, offer_item, chooser);
    if (looks_ahead)
        offer_waits(chooser, approach,
                    (has_stand_in && 2 * unit->hp <= unit->def->max_hp) ||
                        (is_vital && is_outmatched(chooser, approach)));
    work_release(work, mark);
}

struct action greedy_action(struct ai_memory *memory, const struct battle *battle, int unit) {
    struct chooser chooser = {memory, battle, unit, .unit = &battle->units[unit]};
    choose(&chooser);
    return chooser.best.action;
}

struct action_list greedy_actions(struct ai_memory *memory, const struct battle *battle, int unit,
                                  int top) {
    struct ranking ranking =
        ranking_create(memory->work, top, sizeof(struct scored_action), score_compare);
    choose(&(struct chooser){memory, battle, unit, &battle->units[unit], .ranking = &ranking});
    const struct scored_action *actions = ranking_finish(&ranking);
    return (struct action_list){actions, ranking.count};
}
