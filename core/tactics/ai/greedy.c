#include "core/tactics/ai/greedy.h"

#include "core/base/ranking.h"
#include "core/tactics/ai/make_way.h"
#include "core/tactics/range.h"

// The scores, in points. Shares of HP are of max_hp.
static const float WIN = 10000;
static const float ACT = 200; // for attacking or healing at all, so that neither loses to a move
static const float KILL = 100, DAMAGE = 60;
static const float DEATH = 80, COUNTER = 30;
static const float OBJECTIVE_TARGET = 4, MUST_LIVE = 12; // multiply the two lines above
static const float HEAL = 90;
static const float APPROACH = 100; // for a whole move
static const float DEFENSE = 0.01F, AVOID = 0.001F;

enum { ATTACK, HEALING, GAIN, LOSS, PROGRESS, TERRAIN, OBJECTIVE, GREEDY_TERMS };

static const char *const term_names[GREEDY_TERMS] = {"attack",   "heal",    "damage",   "counter",
                                                     "approach", "terrain", "objective"};

struct chooser {
    struct ai_memory *memory;
    const struct battle *battle;
    int index;
    const struct unit *unit;
    struct reach reach;
    struct scored_action best;
    struct ranking *ranking; // NULL if only the best is wanted
};

static int64_t in_millionths(float points) {
    return (int64_t)(points * 10000) * 100;
}

static void offer(struct chooser *chooser, struct action action, float terms[GREEDY_TERMS]) {
    struct cover cover = battle_cover(chooser->battle, chooser->unit, action.cell);
    terms[TERRAIN] = DEFENSE * (float)cover.defense + AVOID * (float)cover.avoid;
    int64_t score = 0;
    for (int term = 0; term < GREEDY_TERMS; term++)
        score += in_millionths(terms[term]);
    if (!chooser->ranking && score < chooser->best.score)
        return;
    struct scored_action scored;
    score_begin(&scored, action, reach_cost(&chooser->reach, action.cell), 0);
    for (int place = 0; place < chooser->unit->weapon_count; place++)
        scored.weapon_place += chooser->unit->weapon_order[place] == action.weapon ? place : 0;
    for (int term = 0; term < GREEDY_TERMS; term++)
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
        can = other->side == side && !other->target_of && unit_is_on_board(other) &&
              unit_may_attack(other) &&
              find_approach(memory, battle, i, NULL).errand >= ERRAND_FIGHT;
    }
    return can;
}

static void offer_attacks(struct chooser *chooser, int target, uint64_t fingerprint, bool careful) {
    const struct battle *battle = chooser->battle;
    const struct unit *unit = chooser->unit;
    const struct unit *foe = &battle->units[target];
    uint64_t pair = pair_fingerprint(fingerprint, unit_fingerprint(battle, target));
    float prize = foe->target_of && foe->target_of & objectives_of(battle->level, unit->side)
                      ? OBJECTIVE_TARGET
                      : 1;
    for (int weapon = 0; weapon < unit->weapon_count; weapon++) {
        if (!may_attack(unit, weapon, &chooser->reach, foe, foe->cell))
            continue;
        for (struct origins all = origins_of(chooser->memory->work, battle, &unit->weapons[weapon],
                                             &chooser->reach, foe->cell);
             origins_next(&all);) {
            struct action action = {chooser->index, all.ring.cell, target, weapon, NO_ITEM};
            struct engagement engagement = engagement_of(battle, action);
            struct fight_summary odds = summarize(&chooser->memory->summaries, &engagement, pair);
            if (odds.hurts && !(odds.kill > 0 && must_spare(battle, unit->side, foe)))
                offer(chooser, action,
                      (float[GREEDY_TERMS]){
                          [ATTACK] = ACT,
                          [GAIN] =
                              prize * (KILL * odds.kill + DAMAGE * odds.dealt / (float)foe->max_hp),
                          [LOSS] = -(careful ? MUST_LIVE : 1) * DEATH * odds.death -
                                   COUNTER * odds.taken / (float)unit->max_hp});
        }
    }
}

