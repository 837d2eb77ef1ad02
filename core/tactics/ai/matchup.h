// What one unit could do to another, wherever the two may meet.
#pragma once

#include "core/tactics/fight/cache.h"

// An attack at the weapon's longest range, with each on its own ground and nobody else near. The
// two may be changed copies of the battle's units.
void imagine_attack(struct engagement *engagement, const struct battle *battle,
                    const struct unit *attacker, int weapon, const struct unit *defender);

// The one of those that takes most HP; all zeros if it has none.
struct fight_summary best_attack(struct fight_cache *fights, const struct battle *battle,
                                 const struct unit *attacker, const struct unit *defender);

// Whether an attack may take HP, or give a status that the foe has not got.
static inline bool does_harm(struct fight_summary odds, const struct weapon *weapon,
                             const struct unit *foe) {
    return odds.hurts || (odds.inflicts && weapon->inflicts & ~foe->statuses);
}

enum risk { ANY_RISK, FAIR_RISK }; // fair: the attacker is likely to live, or likelier to kill

// Whether a weapon could harm a foe where that stands, from some distance.
bool can_hurt_with(struct fight_cache *fights, const struct battle *battle, int unit, int weapon,
                   int foe, enum risk risk);

// The same with any of its weapons.
bool can_hurt(struct fight_cache *fights, const struct battle *battle, int unit, int foe,
              enum risk risk);

// The share of a victim's HP that one unit's best attack takes, both unhurt and on open ground.
float damage_share(struct fight_cache *fights, const struct battle *battle, int striker,
                   int victim);

bool heals_others(const struct unit *unit);
