#include "core/bomb/move/tick.h"

#include "core/bomb/move/motion.h"

static void drop_bomb(struct bout *game, int owner) {
    struct bout_player *player = &game->players[owner];
    struct area bombs = bout_bombs(game);
    if (player->bombs == 0 || area_has(&bombs, player->spot))
        return;
    ASSERT(game->bomb_count < MOST_BOMBS);
    player->bombs--;
    game->bombs[game->bomb_count++] =
        (struct bomb){player->spot, game->stage->fuse + 1, player->radius, AT_REST, owner};
}

static void add_blast(struct area *fire, const struct bomb *bomb, const struct area *inside,
                      const struct area *stops) {
    area_add(fire, bomb->spot);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int spot = bomb->spot;
        for (int left = bomb->radius; left > 0; left--) {
            spot = spot_step(spot, direction);
            if (!area_has(inside, spot))
                break;
            area_add(fire, spot);
            if (area_has(stops, spot))
                break;
        }
    }
}

// Sets off the bombs that are due or in the fire, with their chains.
static void set_off(struct bout *game, struct area embers) {
    const struct stage *stage = game->stage;
    struct area stops =
        stage->bombs_stop_rays ? area_or(game->blocks, bout_bombs(game)) : game->blocks;
    struct area blasts = {{0}};
    for (int before = -1; before != game->bomb_count;) {
        before = game->bomb_count;
        game->bomb_count = 0;
        for (int i = 0; i < before; i++) {
            struct bomb bomb = game->bombs[i];
            if (bomb.timer > 0 && !area_has(&embers, bomb.spot) && !area_has(&blasts, bomb.spot)) {
                game->bombs[game->bomb_count++] = bomb;
                continue;
            }
            add_blast(&blasts, &bomb, &stage->inside, &stops);
            if (bomb.owner != NOBODY)
                game->players[bomb.owner].bombs++;
        }
    }
    for (int i = 0; i < stage->flame_ticks; i++) {
        struct area *flames = &game->flames[(game->tick + 1 + i) % LONGEST_FLAME];
        *flames = area_or(*flames, blasts);
    }
}

struct area bout_play(struct bout *game, const enum move_kind *moves) {
    for (int i = 0; i < game->player_count; i++)
        if (moves[i] == MOVE_BOMB && game->players[i].alive)
            drop_bomb(game, i);
    if (game->player_count > 0 || bout_has_sliding_bomb(game))
        move_pieces(game, moves);

    struct area fire = bout_embers(game);
    bool any_due = false;
    for (int i = 0; i < game->bomb_count; i++)
        any_due |= --game->bombs[i].timer == 0 || area_has(&fire, game->bombs[i].spot);
    if (any_due) {
        set_off(game, fire);
        fire = bout_embers(game);
    }
    game->flames[++game->tick % LONGEST_FLAME] = (struct area){{0}};

    game->blocks = area_less(game->blocks, fire);
    game->enemies = area_less(game->enemies, fire);
    game->pickups = area_less(game->pickups, fire);
    for (int i = 0; i < game->player_count; i++)
        game->players[i].alive &= !area_has(&fire, game->players[i].spot);
    return fire;
}
