#include "core/tactics/ai/rehearsal.h"

#include <math.h>
#include <string.h>

static const float LIKELY = 0.5F;

void rehearsal_begin(struct rehearsal *rehearsal, struct skirmish *skirmish) {
    rehearsal->skirmish = skirmish;
    rehearsal->field = &skirmish->campaign->field;
    for (int i = 0; i < skirmish->count; i++) {
        const struct member *member = &skirmish->members[i];
        rehearsal->healths[i] = member->health;
        rehearsal->fought[i] = false;
        rehearsal_place(rehearsal, i, member->unit.cell);
    }
    for (int i = skirmish->movers; i < skirmish->first[THEIRS]; i++) {
        rehearsal->stops[i] = NEW_ZEROED(skirmish->campaign->work, struct stop, 1);
        rehearsal->stops[i]->cell = rehearsal->cells[i];
    }
}

void rehearsal_rewind(struct rehearsal *rehearsal) {
    const struct skirmish *skirmish = rehearsal->skirmish;
    for (int i = 0; i < skirmish->count; i++)
        rehearsal_lift(rehearsal, i);
    for (int i = 0; i < skirmish->count; i++) {
        const struct health *start = &skirmish->members[i].health;
        rehearsal_place(rehearsal, i, skirmish->members[i].unit.cell);
        if (rehearsal->fought[i]) {
            rehearsal->fought[i] = false;
            rehearsal->healths[i].mean = start->mean;
            memcpy(rehearsal->healths[i].above, start->above, MOST_LEVELS * sizeof(float));
        }
    }
}

static bool try_move(struct rehearsal *rehearsal, int mover, struct cell to) {
    struct journey journey = member_journey(&rehearsal->skirmish->members[mover]);
    rehearsal_lift(rehearsal, mover);
    bool can =
        field_is_free(rehearsal->field, to) && field_can_arrive(rehearsal->field, &journey, to);
    rehearsal_place(rehearsal, mover, can ? to : rehearsal->cells[mover]);
    return can;
}

bool rehearse_moves(struct rehearsal *rehearsal, struct scheme *scheme) {
    uint8_t *sequence = scheme->sequence;
    int movers = rehearsal->skirmish->movers;
    for (int mover = 0; mover < movers; mover++)
        rehearsal->stops[mover] = scheme->options[mover]->stop;
    for (int done = 0; done < movers; done++) {
        int next = done;
        while (!try_move(rehearsal, sequence[next], rehearsal->stops[sequence[next]]->cell))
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

void rehearse_fight(struct rehearsal *rehearsal, int attacker, int defender, float losses[CAMPS]) {
    struct skirmish *skirmish = rehearsal->skirmish;
    const struct member *own = &skirmish->members[attacker];
    const struct member *foe = &skirmish->members[defender];
    struct health *healths = rehearsal->healths;
    const struct cell *cells = rehearsal->cells;
    float own_value = member_value(own, &healths[attacker]);
    float foe_value = member_value(foe, &healths[defender]);
    bool answers = unit_can_strike(&foe->unit, cell_distance(cells[attacker], cells[defender]));
    health_fight(&healths[attacker], skirmish_volley(skirmish, attacker, defender, cells[defender]),
                 &healths[defender],
                 answers ? skirmish_volley(skirmish, defender, attacker, cells[attacker]) : NULL);
    rehearsal->fought[attacker] = rehearsal->fought[defender] = true;
    losses[own->camp] += own_value - member_value(own, &healths[attacker]);
    losses[foe->camp] += foe_value - member_value(foe, &healths[defender]);
    if (health_alive(&healths[attacker]) < LIKELY)
        rehearsal_lift(rehearsal, attacker);
    if (health_alive(&healths[defender]) < LIKELY)
        rehearsal_lift(rehearsal, defender);
}

void rehearse_attacks(struct rehearsal *rehearsal, const struct scheme *scheme,
                      float losses[CAMPS]) {
    for (int i = 0; i < rehearsal->skirmish->movers; i++) {
        int mover = scheme->sequence[i];
        if (scheme->options[mover]->target != NOBODY)
            rehearse_fight(rehearsal, mover, scheme->options[mover]->target, losses);
    }
}

void rehearsal_commit(struct rehearsal *rehearsal, struct scheme *scheme) {
    const struct skirmish *skirmish = rehearsal->skirmish;
    float losses[CAMPS] = {0};
    rehearse_moves(rehearsal, scheme);
    rehearse_attacks(rehearsal, scheme, losses);
    for (int i = 0; i < skirmish->count; i++) {
        const struct health *health = &rehearsal->healths[i];
        struct unit *unit = &skirmish->campaign->units[skirmish->members[i].index];
        float levels = rehearsal->on_field[i] ? health->mean / health_alive(health) : 0;
        unit->hp = min_int(unit->hp, (int)lroundf(levels) * hp_per_level(unit->hp));
        unit->cell = rehearsal->cells[i];
        // The plan must be legal if nobody dies.
        rehearsal_place(rehearsal, i, unit->cell);
    }
}
