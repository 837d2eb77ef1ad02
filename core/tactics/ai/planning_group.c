#include "core/tactics/ai/planning_group.h"

#include <limits.h>
#include <math.h>

#include "core/base/ranking.h"
#include "core/tactics/ai/approach.h"
#include "core/tactics/ai/weights.h"

static int foe_distance(struct work *work, const struct battle *battle, const struct unit *unit) {
    int least = INT_MAX;
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_opposes(unit, &battle->units[i]))
            least = min_int(least, cell_distance(unit->cell, battle->units[i].cell));
    work_spend(work, battle->unit_count);
    return least;
}

struct turn_context turn_context_create(struct work *work, const struct battle *battle,
                                        const bool *waiting) {
    int first = 0;
    while (!waiting[first])
        first++;
    enum team team = battle->units[first].team;
    struct turn_context turn = {.work = work, .battle = battle, .team = team, .opening = true};
    turn.occupancy = occupancy_create(work, battle, team);
    turn.foe_distances = NEW_ARRAY(work, int, battle->unit_count);
    turn.units = NEW_ARRAY(work, struct unit, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        turn.units[i] = *unit;
        turn.foe_distances[i] = waiting[i] ? foe_distance(work, battle, unit) : 0;
        if (waiting[i] && !turn.approach[unit->type])
            turn.approach[unit->type] = approach_costs(work, battle, team, unit->type);
        if (!waiting[i] && unit->team == team && unit_is_alive(unit))
            turn.opening = false;
    }
    return turn;
}

static int foremost(const struct turn_context *turn, const bool *waiting) {
    const int *distances = turn->foe_distances;
    int best = NOBODY;
    for (int i = 0; i < turn->battle->unit_count; i++)
        if (waiting[i] && (best == NOBODY || distances[i] < distances[best]))
            best = i;
    return best;
}

struct recruit {
    int distance, index;
};

static int compare_recruits(const void *first, const void *second) {
    const struct recruit *a = first;
    const struct recruit *b = second;
    return a->distance != b->distance ? a->distance - b->distance : a->index - b->index;
}

static void enlist(struct planning_group *group, int index, enum camp camp) {
    struct turn_context *turn = group->turn;
    const struct unit *unit = &turn->units[index];
    struct member *member = &group->members[group->count++];
    *member = (struct member){.index = index, .camp = camp, .unit = *unit};
    member->reach = occupancy_reach(&turn->occupancy, unit->type, unit->move, unit->cell);
    member->volleys = NEW_ZEROED(turn->work, const struct damage_distribution **,
                                 turn->battle->rules->terrain_count);
    health_start(&member->health, unit->hp);
}

// Adds the living units of a camp that are nearest to the movers; if `among` is given, only those.
static void enlist_nearest(struct planning_group *group, enum camp camp, const bool *among,
                           int most) {
    struct turn_context *turn = group->turn;
    struct ranking ranking =
        ranking_create(turn->work, most, sizeof(struct recruit), compare_recruits);
    for (int i = 0; i < turn->battle->unit_count; i++) {
        const struct unit *unit = &turn->units[i];
        if (!unit_is_alive(unit) || (among && !among[i]) ||
            teams_are_foes(turn->team, unit->team) != (camp == THEIRS))
            continue;
        struct recruit recruit = {INT_MAX, i};
        for (int mover = 0; mover < group->movers; mover++)
            recruit.distance = min_int(recruit.distance,
                                       cell_distance(unit->cell, group->members[mover].unit.cell));
        if (recruit.distance > 0)
            ranking_offer(&ranking, &recruit);
        work_spend(turn->work, MOST_MOVERS);
    }
    const struct recruit *recruits = ranking_finish(&ranking);
    for (int i = 0; i < ranking.count; i++)
        enlist(group, recruits[i].index, camp);
}

// The share of a victim's full HP that one attack takes, on open ground.
static float damage_share(const struct rules *rules, const struct unit *striker,
                          const struct unit *victim) {
    if (!unit_is_armed(striker))
        return 0;
    struct fight fight = fight_prepare(rules, (struct fighter){.unit = striker},
                                       (struct fighter){.unit = victim}, 0);
    float damage = (float)fight_expected_damage(&fight, ATTACKER) / MILLIONTHS;
    return damage < (float)victim->max_hp ? damage / (float)victim->max_hp : 1;
}

// By Lanchester's square law, a unit adds to its side the root of its offence times its staying
// power. Both are measured against the foes that it faces.
static void appraise(struct planning_group *group, struct member *member) {
    const struct rules *rules = group->turn->battle->rules;
    const struct unit *unit = &member->unit;
    const int *foes = &group->first[other_camp(member->camp)];
    float offence = 0;
    float frailty = 0;
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        offence += damage_share(rules, unit, &group->members[foe].unit);
        frailty += damage_share(rules, &group->members[foe].unit, unit);
    }
    float count = (float)max_int(foes[1] - foes[0], 1);
    float worth = sqrtf((offence / count + OFFENCE_FLOOR) / (frailty / count + FRAILTY_FLOOR));
    if (unit->weapon.max_range > unit->weapon.min_range)
        worth *= 1 + RANGE_WORTH;
    member->can_hurt = offence > 0;
    member->life_value = worth * LIFE_SHARE;
    member->level_value =
        worth * (1 - LIFE_SHARE) * (float)hp_per_level(unit->hp) / (float)unit->max_hp;
}

// Values are scaled so that our average member has 1.
static void set_prices(struct planning_group *group) {
    float totals[CAMPS] = {0};
    for (struct member *member = group->members; member < group->members + group->count; member++) {
        appraise(group, member);
        totals[member->camp] += member_value(member, &member->health);
    }
    group->lead = totals[THEIRS] > 0 ? totals[OURS] / totals[THEIRS] : 1;
    float scale = (float)group->first[THEIRS] / totals[OURS];
    for (int i = 0; i < group->count; i++) {
        group->members[i].life_value *= scale;
        group->members[i].level_value *= scale;
    }
}

struct planning_group *group_gather(struct turn_context *turn, const bool *waiting) {
    struct planning_group *group = NEW_ARRAY(turn->work, struct planning_group, 1);

    group->turn = turn;
    group->count = group->first[OURS] = 0;
    enlist(group, foremost(turn, waiting), OURS);
    group->movers = 1;
    enlist_nearest(group, OURS, waiting, MOST_MOVERS - 1);
    group->movers = group->count;
    enlist_nearest(group, OURS, NULL, MOST_IN_CAMP - group->count);
    group->first[THEIRS] = group->count;
    enlist_nearest(group, THEIRS, NULL, MOST_IN_CAMP);
    group->first[CAMPS] = group->count;
    set_prices(group);

    return group;
}

const struct damage_distribution *group_make_volley(struct planning_group *group, int striker,
                                                    int victim, int terrain) {
    struct work *work = group->turn->work;
    const struct rules *rules = group->turn->battle->rules;
    struct member *member = &group->members[victim];
    if (!member->volleys[terrain])
        member->volleys[terrain] =
            NEW_ZEROED(work, const struct damage_distribution *, group->count);
    struct damage_distribution *volley = NEW_ARRAY(work, struct damage_distribution, 1);
    *volley = volley_prepare(
        rules, &group->members[striker].unit,
        (struct fighter){&member->unit, rules_cover(rules, terrain, member->unit.type)});
    work_spend(work, 64);
    return member->volleys[terrain][striker] = volley;
}
