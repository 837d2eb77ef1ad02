// What a game holds, its events, and where its luck comes from.
#pragma once

#include "core/tactics/fight/cache.h"

enum { NO_WINNER = -1, ROUT = -1 };

enum event_kind {
    EVENT_PHASE,
    EVENT_MOVES, // told before the unit has moved
    EVENT_STRIKES,
    EVENT_HEALS,
    EVENT_REGAINS,
    EVENT_GAINS,
    EVENT_LOSES,
    EVENT_DIES,
    EVENT_ARRIVES,
    EVENT_LEAVES,
    EVENT_WAKES,
    EVENT_FIRES,
    EVENT_KINDS,
};

struct event {
    enum event_kind kind;
    int unit;
    int target; // of a strike or an item; for a death, the killer
    int which;  // the weapon, item, status or trigger
    int amount; // HP, or a status's turns
    int drained;
    enum blow blow;
    struct cell cell; // where it moves to
};

// Takes a game through every way that its rolls can fall, one way each time that the same steps are
// played again from the same position:
//     for (outcomes_begin(&all); next_outcome(game, &all, from);) { play(game); use(all.chance); }
// The first way is the one in which every status is shaken off.
enum { MOST_BRANCHINGS = 64 }; // more than could ever be gone through
struct outcomes {
    double chance; // of the rolls so far
    bool begun;
    bool likeliest;   // only that way is taken
    int depth, known; // the branchings passed this time, and those that have a choice set
    struct {
        int taken, count;
    } branchings[MOST_BRANCHINGS];
};

struct game {
    struct work *work;
    struct battle battle; // a copy of its own
    int last_round;       // it is drawn when that one ends
    bool judged;          // else objectives and routs play no part
    bool scripted;        // else actions fire no triggers

    bool over;
    int winner; // a side, or NO_WINNER
    int ending; // the objective that won, or ROUT

    uint64_t seed;
    struct outcomes *outcomes;  // if set, these take the place of dice
    struct fight_cache *fights; // needed only for the outcomes of attacks
    const bool *rolls_for;      // if set, only these units roll to recover

    void (*on_event)(void *context, const struct event *event); // may be NULL; may allocate
    void *context;

    struct aftermath *aftermaths; // room for an attack on every unit
    uint32_t *recovered;          // room for the statuses that each unit shakes off
};

// What one fight of an attack leaves behind.
struct aftermath {
    int victim, held;
    int hp[ROLES], spent[ROLES];
    uint32_t gained[ROLES];
};

// A judged and scripted game on a copy of the battle.
struct game game_create(struct work *work, const struct battle *battle);

// Goes to another position of the same level, as it stands.
void game_restore(struct game *game, const struct battle *battle);

static inline void outcomes_begin(struct outcomes *all) {
    all->begun = all->likeliest = false;
    all->known = 0;
}

// Goes back to `from` if there is another way, and else gives the game its dice back.
bool next_outcome(struct game *game, struct outcomes *all, const struct battle *from);

// Which of so many ways this branching takes. The caller multiplies in its chance.
int take_branch(struct outcomes *all, int count);

// The dice belong to a unit and the round, whatever else has happened in the game.
static inline uint64_t dice_of(const struct game *game, int unit) {
    return scramble(game->seed + (uint64_t)game->battle.round) ^
           game->battle.units[unit].def->dice_seed;
}

// What is added to a unit's dice for each of its rolls. Strikes take those below the first.
enum roll {
    ROLL_INFLICT = ROLES * MOST_STRIKES, // for each role, then each status
    ROLL_RECOVER = ROLL_INFLICT + ROLES * MOST_STATUSES,
    ROLL_INITIATIVE = ROLL_RECOVER + MOST_STATUSES,
    ROLL_POLICY,
};

bool roll_under(struct game *game, uint64_t dice, int percent);

static inline void tell(const struct game *game, struct event event) {
    if (game->on_event)
        game->on_event(game->context, &event);
}

// These tell of each status.
void gain_statuses(struct game *game, int unit, uint32_t statuses);
void lose_statuses(struct game *game, int unit, uint32_t statuses);
