#include "core/tactics/ai/search/worth.h"

#include <math.h>

#include "core/tactics/fight/traits.h"

static void appraise(const struct mission *mission, struct member *member, float offence,
                     float frailty) {
    const struct unit *unit = &member->unit;
    float worth = unit_worth(mission, unit, offence, frailty);
    float life_share = mission->weights[W_LIFE_SHARE];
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
        appraise(&turn->mission, member, offences[i] / count, frailties[i] / count);
        totals[member->camp] += member_value(member, &member->health);
    }
    group->lead = totals[THEIRS] > 0 ? totals[OURS] / totals[THEIRS] : 1;
    group->odds = group->lead * head_count(group, OURS) / head_count(group, THEIRS);
    float scale = (float)group->first[THEIRS] / totals[OURS];
    for (struct member *member = group->members; member < group->members + group->count; member++) {
        float share = stake_in(&turn->mission, &member->unit);
        float priority = priority_of(&turn->mission, &member->unit);
        // A win that is put off may yet come, but a loss is final.
        member->stake = share * (member->camp == OURS || share < 0 ? LOSS
                                 : turn->mission.rounds_left > 0   ? GAME
                                                                   : EARLY_WIN);
        member->life_value = priority * scale * member->life_value + member->stake;
        // Its HP is what keeps it alive in later turns.
        member->level_value = priority * scale * member->level_value +
                              share * (float)member->health.step / (float)member->unit.def->max_hp;
    }
}
