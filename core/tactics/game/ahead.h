// The foes of a unit as they will be when their next phase begins, if everyone waits until then.
#pragma once

#include "core/tactics/game/game.h"

// A game in which nobody wins and no action fires a trigger, to look ahead in.
struct game game_to_look_ahead(struct work *work, const struct battle *battle);

// Ends the phase in hand, and goes on to the start of the next one of a foe of the unit. False if
// the unit's own comes first, or it is off the board. The game must not be at the unit's own next.
bool next_foe_phase(struct game *game, int unit);

// One board, as it will be when the first of those phases begins, with each foe as it will be at
// its own. A foe with no phase before the unit's next is left idle. Each shakes off every status
// that it has any chance to.
struct battle foes_ahead(struct work *work, const struct battle *battle, int unit);

// Whether anything but HP can change in a unit before the foes act, if everyone waits.
bool may_change_ahead(const struct battle *battle);

// Whether a unit has a status that it may roll to shake off.
bool may_recover(const struct unit *unit);

typedef void foe_visitor(void *context, struct battle *board, int foe);

// Plays an action from `start`, and visits each foe that may attack on the board of its next phase:
// once, or once for each way that its rolls can fall.
void visit_foes_ahead(struct game *game, const struct battle *start, struct action action,
                      foe_visitor *visit, void *context);
