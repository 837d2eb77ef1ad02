// Spends effort on better judgement: annealing proposes plans of different temper, and successive
// halving over play-outs on shared dice picks one.
#pragma once

#include "core/tactics/ai/search/anneal.h"

enum { LEAST_PLAYOUTS = 8 }; // fewer would choose by luck

// `best` is the annealer's own choice, and is one of the candidates. Writes the winner's actions.
void select_plan(struct annealer *annealer, struct candidate_plan best, int playouts,
                 struct action actions[MOST_MOVERS]);

// For a group of one mover, among the best actions of `careful`.
struct action select_action(const struct evaluator *evaluator, int playouts);
