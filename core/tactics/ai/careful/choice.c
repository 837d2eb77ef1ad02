#include "core/tactics/ai/careful/choice.h"

#include <limits.h>
#include <math.h>

#include "core/base/bits.h"
#include "core/tactics/ai/careful/lapses.h"
#include "core/tactics/ai/heading.h"
#include "core/tactics/ai/pursuit.h"
#include "core/tactics/ai/yield.h"
#include "core/tactics/game/actions.h"

enum term {
    DAMAGE,
    FOLLOW_UP,
    COUNTER,
    DANGER,
    RIPOSTE,
    HEALING,
    STATUSES,
    SHIELDING,
    APPROACH,
    OBJECTIVE,
    TERMS
};

static const char *const term_names[TERMS] = {"damage",   "follow_up", "counter", "danger",
                                              "riposte",  "healing",   "status",  "shielding",
                                              "approach", "objective"};

static const float SURE = 0.9F;

// What a cell is worth to the unit, whatever it does there.
struct footing {
    bool is_known;
    float progress, approach, shielding, objective, regained;
};

struct chooser {
    struct view *view;
    const struct unit *unit;
    int index;
    struct reach reach;
    struct judge judge;
    struct exposure exposure;
    struct breach breach; // only if the game hangs on it
    struct heading heading;
    struct pursuit pursuit;
    struct footing *footings; // for each cell of the reach
    struct choice best;
    int64_t best_wait;
    struct ranking *ranking;
};

// Against foes that keep their posts, keeping together would only cost time.
static float distance_from_friends(const struct chooser *chooser, struct cell cell) {
    const struct view *view = chooser->view;
    int total = 0;
    for (int i = 0; view->mission.foes_come && i < view->watched.count; i++) {
        const struct unit *friend = &view->board->units[view->watched.units[i]];
        total += friend != chooser->unit && unit_roams(friend)
                     ? battle_distance(view->board, cell, friend->cell)
                     : 0;
    }
    return (float)total / (float)view->watched.count;
}

static bool is_ward(const struct ward *ward, const struct unit *unit) {
    return ward->exposure && ward->exposure->unit.def == unit->def;
}

// If only some of a ward's threats were left.
static float harm_spared(const struct ward *ward, uint64_t left) {
    struct exposure *exposure = ward->exposure;
    if (!exposure)
        return left ? 0 : ward->loss;
    return left == ward->threats
               ? 0
               : ward->loss - ward->price * outlook_of(exposure,
                                                       with_room(exposure, left, ward->cell),
                                                       ward->cell)
                                                .death;
}

// The harm to wards that the unit would bar by standing on a cell.
static float shielding_at(const struct chooser *chooser, struct cell cell) {
    struct view *view = chooser->view;
    float saved = 0;
    for (const struct ward *ward = view->wards; ward < view->wards + view->ward_count; ward++) {
        const struct unit *friend = ward->exposure ? &ward->exposure->unit : NULL;
        if (!is_ward(ward, chooser->unit) && !(friend && cell_equal(cell, ward->cell)))
            saved += harm_spared(ward, threats_past(view->threats, ward->threats, friend,
                                                    ward->cell, chooser->index, cell));
    }
    return saved;
}

static const struct footing *footing_at(struct chooser *chooser, struct cell cell) {
    struct footing *footing = &chooser->footings[box_index(chooser->reach.box, cell)];
    if (footing->is_known)
        return footing;
    const struct view *view = chooser->view;
    const struct unit *unit = chooser->unit;
    struct cover cover = battle_cover(view->board, unit, cell);
    *footing = (struct footing){true, progress_to(&chooser->heading, cell),
                                .shielding = shielding_at(chooser, cell)};
    // Of cells that are otherwise alike, it takes the nearest.
    footing->approach =
        view->weights[W_ADVANCE] * view->pressure * view->boldness * footing->progress +
        view->weights[W_FOOTING] * ((float)cover.defense + (float)cover.avoid / 10) -
        view->weights[W_COMPANY] * distance_from_friends(chooser, cell) -
        pursuit_cost(&chooser->pursuit, cell) - 1e-4F * (float)reach_cost(&chooser->reach, cell);
    footing->objective = -lateness_at(&chooser->heading, cell) *
                         (chooser->heading.lateness.guards ? 1 : view->pressure);

    if (meets_side_goal(&view->mission, chooser->index, cell))
        footing->objective += SIDE_GOAL * view->weights[W_ADVANCE];
    if (view->board->rules->upkeep ||
        view->board->rules->terrain[grid_at(&view->board->map, cell)].heal)
        footing->regained =
            (float)(hp_after_regaining(
                        unit,
                        upkeep_at(view->mission.memory->work, view->board, unit, cell).regain) -
                    unit->hp) /
            (float)unit->def->max_hp;
    return footing;
}

