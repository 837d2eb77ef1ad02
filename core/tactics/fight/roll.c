#include "core/tactics/fight/roll.h"

#include "core/base/random.h"

static struct strike roll_strike(const struct fight *fight, enum role role,
                                 const struct fight_state *state, struct random random) {
    struct aim aim = fight_aim(fight, role, state);
    int chance = random_below(&random, MILLIONTHS);
    enum blow blow = chance < aim.critical ? BLOW_CRITICAL
                     : chance < aim.lands  ? BLOW_HIT
                                           : BLOW_MISS;
    const struct dice *dice = fight->sides[role].dice;
    int roll = 0;
    for (int die = 0; dice && die < dice->count; die++)
        roll += random_between(&random, 1, dice->faces);
    return fight_blow(fight, role, state, blow, roll);
}

void fight_roll(const struct fight *fight, uint64_t seed, struct rolled_fight *result) {
    struct fight_state *state = &result->end;
    uint64_t made[ROLES] = {0, MOST_STRIKES};
    *state = fight->start;
    for (result->count = 0; !fight_is_over(fight, state); result->count++) {
        enum role role = fight_striker(fight, state->next);
        struct strike strike =
            roll_strike(fight, role, state, (struct random){scramble(seed + made[role]++)});
        const struct fight_state before = *state;
        fight_strike(fight, state, strike);
        ASSERT(result->count < MOST_STRIKES);
        result->strikes[result->count] = (struct rolled_strike){
            (uint8_t)role, (uint8_t)strike.blow,
            (int16_t)(before.hp[other_role(role)] - state->hp[other_role(role)]),
            (int16_t)(state->hp[role] - before.hp[role])};
    }
}
