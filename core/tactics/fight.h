// The one definition of a fight. The forecast, the exact odds, the AI and the simulator's dice all
// step through the strikes laid out here.
#pragma once

#include "core/tactics/battle.h"

enum side { ATTACKER, DEFENDER, SIDES };
enum blow { BLOW_MISS, BLOW_HIT, BLOW_CRITICAL, BLOWS };

enum {
    CERTAIN = 10000, // hit chances are whole ten-thousandths
    MILLIONTHS = 1000000,
    MOST_STRIKES = 6, // three rounds with brave weapons
};

struct fighter {
    const struct unit *unit;
    struct cover cover;
};

// One side's numbers, fixed before the first strike.
struct forecast {
    int strikes;   // if nobody dies and nothing breaks; 0 if this side cannot strike
    int hit, crit; // the percentages shown
    int hit_chance;
    int damage, critical_damage;
    int max_hp;
    bool doubles, drains, wears_on_miss;
};

struct fight_state {
    int hp[SIDES], uses[SIDES];
    int next; // index into the strikes
};

struct fight {
    struct forecast sides[SIDES];
    struct fight_state start;
    int strike_count;
    struct {
        uint8_t side;
        uint8_t round_length; // on the first strike of a round; else 0
    } strikes[MOST_STRIKES];
};

// The attacker must be able to strike at this distance.
struct fight fight_prepare(const struct rules *rules, struct fighter attacker,
                           struct fighter defender, int distance);

// The same for two units of a battle, the attacker striking from a given cell.
struct fight fight_on_map(const struct battle *battle, int attacker, struct cell from,
                          int defender);

// Moves on to the next strike that takes place and says whose it is; SIDES when the fight is over.
enum side fight_next_striker(const struct fight *fight, struct fight_state *state);

// Applies the strike that fight_next_striker announced.
void fight_strike(const struct fight *fight, struct fight_state *state, enum blow blow);

// The quick estimate that ignores deaths and breakage, in whole millionths so that it is exact.
int64_t fight_expected_damage(const struct fight *fight, enum side side);
bool fight_expected_kill(const struct fight *fight, enum side side);

static inline enum side other_side(enum side side) {
    return side == ATTACKER ? DEFENDER : ATTACKER;
}