// A unit that has something else to do heals only those at half their HP or less.
static void offer_items(struct chooser *chooser, bool is_busy) {
    const struct battle *battle = chooser->battle;
    const struct unit *unit = chooser->unit;
    for (int target = 0; target < battle->unit_count; target++) {
        const struct unit *other = &battle->units[target];
        if (!is_hurt_friend(unit, other) || (is_busy && 2 * other->hp > other->max_hp))
            continue;
        for (int item = 0; item < unit->item_count; item++) {
            int healed = min_int(unit->items[item].heal, other->max_hp - other->hp);
            for (struct healing_cells all =
                     healing_cells_of(chooser->memory->work, unit, item, &chooser->reach, other);
                 healing_cells_next(&all);)
                offer(chooser,
                      (struct action){chooser->index, all.ring.cell, target, NO_WEAPON, item},
                      (float[GREEDY_TERMS]){[HEALING] =
                                                ACT + HEAL * (float)healed / (float)other->max_hp});
        }
    }
}

static void offer_waits(struct chooser *chooser, struct approach approach, bool stays_back) {
    const struct battle *battle = chooser->battle;
    const struct unit *unit = chooser->unit;
    struct cell aside;
    bool makes_way = must_make_way(chooser->memory, battle, chooser->index, &approach, NULL,
                                   &chooser->reach, &aside);
    bool heads_on = !makes_way && !stays_back && approach.errand != ERRAND_NONE;
    struct cell start = unit->cell;
    struct cell_list stops = unit_roams(unit) ? reach_stops(chooser->memory->work, &chooser->reach)
                                              : (struct cell_list){&start, 1};
    for (const struct cell *cell = stops.cells; cell < stops.cells + stops.count; cell++) {
        int cost = heads_on ? route_cost(approach.map, *cell, approach.cost - 1) : NO_ROUTE;
        float progress = makes_way ? (float)cell_equal(*cell, aside)
                         : cost != NO_ROUTE
                             ? (float)(approach.cost - cost) /
                                   (float)(approach.cost - cost + route_turn(approach.map))
                             : 0;
        if (progress == 0 && !cell_equal(*cell, start))
            progress = -1;
        bool wins = unit->runner_for && objective_at(battle->level, unit->runner_for, *cell) >= 0;
        if (progress >= 0 || wins || chooser->ranking)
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
    return approach.errand == ERRAND_FIGHT && wins_by_lasting(battle->level, chooser->unit->side) &&
           !can_hurt(&chooser->memory->summaries, battle, chooser->index,
                     route_end(approach.map, &end), FAIR_RISK);
}

static void choose(struct chooser *chooser) {
    const struct battle *battle = chooser->battle;
    const struct unit *unit = chooser->unit;
    struct work *work = chooser->memory->work;
    struct arena_mark mark = work_mark(work);
    chooser->reach = reach_to_act(work, battle, unit, AMONG_ALL);
    score_begin(&chooser->best, wait_at(chooser->index, unit->cell), 0, 0);
    chooser->best.score = INT64_MIN;

    // A unit whose death loses the game takes care, if another can fight or it need only last.
    bool must_live = unit->target_of && unit_roams(unit) &&
                     unit->target_of & ~objectives_of(battle->level, unit->side);
    bool has_stand_in = must_live && another_can_fight(chooser->memory, battle, unit->side);
    bool careful = has_stand_in || (must_live && wins_by_lasting(battle->level, unit->side));
    int radius = unit_may_attack(unit) ? chooser->reach.move + unit_longest_range(unit) : 0;
    uint64_t fingerprint = unit_fingerprint(battle, chooser->index);
    for (int i = 0; i < battle->unit_count && radius > 0; i++)
        if (unit_opposes(unit, &battle->units[i]) &&
            battle_distance(battle, unit->cell, battle->units[i].cell) <= radius)
            offer_attacks(chooser, i, fingerprint, careful);
    work_spend(work, battle->unit_count);

    // No move that does not win can beat a fair attack.
    bool attacks = chooser->best.score > in_millionths(1.5F * APPROACH);
    bool looks_ahead = !attacks || chooser->ranking || unit->runner_for;
    struct approach approach = looks_ahead
                                   ? find_approach(chooser->memory, battle, chooser->index, NULL)
                                   : (struct approach){0};
    if (unit->item_count > 0 && unit->behavior != BEHAVIOR_IDLE)
        offer_items(chooser, attacks || approach.errand >= ERRAND_FIGHT);
    if (looks_ahead)
        offer_waits(chooser, approach,
                    (has_stand_in && 2 * unit->hp <= unit->max_hp) ||
                        (must_live && is_outmatched(chooser, approach)));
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
