#include "core/tactics/ai/classic.h"

#include "core/base/ranking.h"
#include "core/tactics/fight/forecast.h"
#include "core/tactics/game/actions.h"

static const int64_t POINT = MILLIONTHS;
static const int64_t TENTH = MILLIONTHS / 10;

// A foe, and how far its move and weapon could carry on open ground.
struct threat_radius {
    struct cell cell;
    int distance;
};

struct scorer {
    struct work *work;
    const struct battle *battle;
    int unit;
    struct reach reach;
    struct threat_radius *foes;
    int foe_count;
    int *exposure; // for each cell of the reach, the foes whose radius has it; -1 if no attack does
    struct ranking ranking;
};

static struct threat_radius radius_of(const struct scorer *scorer, const struct unit *foe) {
    int range = unit_is_stopped(foe, ACTING) ? 0 : unit_longest_range(foe);
    return (struct threat_radius){
        foe->cell, range > 0 ? unit_move(scorer->work, scorer->battle, foe) + range : -1};
}

static inline int count_within(enum grid_kind grid, const struct threat_radius *foes, int count,
                               struct cell cell) {
    int within = 0;
    for (int i = 0; i < count; i++)
        within += foes[i].distance >= grid_distance(grid, foes[i].cell, cell);
    return within;
}

static int exposure_at(struct scorer *scorer, struct cell cell) {
    int *known = &scorer->exposure[box_index(scorer->reach.box, cell)];
    if (*known < 0) {
        *known = count_within(scorer->reach.grid, scorer->foes, scorer->foe_count, cell);
        work_spend(scorer->work, scorer->foe_count);
    }
    return *known;
}

// To the nearest millionth. The margin keeps the noise of summing dice from deciding a half.
static int64_t rounded(double millionths) {
    return (int64_t)(millionths + 0.50001);
}

static void offer_attack(void *context, struct action action) {
    struct scorer *scorer = context;
    if (action.kind == ACTION_AREA)
        return;
    const struct battle *battle = scorer->battle;
    const struct unit *unit = &battle->units[scorer->unit];
    struct engagement engagement;
    engage(&engagement, battle, action, action.target);
    struct arena_mark mark = work_mark(scorer->work);
    struct fight fight;
    fight_prepare(&fight, scorer->work, &engagement);
    struct forecast own = fight_forecast(&fight, ATTACKER);
    struct forecast counter = fight_forecast(&fight, DEFENDER);
    if (battle->rules->formulas)
        work_release(scorer->work, mark);
    struct cover cover = engagement.fighters[ATTACKER].cover;
    int64_t damage = rounded(own.expected_damage);
    struct threat_radius target = radius_of(scorer, &battle->units[action.target]);
    int others = exposure_at(scorer, action.cell) -
                 count_within(scorer->reach.grid, &target, 1, action.cell);

    struct scored_action scored;
    score_begin(&scored, action, reach_cost(&scorer->reach, action.cell),
                weapon_place(unit, action.weapon));
    score_add(&scored, "kill", own.expected_kill ? 1000 * POINT : 0);
    score_add(&scored, "damage", 10 * damage);
    score_add(&scored, "accuracy", 5 * TENTH * own.hit);
    score_add(&scored, "counter",
              -8 * rounded(counter.expected_damage) - (counter.expected_kill ? 500 * POINT : 0));
    score_add(&scored, "terrain", 15 * POINT * cover.defense + 3 * TENTH * cover.avoid);
    score_add(&scored, "exposure", -20 * POINT * others);
    score_add(&scored, "caution", 10 * unit->hp < 3 * unit->def->max_hp ? -5 * damage : 0);
    ranking_offer(&scorer->ranking, &scored);
    work_spend(scorer->work, 16);
}

static void offer_wait(struct scorer *scorer, struct cell cell, const struct unit *nearest_foe) {
    const struct battle *battle = scorer->battle;
    struct cover cover = battle_cover(battle, &battle->units[scorer->unit], cell);
    int closeness =
        nearest_foe ? max_int(0, 30 - battle_distance(battle, cell, nearest_foe->cell)) : 0;
    int64_t terrain = 10 * POINT * cover.defense + 2 * TENTH * cover.avoid;
    const struct scored_action *last = scorer->ranking.last;
    if (last && last->score > terrain + POINT * closeness)
        return;
    struct scored_action scored;
    score_begin(&scored, wait_at(scorer->unit, cell), reach_cost(&scorer->reach, cell), 0);
    score_add(&scored, "terrain", terrain);
    score_add(&scored, "approach", POINT * closeness);
    ranking_offer(&scorer->ranking, &scored);
}

struct action_list classic_actions(struct work *work, const struct battle *battle, int unit,
                                   int top) {
    const struct unit *own = &battle->units[unit];
    struct scorer scorer = {.work = work, .battle = battle, .unit = unit};
    scorer.ranking = ranking_create(work, top, sizeof(struct scored_action), score_compare);
    struct arena_mark scratch = work_mark(work);
    scorer.reach = reach_to_act(work, battle, own, AMONG_ALL);
    scorer.exposure = NEW_UNSET(work, int, box_area(scorer.reach.box));
    scorer.foes = NEW_ARRAY(work, struct threat_radius, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_opposes(own, &battle->units[i]))
            scorer.foes[scorer.foe_count++] = radius_of(&scorer, &battle->units[i]);

    const struct unit *nearest = NULL;
    int least = INT32_MAX;

    for (int target = 0; target < battle->unit_count; target++) {
        const struct unit *foe = &battle->units[target];
        if (!unit_opposes(own, foe))
            continue;
        int distance = battle_distance(battle, own->cell, foe->cell);
        nearest = distance < least ? foe : nearest;
        least = min_int(least, distance);
    }
    if (unit_may_act(own))
        visit_attacks(work, battle, unit, &scorer.reach, offer_attack, &scorer);

    struct cell_list stops = waiting_cells(work, own, &scorer.reach);
    for (int i = 0; i < stops.count; i++)
        if (scorer.exposure[box_index(scorer.reach.box, stops.cells[i])] < 0)
            offer_wait(&scorer, stops.cells[i], nearest);
    work_spend(work, battle->unit_count + 8L * stops.count);

    work_release(work, scratch);
    const struct scored_action *actions = ranking_finish(&scorer.ranking);
    return (struct action_list){actions, scorer.ranking.count};
}
