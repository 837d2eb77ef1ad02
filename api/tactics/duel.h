// The weapon and the distance of a fight away from a map.
#pragma once

#include "api/tactics/duelist.h"

// An attack, with its weapon and distance given or implied. Refuses one that cannot be made.
struct engagement read_engagement(struct value use, struct value distance, int round,
                                  const struct duelist *attacker, const struct duelist *defender);
