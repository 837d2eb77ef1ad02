#include "core/tactics/ai/lookahead.h"

#include <math.h>
#include <string.h>

static const float LIKELY = 0.5F;

void lookahead_begin(struct lookahead *lookahead, struct planning_group *group) {
    lookahead->group = group;
    lookahead->occupancy = &group->turn->occupancy;
    for (int i = 0; i < group->count; i++) {
        const struct member *member = &group->members[i];
        lookahead->healths[i] = member->health;
        lookahead->fought[i] = false;
        lookahead_place(lookahead, i, member->unit.cell);
    }
    for (int i = group->movers; i < group->first[THEIRS]; i++) {
        lookahead->stops[i] = NEW_ZEROED(group->turn->work, struct stop, 1);
        lookahead->stops[i]->cell = lookahead->cells[i];
    }
}

void lookahead_rewind(struct lookahead *lookahead) {
    const struct planning_group *group = lookahead->group;
    for (int i = 0; i < group->count; i++)
        lookahead_lift(lookahead, i);
    for (int i = 0; i < group->count; i++) {
        const struct health *start = &group->members[i].health;
        lookahead_place(lookahead, i, group->members[i].unit.cell);
        if (lookahead->fought[i]) {
            lookahead->fought[i] = false;
            lookahead->healths[i].mean = start->mean;
            memcpy(lookahead->healths[i].above, start->above, MOST_LEVELS * sizeof(float));
        }
    }
}

static bool try_move(struct lookahead *lookahead, int mover, struct cell to) {
    struct journey journey = member_journey(&lookahead->group->members[mover]);
    lookahead_lift(lookahead, mover);
    bool can = occupancy_is_free(lookahead->occupancy, to) &&
               occupancy_can_arrive(lookahead->occupancy, &journey, to);
    lookahead_place(lookahead, mover, can ? to : lookahead->cells[mover]);
    return can;
}

bool lookahead_moves(struct lookahead *lookahead, struct candidate_plan *plan) {
    uint8_t *sequence = plan->sequence;
    int movers = lookahead->group->movers;
    for (int mover = 0; mover < movers; mover++)
        lookahead->stops[mover] = plan->options[mover]->stop;
    for (int done = 0; done < movers; done++) {
        int next = done;
        while (!try_move(lookahead, sequence[next], lookahead->stops[sequence[next]]->cell))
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

void lookahead_fight(struct lookahead *lookahead, int attacker, int defender, float losses[CAMPS]) {
    struct planning_group *group = lookahead->group;
    const struct member *own = &group->members[attacker];
    const struct member *foe = &group->members[defender];
    struct health *healths = lookahead->healths;
    const struct cell *cells = lookahead->cells;
    float own_value = member_value(own, &healths[attacker]);
    float foe_value = member_value(foe, &healths[defender]);
    bool answers = unit_can_strike(&foe->unit, cell_distance(cells[attacker], cells[defender]));
    health_fight(&healths[attacker], group_volley(group, attacker, defender, cells[defender]),
                 &healths[defender],
                 answers ? group_volley(group, defender, attacker, cells[attacker]) : NULL);
    lookahead->fought[attacker] = lookahead->fought[defender] = true;
    losses[own->camp] += own_value - member_value(own, &healths[attacker]);
    losses[foe->camp] += foe_value - member_value(foe, &healths[defender]);
    if (health_alive(&healths[attacker]) < LIKELY)
        lookahead_lift(lookahead, attacker);
    if (health_alive(&healths[defender]) < LIKELY)
        lookahead_lift(lookahead, defender);
}

void lookahead_attacks(struct lookahead *lookahead, const struct candidate_plan *plan,
                       float losses[CAMPS]) {
    for (int i = 0; i < lookahead->group->movers; i++) {
        int mover = plan->sequence[i];
        if (plan->options[mover]->target != NOBODY)
            lookahead_fight(lookahead, mover, plan->options[mover]->target, losses);
    }
}

void lookahead_commit(struct lookahead *lookahead, struct candidate_plan *plan) {
    const struct planning_group *group = lookahead->group;
    float losses[CAMPS] = {0};
    lookahead_moves(lookahead, plan);
    lookahead_attacks(lookahead, plan, losses);
    for (int i = 0; i < group->count; i++) {
        const struct health *health = &lookahead->healths[i];
        struct unit *unit = &group->turn->units[group->members[i].index];
        float levels = lookahead->on_board[i] ? health->mean / health_alive(health) : 0;
        unit->hp = min_int(unit->hp, (int)lroundf(levels) * hp_per_level(unit->hp));
        unit->cell = lookahead->cells[i];
        // The plan must be legal if nobody dies.
        lookahead_place(lookahead, i, unit->cell);
    }
}
