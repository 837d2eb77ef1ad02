#include "core/tactics/ai/search/lookahead.h"

#include "core/tactics/area.h"
#include <math.h>
#include <string.h>

static const float LIKELY = 0.5F;

int list_actions(const struct planning_group *group, const struct candidate_plan *plan,
                 struct action actions[MOST_MOVERS]) {
    for (int i = 0; i < group->movers; i++)
        actions[i] = option_action(group, plan->sequence[i], plan->options[plan->sequence[i]]);
    return group->movers;
}

void lookahead_begin(struct lookahead *lookahead, struct planning_group *group) {
    lookahead->group = group;
    lookahead->board = &group->turn->board;
    for (int i = 0; i < group->count; i++) {
        const struct member *member = &group->members[i];
        lookahead->healths[i] = member->health;
        lookahead->changed[i] = false;
        lookahead_place(lookahead, i, member->unit.cell);
    }
    for (int i = group->movers; i < group->first[THEIRS]; i++)
        lookahead->stops[i] = stop_create(group, lookahead->cells[i]);
}

void lookahead_rewind(struct lookahead *lookahead) {
    const struct planning_group *group = lookahead->group;
    for (int i = 0; i < group->count; i++)
        lookahead_lift(lookahead, i);
    for (int i = 0; i < group->count; i++) {
        const struct health *start = &group->members[i].health;
        lookahead_place(lookahead, i, group->members[i].unit.cell);
        if (lookahead->changed[i]) {
            lookahead->changed[i] = false;
            lookahead->healths[i].mean = start->mean;
            memcpy(lookahead->healths[i].above, start->above, MOST_LEVELS * sizeof(float));
        }
    }
}

// The friend must be where the option expects it, and not healed already.
static bool can_heal(const struct lookahead *lookahead, int mover, const struct option *option,
                     unsigned healed) {
    int target = option->target;
    return !(healed >> target & 1) &&
           (target == mover ||
            cell_equal(lookahead->cells[target], lookahead->group->members[target].unit.cell));
}

static bool try_move(struct lookahead *lookahead, int mover, const struct option *option,
                     unsigned *healed) {
    if (option->item != NO_ITEM && !can_heal(lookahead, mover, option, *healed))
        return false;
    struct cell to = option->stop->cell;
    lookahead_lift(lookahead, mover);
    bool can = lookahead_can_go(lookahead, mover, &lookahead->group->members[mover].reach, to);
    lookahead_place(lookahead, mover, can ? to : lookahead->cells[mover]);
    *healed |= can && option->item != NO_ITEM ? 1U << option->target : 0;
    return can;
}

bool lookahead_moves(struct lookahead *lookahead, struct candidate_plan *plan) {
    uint8_t *sequence = plan->sequence;
    int movers = lookahead->group->movers;
    unsigned healed = 0;
    for (int mover = 0; mover < movers; mover++)
        lookahead->stops[mover] = plan->options[mover]->stop;
    for (int done = 0; done < movers; done++) {
        int next = done;
        while (!try_move(lookahead, sequence[next], plan->options[sequence[next]], &healed))
            if (++next == movers)
                return false;
        for (; next > done; next--) {
            uint8_t mover = sequence[next];
            sequence[next] = sequence[next - 1];
            sequence[next - 1] = mover;
        }
    }
    return true;
}

void lookahead_fight(struct lookahead *lookahead, struct known_attack *attack,
                     float losses[CAMPS]) {
    struct planning_group *group = lookahead->group;
    struct health *healths = lookahead->healths;
    const int *fighters = attack->members;
    float before[ROLES];
    for (int role = 0; role < ROLES; role++)
        before[role] = member_value(&group->members[fighters[role]], &healths[fighters[role]]);
    health_fight(&healths[fighters[ATTACKER]], &healths[fighters[DEFENDER]],
                 losses_at(group, attack, healths));
    for (int role = 0; role < ROLES; role++) {
        const struct member *member = &group->members[fighters[role]];
        lookahead->changed[fighters[role]] = true;
        losses[member->camp] += before[role] - member_value(member, &healths[fighters[role]]);
        if (health_alive(&healths[fighters[role]]) < LIKELY)
            lookahead_lift(lookahead, fighters[role]);
    }
}

