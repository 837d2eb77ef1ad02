#include "core/bomb/move/bout.h"

#include <stddef.h>
#include <string.h>

#include "core/base/random.h"

void bout_copy(struct bout *to, const struct bout *from) {
    memcpy(to, from, offsetof(struct bout, bombs) + (size_t)from->bomb_count * sizeof(struct bomb));
}

static uint64_t hash_spots(uint64_t hash, struct spots set) {
    for (int i = 0; i < SPOT_WORDS; i++)
        hash = scramble(hash + set.words[i]);
    return hash;
}

uint64_t bout_hash(const struct bout *game) {
    uint64_t hash = hash_spots((uint64_t)game->tick, bout_floor(game));
    hash = hash_spots(hash, game->pickups);
    for (int i = 1; i < game->stage->flame_ticks; i++)
        hash = hash_spots(hash, game->flames[(game->tick + i) % LONGEST_FLAME]);
    for (int i = 0; i < game->player_count; i++)
        hash = scramble(hash + (uint64_t)(game->players[i].alive ? game->players[i].spot : SPOTS));
    for (const struct bomb *bomb = game->bombs; bomb < game->bombs + game->bomb_count; bomb++)
        hash = scramble(scramble(hash + (uint64_t)bomb->radius) +
                        (uint64_t)(bomb->timer << 16 | bomb->spot << 8 | (bomb->heading + 1)));
    return hash;
}

struct spots bout_bombs(const struct bout *game) {
    struct spots spots = {{0}};
    for (int i = 0; i < game->bomb_count; i++)
        spots_add(&spots, game->bombs[i].spot);
    return spots;
}

struct spots bout_sliding_bombs(const struct bout *game) {
    struct spots spots = {{0}};
    for (int i = 0; i < game->bomb_count; i++)
        if (game->bombs[i].heading != AT_REST)
            spots_add(&spots, game->bombs[i].spot);
    return spots;
}

int bout_moves(const struct bout *game, int player, enum move_kind moves[MOVE_KINDS]) {
    const struct bout_player *mover = &game->players[player];
    int count = 0;
    moves[count++] = MOVE_STAY;
    if (!mover->alive)
        return count;
    struct spots floor = bout_floor(game);
    struct spots bombs = bout_bombs(game);
    struct spots lanes = spots_less(floor, game->pickups);
    struct spots leaving = {{0}};
    for (int i = 0; i < game->bomb_count; i++) {
        const struct bomb *bomb = &game->bombs[i];
        if (bomb->heading != AT_REST && spots_has(&lanes, spot_step(bomb->spot, bomb->heading)))
            spots_add(&leaving, bomb->spot);
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = spot_step(mover->spot, direction);
        if (spots_has(&floor, next) &&
            (!spots_has(&bombs, next) || spots_has(&leaving, next) ||
             (mover->kicks && spots_has(&lanes, spot_step(next, direction)))))
            moves[count++] = (enum move_kind)(MOVE_UP + direction);
    }
    if (mover->bombs > 0 && !spots_has(&bombs, mover->spot))
        moves[count++] = MOVE_BOMB;
    return count;
}
