#include "core/tactics/attack_odds.h"

#include "core/tactics/area.h"
#include "core/tactics/fight/forecast.h"

struct attack_odds attack_odds(struct fight_cache *cache, const struct battle *battle,
                               struct action action) {
    struct attack_odds odds = {0};
    const struct unit *unit = &battle->units[action.unit];
    for (int victim = NOBODY; (victim = next_victim(battle, action, victim)) != NOBODY;) {
        if (battle->units[victim].side == unit->side)
            continue;
        struct engagement engagement;
        engage(&engagement, battle, action, victim);
        struct fight_summary fight =
            summarize(cache, &engagement, pair_fingerprint(unit, &battle->units[victim]));
        odds.kill += (1 - odds.kill) * fight.kill;
        odds.death += fight.death;
    }
    work_spend(cache->work, battle->unit_count);
    return odds;
}

double forecast_damage(struct work *work, const struct battle *battle, struct action action) {
    double damage = 0;
    for (int victim = NOBODY; (victim = next_victim(battle, action, victim)) != NOBODY;) {
        if (battle->units[victim].side == battle->units[action.unit].side)
            continue;
        struct arena_mark mark = work_mark(work);
        struct engagement engagement;
        struct fight fight;
        engage(&engagement, battle, action, victim);
        fight_prepare(&fight, work, &engagement);
        damage += fight_forecast(&fight, ATTACKER).expected_damage;
        work_release(work, mark);
    }
    return damage;
}
