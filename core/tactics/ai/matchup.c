#include "core/tactics/ai/matchup.h"
#include <math.h>

void imagine_attack(struct engagement *engagement, const struct battle *battle,
                    const struct unit *attacker, int weapon, const struct unit *defender) {
    const struct unit *units[ROLES] = {attacker, defender};
    for (enum role role = ATTACKER; role < ROLES; role++) {
        place_fighter(&engagement->fighters[role], battle, units[role], units[role]->cell);
        if (battle->rules->reading_count > 0)
            memset(engagement->fighters[role].readings, 0,
                   sizeof engagement->fighters[role].readings);
    }
    engagement->weapon = weapon;
    engagement->distance = weapon_span(&attacker->def->weapons[weapon]);
    engagement->round = battle->round;
    engagement->obscured = false;
}

struct fight_summary best_attack(struct fight_cache *fights, const struct battle *battle,
                                 const struct unit *attacker, const struct unit *defender) {
    struct fight_summary best = {0};
    uint64_t pair = pair_fingerprint(attacker, defender);
    for (int weapon = 0; weapon < attacker->def->weapon_count && !unit_is_stopped(attacker, ACTING);
         weapon++) {
        if (!unit_can_target(attacker, weapon, defender))
            continue;
        struct engagement engagement;
        imagine_attack(&engagement, battle, attacker, weapon, defender);
        struct fight_summary odds = summarize(fights, &engagement, pair);
        best = odds.dealt > best.dealt ? odds : best;
    }
    return best;
}

bool can_hurt_with(struct fight_cache *fights, const struct battle *battle, int unit, int weapon,
                   int foe, enum risk risk) {
    const struct unit *own = &battle->units[unit];
    const struct unit *other = &battle->units[foe];
    if (!unit_can_target(own, weapon, other))
        return false;
    const struct weapon *used = &own->def->weapons[weapon];
    uint64_t pair = pair_fingerprint(own, other);
    struct engagement engagement;
    imagine_attack(&engagement, battle, own, weapon, other);
    for (; engagement.distance >= (used->area.size ? 1 : used->min_range); engagement.distance--) {
        struct fight_summary odds = summarize(fights, &engagement, pair);
        if (does_harm(odds, used, other) &&
            (risk == ANY_RISK || odds.death < 0.5 || odds.kill >= odds.death))
            return true;
    }
    return false;
}

bool can_hurt(struct fight_cache *fights, const struct battle *battle, int unit, int foe,
              enum risk risk) {
    bool can = false;
    for (int i = 0; i < battle->units[unit].def->weapon_count && !can; i++)
        can = can_hurt_with(fights, battle, unit, i, foe, risk);
    return can;
}

float damage_share(struct fight_cache *fights, const struct battle *battle, int striker,
                   int victim) {
    struct unit units[ROLES] = {battle->units[striker], battle->units[victim]};
    for (int role = 0; role < ROLES; role++)
        units[role].hp = units[role].def->max_hp;
    uint64_t pair = pair_fingerprint(&units[ATTACKER], &units[DEFENDER]);
    float most = 0;
    for (int weapon = 0; weapon < units[ATTACKER].def->weapon_count; weapon++) {
        if (!unit_can_target(&units[ATTACKER], weapon, &units[DEFENDER]))
            continue;
        struct engagement engagement;
        imagine_attack(&engagement, battle, &units[ATTACKER], weapon, &units[DEFENDER]);
        for (int role = 0; role < ROLES; role++) {
            engagement.fighters[role].cover = (struct cover){0};
            engagement.fighters[role].terrain = PLAIN;
        }
        most = fmaxf(most, summarize(fights, &engagement, pair).dealt);
    }
    return most / (float)units[DEFENDER].def->max_hp;
}

bool heals_others(const struct unit *unit) {
    bool heals = false;
    for (int i = 0; i < unit->def->item_count; i++)
        heals |= unit->item_uses[i] != 0 && unit->def->items[i].max_range > 0;
    return heals;
}
