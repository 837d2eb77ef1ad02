#include "core/tactics/ai/search/worth.h"

#include <math.h>

#include "core/tactics/fight/traits.h"

static void appraise(const float *weights, struct member *member, float life_share, float offence,
                     float frailty) {
    const struct unit *unit = &member->unit;
    float worth = unit_worth(weights, unit, offence, frailty);
    member->life_value = worth * life_share;
    member->level_value =
        worth * (1 - life_share) * (float)member->health.step / (float)unit->def->max_hp;
}

// A camp's units in play, for each of its members.
static float head_count(const struct planning_group *group, enum camp camp) {
    const struct battle *board = &group->turn->board;
    int count = 0;
    for (const struct unit *unit = board->units; unit < board->units + board->unit_count; unit++)
        count +=
            unit_is_in_play(unit) && (unit->side == group->turn->mission.side) == (camp == OURS);
    return (float)max_int(count, 1) /
           (float)max_int(group->first[camp + 1] - group->first[camp], 1);
}

static bool has_healer(const struct planning_group *group) {
    bool any = false;
    for (int i = 0; i < group->first[THEIRS]; i++)
        any |= heals_others(&group->members[i].unit);
    return any;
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
    bool heals = has_healer(group);
    for (int i = 0; i < group->count; i++) {
        struct member *member = &group->members[i];
        const int *foes = &group->first[other_camp(member->camp)];
        float count = (float)max_int(foes[1] - foes[0], 1);
        // Formulas can make a unit harmless on open ground at full HP, and not elsewhere.
        member->can_hurt = member->range > 0 && (offences[i] > 0 || turn->battle->rules->formulas);
        // Wounds that can be healed cost less.
        appraise(turn->weights, member,
                 turn->weights[member->camp == OURS && heals ? W_HEALED_LIFE_SHARE : W_LIFE_SHARE],
                 offences[i] / count, frailties[i] / count);
        totals[member->camp] += member_value(member, &member->health);
    }
    group->lead = totals[THEIRS] > 0 ? totals[OURS] / totals[THEIRS] : 1;
    group->odds = group->lead * head_count(group, OURS) / head_count(group, THEIRS);
    float scale = group->scale = (float)group->first[THEIRS] / totals[OURS];
    for (struct member *member = group->members; member < group->members + group->count; member++) {
        float share = stake_in(&turn->mission, &member->unit);
        // A win that is put off may yet come, but a loss is final.
        member->stake = share * (member->camp == OURS || share < 0 ? LOSS
                                 : turn->mission.rounds_left > 0   ? GAME
                                                                   : EARLY_WIN);
        member->life_value = scale * member->life_value + member->stake;
        // Its HP is what keeps it alive in later turns.
        member->level_value = scale * member->level_value +
                              share * (float)member->health.step / (float)member->unit.def->max_hp;
    }
}
