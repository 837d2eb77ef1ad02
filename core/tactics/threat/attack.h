// One way for a foe to attack the unit. Ways that cannot differ in effect are the same attack.
//
// Damage on a tile is "additive" if no fight there depends on the unit's HP, heals it or can break
// its weapon. Then what an attack does is the same whatever came before it.
#pragma once

#include "core/base/table.h"
#include "core/tactics/threat/harm.h"

struct foe_attack {
    int number; // from 1, in the order made
    bool additive;
    struct harms harms; // exact if additive; else a bound for any condition of the unit
    struct engagement engagement;
    int wear; // the most uses that it can cost the unit
};

// A cell from which a foe can strike the unit with one of its weapons.
struct origin {
    int foe, weapon;
    struct cell cell;
    struct foe_fight *fight;
    const struct foe_attack *attack;
};

// The attacks on the unit in one state.
struct attack_cache {
    struct unit unit;
    uint32_t inflictable; // statuses that the unit may be given, and that affect a fight
    struct table by_key, by_effect;
    struct envelope envelope;
    int count;
};

struct attack_cache *attack_cache_create(struct work *work, const struct battle *battle, int unit);

// The defender must be the cache's own unit. `pair` is from pair_fingerprint.
struct foe_fight *know_fight(struct attack_cache *cache, const struct engagement *engagement,
                             uint64_t pair);

// Fills in the attacks of a tile's origins, which come foe by foe. Drops the harmless origins, and
// returns the number left.
int choose_attacks(struct attack_cache *cache, struct origin *origins, int count);

// Whether attack `a` is at least as good for the foes as `b`, leaving aside the cell that it takes.
static inline bool attack_covers(const struct foe_attack *a, const struct foe_attack *b) {
    return a == b || (a->additive && harms_cover(&a->harms, &b->harms));
}

static inline bool starts_foe(const struct origin *origins, int index) {
    return index == 0 || origins[index].foe != origins[index - 1].foe;
}
