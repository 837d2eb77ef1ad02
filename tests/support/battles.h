// Seeded random units, rules and battles, on the test's work. They use every feature of the rules.
#pragma once

#include "core/base/random.h"
#include "core/tactics/battle.h"

// A preset half of the time, else one with every setting drawn at random.
const struct rules *random_rules(struct random *random);

// Alive, and with no team or cell yet. One in ten is unarmed.
struct unit random_unit(struct random *random);

// Unit 0 is a living player and unit 1 a living enemy. The others are of any team, and a few are
// dead. There must be more cells than units.
struct battle random_battle(struct random *random, const struct rules *rules, int width, int height,
                            int unit_count);
