// What the foes near some units could do in their next phase: a quick picture, where the threat map
// is exact. Friends that are yet to move are taken to be in nobody's way.
#pragma once

#include "core/tactics/ai/memory.h"
#include "core/tactics/arrival.h"

enum { MOST_THREATS = 64 }; // a set of them is one word

struct threat {
    const struct unit *unit; // as it will be
    struct reach reach;
    struct cell_list covered;
};

struct threats {
    struct ai_memory *memory;
    struct battle board;
    struct arrival_scratch scratch;
    struct box box;     // wherever the units watched can go
    uint64_t *strikers; // for each cell of the box, the threats that can strike it
    uint64_t melee;     // those that must stand next to their victim
    int count;
    struct threat foes[MOST_THREATS]; // the nearest first
};

// The first of the units watched must be waiting.
struct threats *threats_create(struct ai_memory *memory, const struct battle *battle,
                               struct unit_list watched);

// The same for one unit alone.
static inline struct threats *threats_to_one(struct ai_memory *memory, const struct battle *battle,
                                             int unit) {
    return threats_create(memory, battle, (struct unit_list){&(int16_t){(int16_t)unit}, 1});
}

// A unit that was yet to move has ended on a cell.
void threats_settle(struct threats *threats, int unit, struct cell cell);

static inline uint64_t threats_on(const struct threats *threats, struct cell cell) {
    return box_contains(threats->box, cell) ? threats->strikers[box_index(threats->box, cell)] : 0;
}

// Those that could stop on a cell and win by it.
uint64_t runners_to(const struct threats *threats, struct cell goal);

// Those of a set that could still strike a ward, or with no ward stop on its cell, if a unit that
// is yet to move stood on `post`.
uint64_t threats_past(struct threats *threats, uint64_t set, const struct unit *ward,
                      struct cell cell, int unit, struct cell post);
