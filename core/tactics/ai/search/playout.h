// Judges a plan by playing on from it through the referee, for two of the foes' phases. Our side
// plays `careful`. The foes' policy is not known, so they are `greedy` and `careful` by turns.
#pragma once

#include "core/tactics/ai/search/evaluator.h"
#include "core/tactics/game/game.h"

struct playouts {
    const struct turn_context *turn;
    struct price {
        float life, hp; // negative for a foe
    } * prices;         // for each unit of the battle
    struct game game;
    float luck; // what the dice have brought so far, over what they were expected to
};

struct playouts playouts_create(const struct evaluator *evaluator);

// The value gained, in the evaluator's terms. Games with one number have the same dice and foes.
float play_out(struct playouts *playouts, const struct action *actions, int count, int number);
