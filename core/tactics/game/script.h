// What a level scripts: units that wake and arrive, and triggers.
#pragma once

#include "core/tactics/game/state.h"

// As a round begins.
void wake_and_arrive(struct game *game);

// As a unit's phase begins.
void heed_alert(struct game *game, int unit);

// Whether those of a trigger's conditions hold that are not about who has just acted.
bool trigger_is_ripe(const struct battle *battle, const struct trigger *trigger);

// Whether all of them hold. `actor` has just acted, and is taken to stand on `cell`; or
// it is NOBODY.
bool trigger_holds(const struct battle *battle, const struct trigger *trigger, int actor,
                   struct cell cell);

// Looks at the triggers again and again until none fires, and says whether any did.
bool fire_triggers(struct game *game, int actor);
