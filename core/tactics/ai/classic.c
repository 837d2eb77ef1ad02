#include "core/tactics/ai/classic.h"

#include "core/base/ranking.h"
#include "core/tactics/fight.h"
#include "core/tactics/range.h"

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
    int *exposure; // for each cell of the reach, the foes that loom over it; -1 if it has no attack
    struct ranking ranking;
};

static bool looms_over(struct threat_radius foe, struct cell cell) {
    return foe.distance >= cell_distance(foe.cell, cell);
}

static struct threat_radius as_threat_radius(const struct unit *foe) {
    return (struct threat_radius){foe->cell,
                                  unit_is_armed(foe) ? foe->move + foe->weapon.max_range : -1};
}

static int exposure_at(struct scorer *scorer, struct cell cell) {
    int *known = &scorer->exposure[box_index(scorer->reach.box, cell)];
    if (*known < 0) {
        int count = 0;
        for (int i = 0; i < scorer->foe_count; i++)
            count += looms_over(scorer->foes[i], cell);
        *known = count;
        work_spend(scorer->work, scorer->foe_count);
    }
    return *known;
}

static void offer_attack(struct scorer *scorer, struct cell cell, int target) {
    const struct battle *battle = scorer->battle;
    const struct unit *unit = &battle->units[scorer->unit];
    struct fight fight = fight_on_map(battle, scorer->unit, cell, target);
    struct cover cover = battle_cover(battle, unit, cell);
    int64_t damage = fight_expected_damage(&fight, ATTACKER);
    int others =
        exposure_at(scorer, cell) - looms_over(as_threat_radius(&battle->units[target]), cell);

    struct scored_action action = {
        .cell = cell, .target = target, .path_cost = reach_cost(&scorer->reach, cell)};
    action_add_term(&action, "kill", fight_expected_kill(&fight, ATTACKER) ? 1000 * POINT : 0);
    action_add_term(&action, "damage", 10 * damage);
    action_add_term(&action, "accuracy", 5 * TENTH * fight.sides[ATTACKER].hit);
    action_add_term(&action, "counter",
                    -8 * fight_expected_damage(&fight, DEFENDER) -
                        (fight_expected_kill(&fight, DEFENDER) ? 500 * POINT : 0));
    action_add_term(&action, "terrain", 15 * POINT * cover.defense + 3 * TENTH * cover.avoid);
    action_add_term(&action, "exposure", -20 * POINT * others);
    action_add_term(&action, "caution", 10 * unit->hp < 3 * unit->max_hp ? -5 * damage : 0);
    ranking_offer(&scorer->ranking, &action);
    work_spend(scorer->work, 32);
}

static void offer_wait(struct scorer *scorer, struct cell cell, const struct unit *nearest_foe) {
    struct cover cover = battle_cover(scorer->battle, &scorer->battle->units[scorer->unit], cell);
    int closeness = nearest_foe ? max_int(0, 30 - cell_distance(cell, nearest_foe->cell)) : 0;
    struct scored_action action = {
        .cell = cell, .target = NOBODY, .path_cost = reach_cost(&scorer->reach, cell)};
    action_add_term(&action, "terrain", 10 * POINT * cover.defense + 2 * TENTH * cover.avoid);
    action_add_term(&action, "approach", POINT * closeness);
    ranking_offer(&scorer->ranking, &action);
    work_spend(scorer->work, 8);
}

struct action_list classic_actions(struct work *work, const struct battle *battle, int unit,
                                   int top) {
    const struct unit *own = &battle->units[unit];
    struct scorer scorer = {.work = work, .battle = battle, .unit = unit};
    scorer.ranking = ranking_create(work, top, sizeof(struct scored_action), action_compare);
    struct arena_mark scratch = work_mark(work);
    scorer.reach = reach_find(work, battle, unit, AMONG_FRIENDS);
    scorer.exposure = NEW_UNSET(work, int, box_area(scorer.reach.box));
    scorer.foes = NEW_ARRAY(work, struct threat_radius, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_opposes(own, &battle->units[i]))
            scorer.foes[scorer.foe_count++] = as_threat_radius(&battle->units[i]);

    const struct unit *nearest = NULL;
    for (int target = 0; target < battle->unit_count; target++) {
        const struct unit *foe = &battle->units[target];
        if (!unit_opposes(own, foe))
            continue;
        if (!nearest ||
            cell_distance(own->cell, foe->cell) < cell_distance(own->cell, nearest->cell))
            nearest = foe;
        struct cell_list posts = attack_origins(work, own, &scorer.reach, foe->cell);
        for (int i = 0; i < posts.count; i++)
            offer_attack(&scorer, posts.cells[i], target);
    }
    work_spend(work, battle->unit_count);

    struct cell_list stops = reach_stops(work, &scorer.reach);
    for (int i = 0; i < stops.count; i++)
        if (scorer.exposure[box_index(scorer.reach.box, stops.cells[i])] < 0)
            offer_wait(&scorer, stops.cells[i], nearest);

    work_release(work, scratch);
    const struct scored_action *actions = ranking_finish(&scorer.ranking);
    return (struct action_list){actions, scorer.ranking.count};
}
