// The odds of fights that have been met before, by their keys. It has a fixed size, so a new fight
// may push out an old one, and it never changes an answer.
#pragma once

#include "core/tactics/fight/odds.h"
#include "core/tactics/fight/traits.h"

// A fight's real odds in a few numbers.
struct fight_summary {
    double kill, death;
    float dealt, taken; // the HP that each side expects to lose, less any that it drains
    bool hurts;         // the defender may lose any at all
    bool inflicts;      // either side may be given a status
};

// All that a fight can leave behind.
struct fight_results {
    int held; // the defender's weapon
    uint32_t inflicts[ROLES];
    uint8_t chances[ROLES][MOST_STATUSES];
    struct endings endings; // in every detail
};

struct fight_cache {
    struct work *work;
    struct known_fight *slots;
    uint64_t mask;
    char *store; // of results, which are all dropped when it is full
    size_t stored, room;
    unsigned hits;
};

// For the fights of one battle.
struct fight_cache *fight_cache_create(struct work *work, const struct battle *battle);

// `pair` is from pair_fingerprint.
struct fight_summary summarize(struct fight_cache *cache, const struct engagement *engagement,
                               uint64_t pair);

// Good until the cache is next asked for results. Scratch memory is left for the caller to release.
const struct fight_results *fight_results(struct fight_cache *cache,
                                          const struct engagement *engagement);

// The chance that a side gives a status to the other, which lives.
double chance_to_inflict(const struct fight_results *results, enum role role, int status);
