#include "core/tactics/ai/search/worth.h"

#include <math.h>

#include "core/tactics/fight/traits.h"

static void appraise(const float *weights, struct member *member, float offence, float frailty) {
    const struct unit *unit = &member->unit;
    float worth = unit_worth(weights, unit, offence, frailty);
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
            float share = damage_share(turn->memory->fights, &turn->board, group->members[i].index,
                                       group->members[foe].index);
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
