#include "core/tactics/kill/pooled.h"

#include <string.h>

enum { ACTOR_SPENT = 7 }; // a kind of signature

struct pooled_bound pooled_bound_create(struct move_lists *lists) {
    const struct position *position = lists->position;
    struct pooled_bound pool = {
        lists, .attacks = NEW_ZEROED(position->work, struct kill_moves, position->actor_count)};
    table_reset(&pool.chances, position->work, 2, 1, 0);
    for (int actor = 0; actor < position->actor_count; actor++)
        if (position->actors[actor].can_hit_target)
            pool.attacks[actor] = conceivable_attacks(lists, actor);
    return pool;
}

double pooled_chance_after(struct pooled_bound *pool, int actor, const struct kill_attack *attack) {
    struct position *position = pool->lists->position;
    const struct transition *transition = transition_now(pool->lists, attack);
    int state = position->states[attack->foe];
    position->actors[actor].done = true;
    position->attackers_left--;
    double chance = 0;
    for (const struct outcome *end = transition->outcomes;
         end < transition->outcomes + transition->count; end++) {
        position_set_state(position, attack->foe, end->state);
        chance += end->probability * pooled_chance(pool);
    }
    position_set_state(position, attack->foe, state);
    position->attackers_left++;
    position->actors[actor].done = false;
    return chance;
}

double pooled_chance(struct pooled_bound *pool) {
    struct position *position = pool->lists->position;
    if (position->targets_left == 0 || position->attackers_left > MOST_POOLED)
        return 1;
    if (position->attackers_left < position->targets_left)
        return 0;
    // The actors that can hit a target come first.
    struct signature key = position->keys.targets;
    uint64_t spent = 0;
    for (int actor = 0; actor < position->actor_count && position->actors[actor].can_hit_target;
         actor++) {
        spent = spent << 1 | position->actors[actor].done;
        if (actor % 48 == 47) {
            key = signature_sum(key,
                                signature_of(ACTOR_SPENT, spent << 8 | (uint64_t)(actor / 48 + 1)));
            spent = 0;
        }
    }
    key = signature_sum(key, signature_of(ACTOR_SPENT, spent << 8));
    work_spend(position->work, 8 + position->actor_count);
    const uint64_t *known = table_find(&pool->chances, key.words);
    double best = 0;
    if (known)
        return *(const double *)memcpy(&best, known, sizeof best);
    for (int actor = 0; actor < position->actor_count && best < 1; actor++) {
        struct kill_moves moves =
            position->actors[actor].done ? (struct kill_moves){0} : pool->attacks[actor];
        for (int i = 0; i < moves.count; i++) {
            if (position->states[moves.items[i].attack->foe] == STATE_DEAD)
                continue;
            double chance = pooled_chance_after(pool, actor, moves.items[i].attack);
            best = chance > best ? chance : best;
        }
    }
    memcpy(table_add(&pool->chances, key.words), &best, sizeof best);
    return best;
}
