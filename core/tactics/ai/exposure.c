#include "core/tactics/ai/exposure.h"
#include "core/tactics/ai/status_worth.h"
#include <math.h>

void exposure_begin(struct exposure *exposure, struct threats *threats, const struct unit *unit) {
    exposure->threats = threats;
    exposure->unit = threats->board.units[unit->def->number];
    exposure->unit.hp = unit->def->max_hp;
    health_start(&exposure->health, unit->hp, unit->def->max_hp);
    for (int i = 0; i < threats->count; i++)
        exposure->attention[i] = exposure->worths[i] = 1;
    for (int i = 0; i < COUNT_OF(exposure->blows); i++)
        exposure->blows[i].threat = 0;
    for (int i = 0; i < COUNT_OF(exposure->known); i++)
        exposure->known[i].strikers = 0;
}

// What the statuses of an attack would cost the unit, as a share of its HP.
static float affliction_in(const struct threats *threats, const struct engagement *engagement) {
    struct fight_cache *fights = threats->memory->fights;
    int unit = engagement->fighters[DEFENDER].unit->def->number;
    float cost = 0;
    for (uint32_t rest = attack_weapon(engagement)->inflicts; rest; rest &= rest - 1) {
        struct arena_mark mark = work_mark(fights->work);
        cost -=
            (float)chance_to_inflict(fight_results(fights, engagement), ATTACKER, first_bit(rest)) *
            status_effect(fights, &threats->board, unit, first_bit(rest)) *
            rounds_gained(fights->work, &threats->board, unit, first_bit(rest));
        work_release(fights->work, mark);
    }
    return cost;
}

// Raises a distribution until it is as likely as another to take at least any amount.
static void cover_damage(struct damage_distribution *damage,
                         const struct damage_distribution *other) {
    struct wound wounds[2 * MOST_WOUNDS];
    struct wound *first = wounds + COUNT_OF(wounds);
    const struct wound *next[] = {damage->wounds + damage->count, other->wounds + other->count};
    float tails[] = {0, 0};
    float covered = 0;
    while (next[0] > damage->wounds || next[1] > other->wounds) {
        int side = next[0] == damage->wounds ||
                   (next[1] > other->wounds && next[1][-1].levels > next[0][-1].levels);
        tails[side] += (--next[side])->chance;
        if (tails[side] > covered)
            *--first = (struct wound){next[side]->levels, tails[side] - covered};
        covered = fmaxf(covered, tails[side]);
    }
    // With too many, the least are counted as the next larger.
    for (; wounds + COUNT_OF(wounds) - first > MOST_WOUNDS; first++)
        first[1].chance += first->chance;
    damage->mean = 0;
    for (damage->count = 0; first < wounds + COUNT_OF(wounds); first++) {
        damage->wounds[damage->count++] = *first;
        damage->mean += first->chance * (float)first->levels;
    }
}

// The foe is taken to have its pick of weapon and distance, whatever HP the unit has by then.
static void find_blow(struct exposure *exposure, const struct unit *foe, struct cell cell,
                      struct blow_of *blow) {
    const struct threats *threats = exposure->threats;
    struct unit *unit = &exposure->unit;
    uint64_t pair = pair_fingerprint(foe, unit);
    unit->cell = cell;
    blow->damage.count = 0;
    blow->damage.mean = blow->riposte = blow->affliction = 0;
    for (int weapon = 0; weapon < foe->def->weapon_count; weapon++) {
        if (!unit_can_target(foe, weapon, unit))
            continue;
        struct engagement engagement;
        imagine_attack(&engagement, &threats->board, foe, weapon, unit);
        blow->affliction = fmaxf(blow->affliction, affliction_in(threats, &engagement));
        for (int nearest = foe->def->weapons[weapon].min_range;; engagement.distance = nearest) {
            const struct fight_losses *losses =
                recall_losses(threats->memory, &engagement, pair, NULL);
            float riposte =
                fminf(losses->taken.mean * (float)hp_in_level(foe->def->max_hp), (float)foe->hp) /
                (float)foe->def->max_hp;
            if (losses->dealt.count > 0) {
                blow->riposte = blow->damage.count > 0 ? fminf(blow->riposte, riposte) : riposte;
                cover_damage(&blow->damage, &losses->dealt);
            }
            if (engagement.distance <= nearest || riposte == 0)
                break;
        }
    }
}

static const struct blow_of *blow_on(struct exposure *exposure, int threat, struct cell cell) {
    int terrain = grid_at(&exposure->threats->board.map, cell);
    struct blow_of *blow = &exposure->blows[(threat + 11 * terrain) % COUNT_OF(exposure->blows)];
    if (blow->threat != threat + 1 || blow->terrain != terrain) {
        find_blow(exposure, exposure->threats->foes[threat].unit, cell, blow);
        blow->threat = threat + 1;
        blow->terrain = terrain;
    }
    return blow;
}