void lookahead_splash(struct lookahead *lookahead, const struct known_attack *attack,
                      struct cell aim, bool blind, float losses[CAMPS]) {
    struct planning_group *group = lookahead->group;
    const struct weapon *weapon = attack_weapon(&attack->engagement);
    int attacker = attack->members[ATTACKER];
    const struct member *own = &group->members[attacker];
    for (int i = 0; weapon->area.size && i < group->count; i++)
        if (i != attack->members[DEFENDER] && lookahead->on_board[i] &&
            (blind || group->members[i].camp != own->camp) &&
            area_covers(lookahead->board, weapon, lookahead->cells[attacker], aim,
                        lookahead->cells[i]) &&
            !area_spares(&own->unit, attack->engagement.weapon, &group->members[i].unit))
            lookahead_fight(lookahead,
                            find_attack(group, attacker, attack->engagement.weapon,
                                        lookahead->cells[attacker], i, lookahead->cells[i]),
                            losses);
}

static float regain(struct lookahead *lookahead, int member, int hp) {
    struct health *health = &lookahead->healths[member];
    float before = health->mean;
    health_regain(health, hp);
    lookahead->changed[member] = true;
    return lookahead->group->members[member].level_value * (health->mean - before);
}

float lookahead_deeds(struct lookahead *lookahead, const struct candidate_plan *plan,
                      float losses[CAMPS]) {
    float healed = 0;
    for (int i = 0; i < lookahead->group->movers; i++) {
        const struct unit *unit = &lookahead->group->members[plan->sequence[i]].unit;
        const struct option *option = plan->options[plan->sequence[i]];
        healed += option->statuses;
        if (option->attack) {
            lookahead_splash(lookahead, option->attack, option->aim, true, losses);
            lookahead_fight(lookahead, option->attack, losses);
        } else if (option->item != NO_ITEM) {
            healed += regain(lookahead, option->target, unit->def->items[option->item].heal) -
                      (unit->item_uses[option->item] > 0 ? ITEM_USE : 0);
        }
    }
    return healed;
}

float lookahead_regain(struct lookahead *lookahead, enum camp camp) {
    const struct planning_group *group = lookahead->group;
    float value = 0;
    for (int i = group->first[camp]; group->has_regain && i < group->first[camp + 1]; i++) {
        int hp = upkeep_at(group->turn->work, lookahead->board, &group->members[i].unit,
                           lookahead->cells[i])
                     .regain;
        value += hp != 0 ? regain(lookahead, i, hp) : 0;
    }
    return value;
}

float lookahead_kill_chance(struct lookahead *lookahead, struct candidate_plan *plan,
                            const bool *targets) {
    const struct planning_group *group = lookahead->group;
    lookahead_moves(lookahead, plan);
    lookahead_deeds(lookahead, plan, (float[CAMPS]){0});
    float chance = 1;
    int outside = 0; // the group
    for (int i = 0; i < lookahead->board->unit_count; i++)
        outside += targets[i];
    for (int i = 0; i < group->count; i++) {
        outside -= targets[group->members[i].index];
        chance *= targets[group->members[i].index] ? 1 - health_alive(&lookahead->healths[i]) : 1;
    }
    lookahead_rewind(lookahead);
    return outside > 0 ? 0 : chance;
}

void lookahead_commit(struct lookahead *lookahead, struct candidate_plan *plan) {
    const struct planning_group *group = lookahead->group;
    float losses[CAMPS] = {0};
    lookahead_moves(lookahead, plan);
    lookahead_deeds(lookahead, plan, losses);
    for (int i = 0; i < group->count; i++) {
        const struct health *health = &lookahead->healths[i];
        struct unit *unit = &lookahead->board->units[group->members[i].index];
        float levels = lookahead->on_board[i] ? health->mean / health_alive(health) : 0;
        if (lookahead->changed[i])
            unit->hp = min_int(unit->def->max_hp, (int)lroundf(levels) * health->step);
        unit->cell = lookahead->cells[i];
        // The plan must be legal if nobody dies.
        lookahead_place(lookahead, i, unit->cell);
    }
}
