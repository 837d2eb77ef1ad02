// All that matters about one tile: each foe's ways to attack, and the cells that foes compete for.
#pragma once

#include "core/tactics/threat/attack.h"

// A search keeps sets of foes and of cells in one word each. The top cell bit is ANYWHERE.
enum { MOST_SEARCHED_FOES = 64, MOST_SEARCHED_CELLS = 63 };

// Stands for cells of which there are enough for every foe that wants one. It is always free.
#define ANYWHERE (UINT64_C(1) << MOST_SEARCHED_CELLS)

struct attack_option {
    const struct foe_attack *attack;
    uint64_t cells;
};

struct contender {
    struct attack_option *options;
    int option_count;
    uint64_t cells; // of all its options
    uint64_t twins; // the earlier foes with the very same options
};

struct situation {
    const struct rules *rules;
    const struct unit *unit;
    bool additive;
    struct contender *foes;
    int foe_count;
    int window; // if above 0, only so many of the first foes left may go next; the first may pass
    uint64_t adjacent; // the cells next to the unit
    int cell_count;    // cells past the last bit share that bit, which can only lower the chance
};

// There must be an origin, and they must come foe by foe, then weapon by weapon.
struct situation situation_create(struct work *work, const struct rules *rules,
                                  const struct unit *unit, const struct origin *origins, int count);

// Works out each foe's `cells` and `twins` from the options, and drops those that have no cell.
void situation_finish(struct situation *situation);

uint64_t situation_hash(const struct situation *situation);
bool situation_equal(const struct situation *a, const struct situation *b);

static inline bool situation_is_searchable(const struct situation *situation) {
    return situation->foe_count <= MOST_SEARCHED_FOES &&
           situation->cell_count <= MOST_SEARCHED_CELLS;
}