// The cells next to this one that a set of foes can get to. In a passage, the unit itself bars the
// way to those behind it.
static int count_places(const struct threats *threats, uint64_t foes, struct cell cell) {
    enum grid_kind grid = threats->board.rules->grid;
    int places = 0;
    int in_front = 0;
    for (int way = 0; way < direction_count(grid); way++) {
        struct cell next = neighbour(grid, cell, way);
        bool is_place = false;
        bool is_in_front = false;
        for (uint64_t rest = foes; rest && !is_in_front; rest &= rest - 1) {
            const struct reach *reach = &threats->foes[first_bit(rest)].reach;
            if (!reach_can_stop(reach, next))
                continue;
            is_place = true;
            is_in_front =
                reach_cost(reach, next) == 0 || !cell_equal(reach_step_back(reach, next), cell);
        }
        places += is_place;
        in_front += is_in_front;
    }
    return places <= 2 ? in_front : places;
}

// Foes that the unit's counter may well kill, so that each leaves its cell to the next.
static uint64_t likely_to_fall(struct exposure *exposure, uint64_t foes, struct cell cell) {
    uint64_t set = 0;
    for (; foes; foes &= foes - 1) {
        const struct unit *foe = exposure->threats->foes[first_bit(foes)].unit;
        float lost = blow_on(exposure, first_bit(foes), cell)->riposte * (float)foe->def->max_hp;
        set |= (uint64_t)(lost >= 0.7F * (float)foe->hp) << first_bit(foes);
    }
    return set;
}

uint64_t with_room(struct exposure *exposure, uint64_t strikers, struct cell cell) {
    uint64_t melee = strikers & exposure->threats->melee;
    if (!(melee & (melee - 1)))
        return strikers;
    int places = max_int(count_places(exposure->threats, melee, cell), 1);
    if (count_bits(melee) > places)
        melee &= ~likely_to_fall(exposure, melee, cell);
    for (int extra = count_bits(melee) - places; extra > 0; extra--) {
        int weakest = first_bit(melee);
        float least = INFINITY;
        for (uint64_t rest = melee; rest; rest &= rest - 1) {
            float harm = exposure->attention[first_bit(rest)] *
                         blow_on(exposure, first_bit(rest), cell)->damage.mean;
            weakest = harm < least ? first_bit(rest) : weakest;
            least = fminf(least, harm);
        }
        melee ^= UINT64_C(1) << weakest;
        strikers ^= UINT64_C(1) << weakest;
    }
    return strikers;
}

struct outlook outlook_from(struct exposure *exposure, uint64_t strikers, struct cell cell,
                            struct health *health) {
    struct outlook outlook = {0};
    float before = health->mean;
    for (; strikers; strikers &= strikers - 1) {
        const struct blow_of *blow = blow_on(exposure, first_bit(strikers), cell);
        float chance = exposure->attention[first_bit(strikers)];
        outlook.riposte +=
            chance * health_alive(health) * blow->riposte * exposure->worths[first_bit(strikers)];
        outlook.lost += chance * blow->affliction;
        health_suffer(health, &blow->damage, chance);
        work_spend(exposure->threats->memory->work, 32);
    }
    outlook.death =
        fmaxf(1 - health_alive(health) - 1e-5F, 0); // less the noise of single precision
    outlook.lost += (before - health->mean) / (float)health->levels;
    return outlook;
}

struct outlook outlook_of(struct exposure *exposure, uint64_t strikers, struct cell cell) {
    if (!strikers)
        return (struct outlook){0};
    int terrain = grid_at(&exposure->threats->board.map, cell);
    struct known_outlook *known =
        &exposure
             ->known[scramble(strikers + ((uint64_t)terrain << 48)) % COUNT_OF(exposure->known)];
    if (known->strikers != strikers || known->terrain != terrain) {
        struct health health = exposure->health;
        *known = (struct known_outlook){strikers, terrain,
                                        outlook_from(exposure, strikers, cell, &health)};
    }
    return known->outlook;
}

struct outlook outlook_after(struct exposure *exposure, const struct battle *battle,
                             struct action attack, float finished) {
    struct threats *threats = exposure->threats;
    const struct unit *target = &battle->units[attack.target];
    struct engagement engagement;
    engage(&engagement, battle, attack, attack.target);
    struct health own = exposure->health;
    struct health theirs;
    health_start(&theirs, target->hp, target->def->max_hp);
    health_fight(&own, &theirs,
                 recall_losses(threats->memory, &engagement,
                               pair_fingerprint(&battle->units[attack.unit], target), NULL));
    int threat = 0;
    while (threat < threats->count && threats->foes[threat].unit->def != target->def)
        threat++;
    float unused = 0;
    float *attention = threat < threats->count ? &exposure->attention[threat] : &unused;
    float usual = *attention;
    *attention = fminf(usual, health_alive(&theirs) * (1 - finished));
    struct outlook outlook =
        outlook_from(exposure, with_room(exposure, threats_on(threats, attack.cell), attack.cell),
                     attack.cell, &own);
    *attention = usual;
    return outlook;
}
