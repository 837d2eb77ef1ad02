#include "core/tactics/ai/careful/lapses.h"

#include "core/tactics/fight/traits.h"

static const float OVERLOOKED = 0.4F; // of the foes that are not at hand
static const float MISJUDGED = 0.6F;  // the most, either way
static const float GOOD_ENOUGH = 0.05F, GOOD_ENOUGH_DEED = 0.2F;

enum lapse { OVERLOOKING, MISJUDGING, SETTLING };

// From 0 to 1.
static float draw(struct ai_config config, const struct battle *battle, enum lapse lapse, int unit,
                  uint64_t about) {
    uint64_t dice = hash_on(
        hash_on(config.seed + (uint64_t)battle->round, battle->units[unit].def->dice_seed + lapse),
        about);
    return (float)(scramble(dice) >> 40) / (1 << 24);
}

// It watches its leader more closely, and never forgets a foe that is close.
bool overlooks(struct ai_config config, const struct battle *battle, int unit, int foe) {
    if (config.policy != POLICY_NOVICE)
        return false;
    const struct unit *own = &battle->units[unit];
    const struct unit *other = &battle->units[foe];
    return battle_distance(battle, own->cell, other->cell) > 2 &&
           draw(config, battle, OVERLOOKING, unit, other->def->dice_seed) <
               (own->def->target_of ? OVERLOOKED / 2 : OVERLOOKED);
}

float misjudgement(struct ai_config config, const struct battle *battle, struct action action) {
    if (config.policy != POLICY_NOVICE || action.target == NOBODY)
        return 1;
    uint64_t about = battle->units[action.target].def->dice_seed + (uint64_t)action.weapon;
    return 1 + MISJUDGED * (2 * draw(config, battle, MISJUDGING, action.unit, about) - 1);
}

float whim(struct ai_config config, const struct battle *battle, struct action action) {
    if (config.policy != POLICY_NOVICE)
        return 0;
    float size = is_attack(action) ? GOOD_ENOUGH_DEED : GOOD_ENOUGH;
    return size *
           draw(config, battle, SETTLING, action.unit,
                (uint64_t)grid_index(&battle->map, action.cell) * 16 + (uint64_t)action.weapon);
}
