#include "core/tactics/ai/search/worth.h"

#include <math.h>

#include "core/tactics/fight/traits.h"

float damage_share(struct turn_context *turn, int striker, int victim) {
    struct unit units[ROLES] = {turn->board.units[striker], turn->board.units[victim]};
    for (int role = 0; role < ROLES; role++)
        units[role].hp = units[role].def->max_hp;
    uint64_t pair = pair_fingerprint(&units[ATTACKER], &units[DEFENDER]);
    float most = 0;
    for (int weapon = 0; weapon < units[ATTACKER].def->weapon_count; weapon++) {
        if (!unit_can_target(&units[ATTACKER], weapon, &units[DEFENDER]))
            continue;
        struct engagement engagement;
        imagine_attack(&engagement, &turn->board, &units[ATTACKER], weapon, &units[DEFENDER]);
        for (int role = 0; role < ROLES; role++) {
            engagement.fighters[role].cover = (struct cover){0};
            engagement.fighters[role].terrain = PLAIN;
        }
        most = fmaxf(most, summarize(turn->memory->fights, &engagement, pair).dealt);
    }
    return most / (float)units[DEFENDER].def->max_hp;
}

static bool chooses_its_distance(const struct unit *unit) {
    int shortest = INT32_MAX;
    for (int i = 0; i < unit->def->weapon_count; i++)
        shortest =
            unit->uses[i] != 0 ? min_int(shortest, unit->def->weapons[i].min_range) : shortest;
    return unit_longest_range(unit) > shortest;
}

static bool heals_others(const struct unit *unit) {
    bool heals = false;
    for (int i = 0; i < unit->def->item_count; i++)
        heals |= unit->item_uses[i] != 0 && unit->def->items[i].max_range > 0;
    return heals;
}

// By Lanchester's square law, a unit adds to its side the root of its offence times its staying
// power. Both are measured against the foes that it faces.
static void appraise(const float *weights, struct member *member, float offence, float frailty) {
    const struct unit *unit = &member->unit;
    offence = heals_others(unit) ? fmaxf(offence, HEALER) : offence;
    float worth =
        sqrtf((offence + weights[W_OFFENCE_FLOOR]) / (frailty + weights[W_FRAILTY_FLOOR]));
    if (chooses_its_distance(unit))
        worth *= 1 + weights[W_RANGE_WORTH];
    member->life_value = worth * weights[W_LIFE_SHARE];
    member->level_value =
        worth * (1 - weights[W_LIFE_SHARE]) * (float)member->health.step / (float)unit->def->max_hp;
}

void set_worths(struct planning_group *group) {
    struct turn_context *turn = group->turn;
    float offences[MOST_MEMBERS] = {0};
    float frailties[MOST_MEMBERS] = {0};
    for (int i = 0; i < group->count; i++) {
        const int *foes = &group->first[other_camp(group->members[i].camp)];
        for (int foe = foes[0]; foe < foes[1]; foe++) {
            float share = damage_share(turn, group->members[i].index, group->members[foe].index);
            offences[i] += share;
            frailties[foe] += share;
        }
    }
    float totals[CAMPS] = {0};
    for (int i = 0; i < group->count; i++) {
        struct member *member = &group->members[i];
        const int *foes = &group->first[other_camp(member->camp)];
        float count = (float)max_int(foes[1] - foes[0], 1);
        // Formulas can make a unit harmless on open ground at full HP, and not elsewhere.
        member->can_hurt = member->range > 0 && (offences[i] > 0 || turn->battle->rules->formulas);
        appraise(turn->weights, member, offences[i] / count, frailties[i] / count);
        totals[member->camp] += member_value(member, &member->health);
    }
    group->lead = totals[THEIRS] > 0 ? totals[OURS] / totals[THEIRS] : 1;
    float scale = group->scale = (float)group->first[THEIRS] / totals[OURS];
    for (struct member *member = group->members; member < group->members + group->count; member++) {
        member->stake = GAME * stake_in(&turn->mission, &member->unit);
        member->life_value = scale * member->life_value + member->stake;
        // Its HP is what keeps it alive in later turns.
        member->level_value = scale * member->level_value + member->stake / GAME *
                                                                (float)member->health.step /
                                                                (float)member->unit.def->max_hp;
    }
}