static void rank(const struct chooser *chooser, struct action action, const float terms[TERMS]) {
    struct scored_action scored;
    score_begin(&scored, action, 0, place_of_weapon(chooser->unit, action));
    for (int term = 0; term < TERMS; term++)
        score_add(&scored, term_names[term], score_of(terms[term]));
    ranking_offer(chooser->ranking, &scored);
}

// Ties go by what is on the board, and not by the order of the units; then to the weapon in hand.
static bool comes_first(const struct battle *board, struct action a, struct action b) {
    if (!cell_equal(a.cell, b.cell) || a.target == NOBODY || b.target == NOBODY)
        return cell_compare(a.cell, b.cell) < 0;
    if (a.target == b.target && is_attack(a) && is_attack(b))
        return weapon_place(&board->units[a.unit], a.weapon) <
               weapon_place(&board->units[a.unit], b.weapon);
    return cell_compare(board->units[a.target].cell, board->units[b.target].cell) < 0;
}

// `ends_game` is the chance that the foes get no phase.
static void offer(struct chooser *chooser, struct action action, struct outlook outlook,
                  float terms[TERMS], float ends_game) {
    const struct view *view = chooser->view;
    const float *weights = view->weights;
    const struct footing *footing = footing_at(chooser, action.cell);
    float worth = view->worths[chooser->index] + view->stakes[chooser->index];
    if (wins_at(view->board, chooser->unit, action.cell) && action.kind == ACTION_WAIT)
        ends_game = 1;
    if (chooser->breach.exposure)
        outlook.death += view->weights[W_BREACH] * chooser->breach.chance *
                         fmaxf(outlook_at(chooser->breach.exposure, action.cell).death -
                                   outlook_at(&chooser->exposure, action.cell).death,
                               0);
    // Pressure makes a unit take a risk, but not go to a sure death.
    float dread = 1 + (view->pressure - 1) * fmaxf(outlook.death - SURE, 0) / (1 - SURE);
    terms[DANGER] =
        -(1 - ends_game) *
        (price_of_life(view, chooser->index) * outlook.death * dread +
         (view->wound_price * weights[W_LATER_HEALTH] + weights[W_DEEP_WOUND] * outlook.lost) *
             worth * outlook.lost);
    terms[RIPOSTE] = weights[W_COUNTER] * view->boldness * outlook.riposte;
    terms[HEALING] += weights[W_HEALING] * worth * footing->regained * (1 - outlook.death);
    terms[SHIELDING] += footing->shielding * (1 - outlook.death / 2);
    terms[APPROACH] = footing->approach + whim(view->config, view->board, action);
    terms[OBJECTIVE] += footing->objective + 2 * LOSS * ends_game;
    int64_t score = 0;
    for (int term = 0; term < TERMS; term++)
        score += score_of(terms[term]);
    if (chooser->ranking)
        rank(chooser, action, terms);
    if (action.kind == ACTION_WAIT && score > chooser->best_wait)
        chooser->best_wait = score;
    struct choice *best = &chooser->best;
    if (score > best->score ||
        (score == best->score && comes_first(view->board, action, best->action))) {
        best->action = action;
        best->score = score;
        bool is_restful = chooser->heading.approach.task == TASK_RETREAT &&
                          chooser->unit->hp < chooser->unit->def->max_hp;
        best->stirs = action.kind != ACTION_WAIT || footing->regained > 0 || ends_game > 0 ||
                      (footing->progress > 0 && !chooser->heading.makes_way &&
                       (is_restful || chooser->heading.approach.task >= TASK_FIGHT));
    }
    work_spend(view->mission.memory->work, 32);
}

