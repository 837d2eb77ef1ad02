#include "core/tactics/ai/status_worth.h"

#include "core/tactics/fight/upkeep.h"

enum { SAMPLED_FOES = 3, ROUNDS_AHEAD = 4 };

static const float PATIENCE = 0.7F; // what a round is worth beside the one before it
static const float ATTACKED = 0.7F; // how often a unit near its foes is, in a round
static const float MOBILITY = 0.4F; // the part of its offence that it owes to moving

static int reach_of(const struct unit *unit) {
    int span = 0;
    for (int i = 0; i < unit->def->weapon_count; i++)
        span = max_int(span, weapon_span(&unit->def->weapons[i]));
    return unit->def->stats[STAT_MOVE] + span;
}

static bool is_nearer(const struct battle *battle, struct cell to, const struct unit *a,
                      const struct unit *b) {
    int lead = battle_distance(battle, to, b->cell) - battle_distance(battle, to, a->cell);
    return lead > 0 || (lead == 0 && cell_compare(a->cell, b->cell) < 0);
}

// The nearest of those that it could be fighting by the next round.
static int sample_foes(const struct battle *battle, const struct unit *unit,
                       const struct unit *foes[SAMPLED_FOES + 1]) {
    int count = 0;
    for (const struct unit *foe = battle->units; foe < battle->units + battle->unit_count; foe++) {
        if (!unit_opposes(unit, foe) ||
            battle_distance(battle, unit->cell, foe->cell) > reach_of(unit) + reach_of(foe))
            continue;
        int place = count;
        for (; place > 0 && is_nearer(battle, unit->cell, foe, foes[place - 1]); place--)
            foes[place] = foes[place - 1];
        foes[place] = foe;
        count = min_int(count + 1, SAMPLED_FOES);
    }
    return count;
}

// What a round of fighting brings a unit, less what it costs.
static float round_balance(struct fight_cache *fights, const struct battle *battle,
                           const struct unit *unit, const struct unit *const *foes, int count) {
    struct upkeep upkeep = upkeep_at(fights->work, battle, unit, unit->cell);
    float max_hp = (float)unit->def->max_hp;
    float pace = (float)upkeep.move / (float)max_int(unit->def->stats[STAT_MOVE], 1);
    float balance = (float)(hp_after_regaining(unit, upkeep.regain) - unit->hp) / max_hp;
    for (int i = 0; i < count; i++) {
        struct fight_summary own = best_attack(fights, battle, unit, foes[i]);
        struct fight_summary theirs = best_attack(fights, battle, foes[i], unit);
        float dealt = own.dealt * (1 + MOBILITY * (pace - 1)) + ATTACKED * theirs.taken;
        balance +=
            (dealt / (float)foes[i]->def->max_hp - ATTACKED * theirs.dealt / max_hp) / (float)count;
    }
    return balance;
}

float status_effect(struct fight_cache *fights, const struct battle *battle, int unit, int status) {
    struct unit with = battle->units[unit];
    struct unit without = with;
    unit_gain_all(&with, UINT32_C(1) << status);
    unit_lose(&without, status);
    const struct unit *foes[SAMPLED_FOES + 1];
    int count = sample_foes(battle, &with, foes);
    work_spend(fights->work, 8L * battle->unit_count);
    return round_balance(fights, battle, &with, foes, count) -
           round_balance(fights, battle, &without, foes, count);
}

static float rounds_of(struct work *work, const struct battle *battle, const struct unit *unit,
                       int status) {
    float keeps = 1 - (float)upkeep_at(work, battle, unit, unit->cell).recover[status] / 100;
    // The phase in hand counts down too, and is of use only to a unit that is yet to act.
    bool in_phase = has_phase(battle, unit->def->number);
    float rounds = in_phase && !unit->acted && unit->turns[status] > 0 ? 0.5F : 0;
    float weight = in_phase ? 1 : keeps;
    for (int turn = in_phase; turn < min_int(unit->turns[status], ROUNDS_AHEAD); turn++) {
        rounds += weight;
        weight *= keeps * PATIENCE;
    }
    return rounds;
}

float rounds_left(struct work *work, const struct battle *battle, int unit, int status) {
    return battle->units[unit].turns[status] ? rounds_of(work, battle, &battle->units[unit], status)
                                             : 0;
}

float rounds_gained(struct work *work, const struct battle *battle, int unit, int status) {
    struct unit with = battle->units[unit];
    unit_gain_all(&with, UINT32_C(1) << status);
    return rounds_of(work, battle, &with, status) - rounds_left(work, battle, unit, status);
}
