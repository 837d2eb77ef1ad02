#include "core/tactics/ai/search/worth.h"

#include <math.h>

#include "core/tactics/fight/traits.h"

float damage_share(struct turn_context *turn, int striker, int victim) {
    struct unit units[ROLES] = {turn->board.units[striker], turn->board.units[victim]};
    uint64_t pair = (uint64_t)striker << 16 | (uint64_t)victim;
    for (int role = 0; role < ROLES; role++) {
        units[role].hp = units[role].max_hp;
        pair = scramble(pair) + arms_hash(turn->board.rules, &units[role]);
    }
    float most = 0;
    for (int weapon = 0; weapon < units[ATTACKER].weapon_count; weapon++) {
        if (!unit_can_target(&units[ATTACKER], weapon, &units[DEFENDER]))
            continue;
        struct engagement engagement = {{{.unit = &units[ATTACKER]}, {.unit = &units[DEFENDER]}},
                                        weapon,
                                        units[ATTACKER].weapons[weapon].max_range,
                                        false};
        most = fmaxf(most, summarize(&turn->memory->summaries, &engagement, pair).dealt);
    }
    return most / (float)units[DEFENDER].max_hp;
}

static bool chooses_its_distance(const struct unit *unit) {
    int shortest = INT32_MAX;
    for (int i = 0; i < unit->weapon_count; i++)
        shortest = unit->uses[i] != 0 ? min_int(shortest, unit->weapons[i].min_range) : shortest;
    return unit_longest_range(unit) > shortest;
}

static bool heals_others(const struct unit *unit) {
    bool heals = false;
    for (int i = 0; i < unit->item_count; i++)
        heals |= unit->item_uses[i] != 0 && unit->items[i].max_range > 0;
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
        worth * (1 - weights[W_LIFE_SHARE]) * (float)member->health.step / (float)unit->max_hp;
}

// A unit whose death would end the game is worth that, shared with the others who must die too.
static float stake_in(const struct turn_context *turn, const struct member *member) {
    const struct battle *board = &turn->board;
    uint64_t against =
        member->unit.target_of & (member->camp == OURS ? ~turn->objectives : turn->objectives);
    if (member->camp == THEIRS && must_spare(board, turn->side, &board->units[member->index]))
        return -GAME;
    float stake = 0;
    for (; against; against &= against - 1) {
        int targets = 0;
        for (int i = 0; i < board->unit_count; i++)
            targets +=
                unit_is_alive(&board->units[i]) && board->units[i].target_of & against & -against;
        stake = fmaxf(stake, GAME / (float)max_int(targets * targets, 1));
        work_spend(turn->work, board->unit_count);
    }
    // So, in part, is the only one who can reach the goal.
    int runners = 0;
    for (int i = 0; member->unit.runner_for && i < board->unit_count; i++)
        runners +=
            unit_is_alive(&board->units[i]) && board->units[i].runner_for & member->unit.runner_for;
    return runners == 1 ? fmaxf(stake, GAME / 4) : stake;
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
        member->stake = stake_in(turn, member);
        member->life_value = scale * member->life_value + member->stake;
        // Its HP is what keeps it alive in later turns.
        member->level_value = scale * member->level_value + member->stake / GAME *
                                                                (float)member->health.step /
                                                                (float)member->unit.max_hp;
    }
}