// What it is worth that a foe dies which could otherwise win, or kill a ward other than the unit.
static float wards_relieved(const struct view *view, const struct unit *unit, int foe) {
    float saved = 0;
    for (const struct ward *ward = view->wards; ward < view->wards + view->ward_count; ward++) {
        for (uint64_t rest = is_ward(ward, unit) ? 0 : ward->threats; rest; rest &= rest - 1)
            if (view->threats->foes[first_bit(rest)].unit->def->number == foe)
                saved += harm_spared(ward, ward->threats ^ lowest_bit(rest));
    }
    return saved;
}

static void offer_attack(void *context, struct action action) {
    struct chooser *chooser = context;
    const struct view *view = chooser->view;
    const struct battle *board = view->board;
    const float *weights = view->weights;
    struct yield yield = weigh_deed(&chooser->judge, action);
    if (!yield.is_useful)
        return;
    float price = view->boldness * view->pressure * misjudgement(view->config, board, action);
    float terms[TERMS] = {
        [DAMAGE] = price * (weights[W_KILL] * yield.kills + (1 - weights[W_KILL]) * yield.damage),
        [COUNTER] = -view->wound_price * weights[W_OWN_HEALTH] *
                    (view->worths[chooser->index] + view->stakes[chooser->index]) * yield.taken /
                    (float)chooser->unit->def->max_hp,
        [STATUSES] = price * STATUS * yield.statuses};
    if (action.kind == ACTION_AREA) {
        offer(chooser, action, outlook_at(&chooser->exposure, action.cell), terms, 0);
        return;
    }
    const struct unit *target = &board->units[action.target];
    struct engagement engagement;
    engage(&engagement, board, action, action.target);
    float finish = chance_to_finish(
        view, action.target, chooser->index,
        &recall_losses(view->mission.memory, &engagement, chooser->judge.pair, NULL)->dealt);
    float by_others = weights[W_GANG_UP] * fmaxf(finish - yield.kill, 0);
    if (yield.death > 0.5F && finish < yield.death && view->mission.rounds_left != 1)
        return;
    float wins = death_wins(board, view->mission.side, target) ? view->alive[action.target] : 0;
    terms[FOLLOW_UP] =
        by_others * (price * weights[W_KILL] * view->worths[action.target] + wins * EARLY_WIN / 2);
    terms[DAMAGE] += price * weights[W_WEAR_DOWN] * view->worths[action.target] *
                     (yield.dealt / (float)target->hp - yield.dealt / (float)target->def->max_hp);
    terms[SHIELDING] = (yield.kill + by_others) *
                       wards_relieved(view, chooser->unit, action.target) *
                       (footing_at(chooser, action.cell)->shielding > 0 ? 0.1F : 1);
    float finished =
        view->stakes[chooser->index] > 0 || yield.kill >= 1 ? 0 : by_others / (1 - yield.kill);
    struct outlook outlook = outlook_after(&chooser->exposure, board, action, finished);
    terms[OBJECTIVE] =
        wins * yield.kill * (view->mission.rounds_left == 1 ? LOSS : EARLY_WIN * view->pressure);
    offer(chooser, action, outlook, terms, wins * yield.kill > 0.999F ? 1.0F : 0);
}

// How much less likely a friend is to die if it is healed.
static float rescue(const struct view *view, int friend, int hp) {
    struct cell cell = view->board->units[friend].cell;
    if (!threats_on(view->threats, cell))
        return 0;
    struct exposure exposure;
    expose(view, friend, &exposure);
    struct health healed = exposure.health;
    health_regain(&healed, hp);
    float after =
        outlook_from(&exposure, with_room(&exposure, threats_on(view->threats, cell), cell), cell,
                     &healed)
            .death;
    return (outlook_at(&exposure, cell).death - after) *
           (is_waiting(view->board, friend) ? 0.3F : 1);
}

static void offer_item(void *context, struct action action) {
    struct chooser *chooser = context;
    const struct view *view = chooser->view;
    struct yield yield = weigh_deed(&chooser->judge, action);
    if (!yield.is_useful)
        return;
    int heal = chooser->unit->def->items[action.item].heal;
    bool is_limited = chooser->unit->item_uses[action.item] > 0;
    float terms[TERMS] = {[HEALING] = view->weights[W_HEALING] * yield.healing *
                                          (1 + view->stakes[action.target]) -
                                      (is_limited ? 3 * ITEM_USE : 0),
                          [STATUSES] = STATUS * yield.statuses};
    struct health health = chooser->exposure.health;
    if (action.target == chooser->index)
        health_regain(&health, heal);
    else
        terms[SHIELDING] = price_of_life(view, action.target) * rescue(view, action.target, heal);
    uint64_t strikers =
        with_room(&chooser->exposure, threats_on(view->threats, action.cell), action.cell);
    offer(chooser, action, outlook_from(&chooser->exposure, strikers, action.cell, &health), terms,
          0);
}

