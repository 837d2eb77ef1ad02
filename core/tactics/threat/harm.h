// What an attack does to the unit, as a distribution: the HP that it takes, and whether the foe
// dies and so frees its cell. For the foes, more damage is better, and so is such a death.
#pragma once

#include "core/tactics/fight/odds.h"

struct harm {
    int damage; // no more than the unit's HP
    int foe_dies;
    double probability;
};

struct harms {
    const struct harm *items; // all different, by damage and then death
    int count;
    const double *at_least; // for each damage from 0 to the unit's HP, the chance of that or more
};

// Gathers distributions, and gives one that is at least as good for the foes as each of them. The
// envelope of a single distribution is that distribution.
struct envelope {
    struct work *work;
    int hp, count;
    double *chances;             // of the one being added: by damage, then death
    double *tails[2], *any_tail; // the highest so far: if the foe lives, dies, or either
};

struct envelope envelope_create(struct work *work, int hp);
void envelope_clear(struct envelope *envelope);

// `before` is the unit's HP as that fight began.
void envelope_add_endings(struct envelope *envelope, struct endings endings, int before);
void envelope_add_harms(struct envelope *envelope, const struct harms *harms);

struct harms envelope_harms(const struct envelope *envelope);

// Whether `a` stochastically dominates `b`: any damage or more is at least as likely.
bool harms_cover(const struct harms *a, const struct harms *b);

// Equal but for rounding. Harms that are equal nearly always have the same hash.
bool harms_equal(const struct harms *a, const struct harms *b);
uint64_t harms_hash(const struct harms *harms);
