// Judges a plan by playing it in a real game, with dice. A unit whose target has died picks
// another. The next side then gets a quick search of its own, and its look ahead values the
// position.
#pragma once

#include "core/tactics/ai/search/evaluator.h"
#include "core/tactics/game/game.h"

struct playouts {
    const struct evaluator *evaluator;

    struct game game;
};

struct playouts playouts_create(const struct evaluator *evaluator);

// In the evaluator's terms, for the fighting alone. Plans played with one seed get the same dice.
float play_out(struct playouts *playouts, const struct candidate_plan *plan, uint64_t seed);

// Units whose action no longer holds attack if that pays, and else stay.
void play_actions(struct ai_memory *memory, struct game *game, const struct action *actions,
                  int count);

// What is left of a member in a game played on from its group's position, at that group's prices.
static inline float value_in(const struct battle *battle, const struct member *member) {
    int hp = battle->units[member->index].hp;
    return hp > 0
               ? member->life_value + member->level_value * (float)hp / (float)member->health.step
               : 0;
}
