#include "core/bomb/move/tick.h"

#include "core/bomb/move/motion.h"

static void drop_bomb(struct bout *game, int owner) {
    struct bout_player *player = &game->players[owner];
    struct spots bombs = bout_bombs(game);
    if (player->bombs == 0 || spots_has(&bombs, player->spot))
        return;
    ASSERT(game->bomb_count < MOST_BOMBS);
    player->bombs--;
    game->bombs[game->bomb_count++] =
        (struct bomb){player->spot, game->stage->fuse + 1, player->radius, AT_REST, owner};
}

static void add_blast(struct spots *fire, const struct bomb *bomb, const struct spots *inside,
                      const struct spots *stops) {
    spots_add(fire, bomb->spot);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int spot = bomb->spot;
        for (int left = bomb->radius; left > 0; left--) {
            spot = spot_step(spot, direction);
            if (!spots_has(inside, spot))
                break;
            spots_add(fire, spot);
            if (spots_has(stops, spot))
                break;
        }
    }
}

// Sets off the bombs that are due or in the fire, with their chains.
static void set_off(struct bout *game, struct spots embers) {
    const struct stage *stage = game->stage;
    struct spots stops =
        stage->bombs_stop_rays ? spots_or(game->blocks, bout_bombs(game)) : game->blocks;
    struct spots blasts = {{0}};
    for (int before = -1; before != game->bomb_count;) {
        before = game->bomb_count;
        game->bomb_count = 0;
        for (int i = 0; i < before; i++) {
            struct bomb bomb = game->bombs[i];
            if (bomb.timer > 0 && !spots_has(&embers, bomb.spot) &&
                !spots_has(&blasts, bomb.spot)) {
                game->bombs[game->bomb_count++] = bomb;
                continue;
            }
            add_blast(&blasts, &bomb, &stage->inside, &stops);
            if (bomb.owner != NO_ONE)
                game->players[bomb.owner].bombs++;
        }
    }
    for (int i = 0; i < stage->flame_ticks; i++) {
        struct spots *flames = &game->flames[(game->tick + 1 + i) % LONGEST_FLAME];
        *flames = spots_or(*flames, blasts);
    }
}

struct spots bout_play(struct bout *game, const enum move_kind *moves) {
    for (int i = 0; i < game->player_count; i++)
        if (moves[i] == MOVE_BOMB && game->players[i].alive)
            drop_bomb(game, i);
    if (game->player_count > 0 || bout_has_sliding_bomb(game))
        move_pieces(game, moves);

    struct spots fire = bout_embers(game);
    bool any_due = false;
    for (int i = 0; i < game->bomb_count; i++)
        any_due |= --game->bombs[i].timer == 0 || spots_has(&fire, game->bombs[i].spot);
    if (any_due) {
        set_off(game, fire);
        fire = bout_embers(game);
    }
    game->flames[++game->tick % LONGEST_FLAME] = (struct spots){{0}};

    game->blocks = spots_less(game->blocks, fire);
    game->enemies = spots_less(game->enemies, fire);
    game->pickups = spots_less(game->pickups, fire);
    for (int i = 0; i < game->player_count; i++)
        game->players[i].alive &= !spots_has(&fire, game->players[i].spot);
    return fire;
}
