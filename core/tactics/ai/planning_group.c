#include "core/tactics/ai/skirmish.h"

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

struct campaign campaign_begin(struct work *work, const struct battle *battle,
                               const bool *waiting) {
    int first = 0;
    while (!waiting[first])
        first++;
    enum team team = battle->units[first].team;
    struct campaign campaign = {.work = work, .battle = battle, .team = team, .opening = true};
    campaign.field = field_create(work, battle, team);
    campaign.foe_distances = NEW_ARRAY(work, int, battle->unit_count);
    campaign.units = NEW_ARRAY(work, struct unit, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        campaign.units[i] = *unit;
        campaign.foe_distances[i] = waiting[i] ? foe_distance(work, battle, unit) : 0;
        if (waiting[i] && !campaign.approach[unit->type])
            campaign.approach[unit->type] = approach_costs(work, battle, team, unit->type);
        if (!waiting[i] && unit->team == team && unit_is_alive(unit))
            campaign.opening = false;
    }
    return campaign;
}

static int foremost(const struct campaign *campaign, const bool *waiting) {
    const int *distances = campaign->foe_distances;
    int best = NOBODY;
    for (int i = 0; i < campaign->battle->unit_count; i++)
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

static void enlist(struct skirmish *skirmish, int index, enum camp camp) {
    struct campaign *campaign = skirmish->campaign;
    const struct unit *unit = &campaign->units[index];
    struct member *member = &skirmish->members[skirmish->count++];
    *member = (struct member){.index = index, .camp = camp, .unit = *unit};
    member->reach = field_reach(&campaign->field, unit->type, unit->move, unit->cell);
    member->volleys =
        NEW_ZEROED(campaign->work, const struct volley **, campaign->battle->rules->terrain_count);
    health_start(&member->health, unit->hp);
}

// Adds the living units of a camp that are nearest to the movers; if `among` is given, only those.
static void enlist_nearest(struct skirmish *skirmish, enum camp camp, const bool *among, int most) {
    struct campaign *campaign = skirmish->campaign;
    struct ranking ranking =
        ranking_create(campaign->work, most, sizeof(struct recruit), compare_recruits);
    for (int i = 0; i < campaign->battle->unit_count; i++) {
        const struct unit *unit = &campaign->units[i];
        if (!unit_is_alive(unit) || (among && !among[i]) ||
            teams_are_foes(campaign->team, unit->team) != (camp == THEIRS))
            continue;
        struct recruit recruit = {INT_MAX, i};
        for (int mover = 0; mover < skirmish->movers; mover++)
            recruit.distance = min_int(
                recruit.distance, cell_distance(unit->cell, skirmish->members[mover].unit.cell));
        if (recruit.distance > 0)
            ranking_offer(&ranking, &recruit);
        work_spend(campaign->work, MOST_MOVERS);
    }
    const struct recruit *recruits = ranking_finish(&ranking);
    for (int i = 0; i < ranking.count; i++)
        enlist(skirmish, recruits[i].index, camp);
}

// The share of a victim's full HP that one attack takes, on open ground.
static float bite(const struct rules *rules, const struct unit *striker,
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
static void appraise(struct skirmish *skirmish, struct member *member) {
    const struct rules *rules = skirmish->campaign->battle->rules;
    const struct unit *unit = &member->unit;
    const int *foes = &skirmish->first[other_camp(member->camp)];
    float offence = 0;
    float frailty = 0;
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        offence += bite(rules, unit, &skirmish->members[foe].unit);
        frailty += bite(rules, &skirmish->members[foe].unit, unit);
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
static void set_prices(struct skirmish *skirmish) {
    float totals[CAMPS] = {0};
    for (struct member *member = skirmish->members; member < skirmish->members + skirmish->count;
         member++) {
        appraise(skirmish, member);
        totals[member->camp] += member_value(member, &member->health);
    }
    skirmish->lead = totals[THEIRS] > 0 ? totals[OURS] / totals[THEIRS] : 1;
    float scale = (float)skirmish->first[THEIRS] / totals[OURS];
    for (int i = 0; i < skirmish->count; i++) {
        skirmish->members[i].life_value *= scale;
        skirmish->members[i].level_value *= scale;
    }
}

struct skirmish *skirmish_gather(struct campaign *campaign, const bool *waiting) {
    struct skirmish *skirmish = NEW_ARRAY(campaign->work, struct skirmish, 1);

    skirmish->campaign = campaign;
    skirmish->count = skirmish->first[OURS] = 0;
    enlist(skirmish, foremost(campaign, waiting), OURS);
    skirmish->movers = 1;
    enlist_nearest(skirmish, OURS, waiting, MOST_MOVERS - 1);
    skirmish->movers = skirmish->count;
    enlist_nearest(skirmish, OURS, NULL, MOST_IN_CAMP - skirmish->count);
    skirmish->first[THEIRS] = skirmish->count;
    enlist_nearest(skirmish, THEIRS, NULL, MOST_IN_CAMP);
    skirmish->first[CAMPS] = skirmish->count;
    set_prices(skirmish);

    return skirmish;
}

const struct volley *skirmish_make_volley(struct skirmish *skirmish, int striker, int victim,
                                          int terrain) {
    struct work *work = skirmish->campaign->work;
    const struct rules *rules = skirmish->campaign->battle->rules;
    struct member *member = &skirmish->members[victim];
    if (!member->volleys[terrain])
        member->volleys[terrain] = NEW_ZEROED(work, const struct volley *, skirmish->count);
    struct volley *volley = NEW_ARRAY(work, struct volley, 1);
    *volley = volley_prepare(
        rules, &skirmish->members[striker].unit,
        (struct fighter){&member->unit, rules_cover(rules, terrain, member->unit.type)});
    work_spend(work, 64);
    return member->volleys[terrain][striker] = volley;
}
