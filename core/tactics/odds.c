#include "core/tactics/odds.h"

struct enumeration {
    const struct fight *fight;
    double chances[SIDES][BLOWS];
    struct ending *endings;
    int count;
};

static void record(struct enumeration *all, const struct fight_state *state, double probability) {
    for (int i = all->count - 1; i >= 0; i--) {
        struct ending *ending = &all->endings[i];
        if (ending->hp[ATTACKER] == state->hp[ATTACKER] &&
            ending->hp[DEFENDER] == state->hp[DEFENDER] &&
            ending->defender_uses == state->uses[DEFENDER]) {
            ending->probability += probability;
            return;
        }
    }
    all->endings[all->count++] = (struct ending){
        {state->hp[ATTACKER], state->hp[DEFENDER]}, state->uses[DEFENDER], probability};
}

static void branch(struct enumeration *all, struct fight_state state, double probability) {
    enum side side = fight_next_striker(all->fight, &state);
    if (side == SIDES) {
        record(all, &state, probability);
        return;
    }
    for (enum blow blow = BLOW_MISS; blow < BLOWS; blow++) {
        if (all->chances[side][blow] > 0) {
            struct fight_state after = state;
            fight_strike(all->fight, &after, blow);
            branch(all, after, probability * all->chances[side][blow]);
        }
    }
}

int fight_endings(const struct fight *fight, struct fight_state start,
                  struct ending endings[MOST_ENDINGS]) {
    struct enumeration all = {.fight = fight, .endings = endings};
    for (int side = 0; side < SIDES; side++) {
        const struct forecast *own = &fight->sides[side];
        all.chances[side][BLOW_MISS] = (double)(CERTAIN - own->hit_chance) / CERTAIN;
        all.chances[side][BLOW_HIT] = (double)(own->hit_chance * (100 - own->crit)) / MILLIONTHS;
        all.chances[side][BLOW_CRITICAL] = (double)(own->hit_chance * own->crit) / MILLIONTHS;
    }
    branch(&all, start, 1);
    return all.count;
}

int endings_against(const struct rules *rules, struct fighter attacker, struct fighter defender,
                    int distance, int hp, int uses, struct ending endings[MOST_ENDINGS]) {
    struct unit worn = *defender.unit;
    worn.hp = hp;
    worn.weapon.uses = uses;
    struct fight fight =
        fight_prepare(rules, attacker, (struct fighter){&worn, defender.cover}, distance);
    return fight_endings(&fight, fight.start, endings);
}

static int compare_hp(const void *first, const void *second) {
    const struct ending *a = first;
    const struct ending *b = second;
    return a->hp[ATTACKER] != b->hp[ATTACKER] ? a->hp[ATTACKER] - b->hp[ATTACKER]
                                              : a->hp[DEFENDER] - b->hp[DEFENDER];
}

struct odds fight_odds(struct work *work, const struct fight *fight) {
    struct ending endings[MOST_ENDINGS];
    int count = fight_endings(fight, fight->start, endings);
    qsort(endings, (size_t)count, sizeof *endings, compare_hp);
    struct ending *outcomes = NEW_ARRAY(work, struct ending, count);
    struct odds odds = {.outcomes = outcomes};
    for (int i = 0; i < count; i++) {
        if (i > 0 && compare_hp(&endings[i - 1], &endings[i]) == 0)
            outcomes[odds.count - 1].probability += endings[i].probability;
        else
            outcomes[odds.count++] = endings[i];
        odds.kill += endings[i].hp[DEFENDER] == 0 ? endings[i].probability : 0;
        odds.death += endings[i].hp[ATTACKER] == 0 ? endings[i].probability : 0;
    }
    work_spend(work, 32L * count);
    return odds;
}
