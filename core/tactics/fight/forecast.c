#include "core/tactics/fight/forecast.h"

#include <limits.h>

struct forecast fight_forecast(const struct fight *fight, enum role role) {
    const struct fight_side *side = &fight->sides[role];
    const struct fight_state *start = &fight->start;
    if (role == DEFENDER && side->rounds == 0)
        return (struct forecast){0};
    struct aim aim = fight_aim(fight, role, start);
    struct forecast forecast = {.hit = side->values[FORMULA_HIT],
                                .crit = side->values[FORMULA_CRIT],
                                .hit_chance = aim.lands / 100,
                                .damage = INT_MAX};
    bool rolls =
        side->dice && (side->reads[FORMULA_DAMAGE] | side->reads[FORMULA_CRIT_DAMAGE]) >> ROLL & 1;
    int least = rolls ? side->dice->count : 0;
    for (int roll = least; roll <= (rolls ? least * side->dice->faces : 0); roll++) {
        int damage = fight_value(fight, role, FORMULA_DAMAGE, start, roll);
        int critical = fight_value(fight, role, FORMULA_CRIT_DAMAGE, start, roll);
        forecast.damage = min_int(forecast.damage, damage);
        forecast.max_damage = max_int(forecast.max_damage, damage);
        forecast.expected_damage +=
            ((double)damage * (aim.lands - aim.critical) + (double)critical * aim.critical) *
            (rolls ? side->dice->chances[roll - least] : 1);
    }
    forecast.expected_damage *= side->strikes;
    forecast.expected_kill =
        forecast.expected_damage >= (start->hp[other_role(role)] - 1e-9) * MILLIONTHS;
    return forecast;
}