static struct chooser *chooser_create(struct view *view, int unit, struct ranking *ranking) {
    struct work *work = view->mission.memory->work;
    struct chooser *chooser = NEW_ARRAY(work, struct chooser, 1);
    chooser->view = view;
    chooser->unit = &view->board->units[unit];
    chooser->index = unit;
    chooser->reach = reach_to_act(work, view->board, chooser->unit, AMONG_ALL);
    chooser->heading = (struct heading){&view->mission, chooser->unit, .reach = &chooser->reach};
    chooser->footings = NEW_ZEROED(work, struct footing, box_area(chooser->reach.box));
    chooser->best = (struct choice){wait_at(unit, chooser->unit->cell), .score = INT64_MIN};
    chooser->best_wait = INT64_MIN;
    chooser->ranking = ranking;
    chooser->pursuit = find_pursuit(&view->mission, unit);
    judge_begin(&chooser->judge, view->mission.memory->fights, view->board, view->worths);
    expose(view, unit, &chooser->exposure);
    chooser->breach = view->stakes[unit] > 0 && view->config.policy != POLICY_NOVICE
                          ? find_breach(view, unit)
                          : (struct breach){0};
    return chooser;
}

static void offer_deeds(struct chooser *chooser) {
    const struct view *view = chooser->view;
    struct work *work = view->mission.memory->work;
    if (!unit_may_act(chooser->unit))
        return;
    visit_attacks(work, view->board, chooser->index, &chooser->reach, offer_attack, chooser);
    visit_item_uses(work, view->board, chooser->index, &chooser->reach, offer_item, chooser);
}

static void offer_wait(struct chooser *chooser, struct cell cell) {
    offer(chooser, wait_at(chooser->index, cell), outlook_at(&chooser->exposure, cell),
          (float[TERMS]){0}, 0);
}

// A unit with a `goal` has one cell to wait on. It takes the goal itself before all else.
static void follow_orders(struct chooser *chooser) {
    const struct view *view = chooser->view;
    offer_wait(chooser,
               step_to_goal(view->mission.memory, view->board, chooser->index, &chooser->reach));
    if (!must_take_goal(chooser->unit, &chooser->reach))
        offer_deeds(chooser);
}

// Routes are the dearest thing to find, and hardly bear on a fight that is at hand.
static void choose_freely(struct chooser *chooser, int64_t to_beat) {
    const struct view *view = chooser->view;
    const struct unit *unit = chooser->unit;
    bool only_deeds = to_beat >= 0 && !unit->runner_for;
    int rest_within = view->pressure > 1                ? 0
                      : foes_are_coming(&view->mission) ? NEARBY_REST
                                                        : INT_MAX;
    if (only_deeds && !has_side_goal(&view->mission, chooser->index))
        chooser->heading.lateness = find_lateness(&view->mission, chooser->index, &chooser->reach);
    else
        chooser->heading = find_heading(&view->mission, chooser->index, &chooser->reach,
                                        view->threats, rest_within);
    offer_deeds(chooser);
    offer_wait(chooser, unit->cell);
    struct cell_list stops = waiting_cells(view->mission.memory->work, unit, &chooser->reach);
    for (int i = 0;
         i < stops.count && !(only_deeds && chooser->best.score - chooser->best_wait <= to_beat);
         i++)
        if (!cell_equal(stops.cells[i], unit->cell))
            offer_wait(chooser, stops.cells[i]);
}

struct choice choose_action(struct view *view, int unit, int64_t to_beat, struct ranking *ranking) {
    struct work *work = view->mission.memory->work;
    struct arena_mark mark = work_mark(work);
    struct chooser *chooser = chooser_create(view, unit, ranking);
    if (chooser->unit->has_goal)
        follow_orders(chooser);
    else
        choose_freely(chooser, to_beat);
    struct choice best = chooser->best;
    best.edge = must_take_goal(chooser->unit, &chooser->reach) ||
                        wins_at(view->board, chooser->unit, best.action.cell)
                    ? INT64_MAX
                    : best.score - chooser->best_wait;
    work_release(work, mark);
    return best;
}
