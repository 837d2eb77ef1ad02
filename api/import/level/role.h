// Guesses whether an object or a tile is a unit, and whose.
#pragma once

#include "api/import/level/piece.h"

struct unit_role {
    enum sense sense; // NO_SENSE for a piece that is no unit; STATED if the team is no guess
    const char *team; // NULL if the piece's properties give the team
    const char *why;  // where a guess came from
    json_t *fields;   // from `with`, and `like` if the catalog has it
};

// `is_area` if it is a line, a text or a wide shape, which only a property or `with` makes a unit.
struct unit_role guess_role(const struct game_facts *game, const struct piece *piece, bool is_area);
