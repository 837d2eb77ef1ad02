// The best bomb beside casting four rays from every cell.
#include "core/base/random.h"
#include "core/bomb/placement.h"
#include "tests/bench/programs/race.h"

enum { SIDE = 1024 };

static uint64_t with_tilewise(struct work *work, const void *input) {
    const struct placement_question *question = input;
    const struct placement *best = bomb_place(work, question).placements;
    return (uint64_t)best->kills << 32 | (uint64_t)grid_index(&question->board.grid, best->cell);
}

static int cast(const uint16_t *cell, int stride, int room) {
    int kills = 0;
    for (cell += stride; room > 0 && *cell != BOMB_WALL; cell += stride, room--)
        kills += *cell == BOMB_ENEMY;
    return kills;
}

static uint64_t with_rays(struct work *work, const void *input) {
    (void)work;
    const uint16_t *cells = ((const struct placement_question *)input)->board.grid.values;
    int most = -1;
    int best = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (cells[i] != BOMB_FLOOR)
            continue;
        int kills = cast(&cells[i], -1, i % SIDE) + cast(&cells[i], 1, SIDE - 1 - i % SIDE) +
                    cast(&cells[i], -SIDE, i / SIDE) + cast(&cells[i], SIDE, SIDE - 1 - i / SIDE);
        if (kills > most) {
            most = kills;
            best = i;
        }
    }
    return (uint64_t)most << 32 | (uint64_t)best;
}

int main(void) {
    static uint16_t cells[SIDE * SIDE];
    struct random random = {1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int roll = random_below(&random, 100);
        cells[i] = roll < 1 ? BOMB_WALL : roll < 21 ? BOMB_ENEMY : BOMB_FLOOR;
    }
    struct placement_question question = {
        {.grid = {SIDE, SIDE, cells}, .radius = SIDE}, .top = 1, .fuse = NO_FUSE};
    race("Bomb on 1,024 x 1,024 with 1% walls, beside rays", with_tilewise, with_rays, &question);
}
