// The move to make now, against rivals who move, drop bombs and kick them.
//
// 1. goals: the steps from each cell to something worth doing, on the whole board.
// 2. cutout: cuts out the game round the player, which bout, motion and tick can play fast.
// 3. search: plays a few ticks of it, and has each position judged by its prospect and peril.
// 4. vetting: proves the best move safe, or passes on to the next best.
#pragma once

#include "core/bomb/move/answer.h"
#include "core/bomb/move/question.h"

struct move_answer bomb_move(struct work *work, const struct move_question *question);
