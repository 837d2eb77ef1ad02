// Looks a few ticks ahead: each of the player's moves against a sample of the rivals' replies.
#pragma once

#include "core/base/random.h"
#include "core/bomb/move/judge.h"

struct move_search {
    struct work *work;
    struct baseline baseline; // the caller sets its distances
    int effort;
    struct random random;
};

// Whether a rival is near enough to get in the player's way.
bool has_company(const struct bout *game);

// Gives a merit to each of the player's `count` moves.
void search_moves(struct move_search *search, const struct bout *game, const enum move_kind *moves,
                  int count, struct bot_merit *merits);
