// A fight's real odds in four numbers, remembered so that the same fight is not worked out twice.
#pragma once

#include "core/tactics/fight/fighter.h"

struct fight_summary {
    float kill, death;
    float dealt, taken; // the HP that each side expects to lose, less any that it drains
    bool hurts;         // the defender may lose any at all
};

struct known_summary {
    uint64_t key;
    struct fight_summary summary;
};

// A cache of fixed size, in which a new fight may push out an old one.
struct summaries {
    struct work *work;
    const struct rules *rules;
    struct known_summary *slots;
    uint64_t mask;
};

struct summaries summaries_create(struct work *work, const struct battle *battle);

// All that the cache needs to know of a unit of the battle as it is now.
uint64_t unit_fingerprint(const struct battle *battle, int unit);

// `pair` is from pair_fingerprint.
struct fight_summary summarize(struct summaries *summaries, const struct engagement *engagement,
                               uint64_t pair);

static inline uint64_t pair_fingerprint(uint64_t attacker, uint64_t defender) {
    return attacker * 0x9e3779b97f4a7c15U + defender;
}

enum risk { ANY_RISK, FAIR_RISK }; // fair: the attacker is likely to live, or likelier to kill

// Whether a weapon could take HP from a foe where that stands, from some distance.
bool can_hurt_with(struct summaries *summaries, const struct battle *battle, int unit, int weapon,
                   int foe, enum risk risk);

// The same with any of its weapons.
bool can_hurt(struct summaries *summaries, const struct battle *battle, int unit, int foe,
              enum risk risk);
