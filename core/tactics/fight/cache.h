// A cache of fights' odds, by fight_key. Its size is fixed, so a new fight may evict an old one.
// The cache never changes an answer.
#pragma once

#include "core/tactics/fight/odds.h"
#include "core/tactics/fight/traits.h"

// A fight's real odds in a few numbers.
struct fight_summary {
    double kill, death;
    float dealt, taken; // the HP that each side expects to lose, less any that it drains
    bool hurts;         // the defender may lose some HP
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

// For the fights of one battle, between about so many pairs of its units.
struct fight_cache *fight_cache_create(struct work *work, int pairs);

// `pair` is from pair_fingerprint.
struct fight_summary summarize(struct fight_cache *cache, const struct engagement *engagement,
                               uint64_t pair);

// The result is valid until the next call. Scratch memory is left for the caller to release.
const struct fight_results *fight_results(struct fight_cache *cache,
                                          const struct engagement *engagement);

// The chance that the other side survives and is given a status by `role`.
double chance_to_inflict(const struct fight_results *results, enum role role, int status);
