#include "core/bomb/move/cutout.h"

enum { MOST_IN_HAND = 16 }; // more than a search can drop

static struct box box_round(const struct grid *grid, struct cell centre) {
    int width = min_int(grid->width, BOUT_SIDE);
    int height = min_int(grid->height, BOUT_SIDE);
    return (struct box){clamp_int(centre.x - BOUT_SIDE / 2, 0, grid->width - width),
                        clamp_int(centre.y - BOUT_SIDE / 2, 0, grid->height - height), width,
                        height};
}

static void burn(struct stage *stage, int spot, int first, int ticks) {
    for (int tick = first; tick < min_int(first + ticks, HORIZON); tick++)
        spots_add(&stage->burning[tick], spot);
    stage->last_burning = max_int(stage->last_burning, first);
}

static void add_cell(struct cutout *cutout, const struct fire_forecast *forecast,
                     const struct move_question *question, struct cell cell) {
    const struct live_site *site = &forecast->sites[site_of(forecast, cell)];
    int spot = spot_in(cutout, cell);
    if (site->kind == BOMB_WALL)
        return;
    spots_add(&cutout->stage.inside, spot);
    if (site->kind != BOMB_FLOOR)
        spots_add(site->kind == BOMB_BLOCK ? &cutout->game.blocks : &cutout->game.enemies, spot);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct cell next = cell_step(cell, direction);
        if (!box_contains(cutout->box, next) &&
            forecast->sites[site_of(forecast, next)].kind == BOMB_FLOOR)
            spots_add(&cutout->stage.exits, spot);
    }
    burn(&cutout->stage, spot, 1, site->flame);
    for (int i = site->first_ray; i != NO_RAY; i = forecast->rays[i].next) {
        const struct live_ray *ray = &forecast->rays[i];
        if (ray_tick(forecast, ray) != NEVER &&
            !box_contains(cutout->box, question->live.bombs[ray->bomb].cell))
            burn(&cutout->stage, spot, min_int(ray_tick(forecast, ray), LONGEST_FUSE),
                 cutout->stage.flame_ticks);
    }
}

static void add_players(struct cutout *cutout, const struct move_question *question) {
    struct bout *game = &cutout->game;
    const struct bomber *players = question->players;
    for (int distance = 0; distance < 2 * BOUT_SIDE; distance++) {
        for (const struct bomber *player = players; player <= players + question->live.rivals.count;
             player++) {
            if (cell_distance(player->cell, players->cell) == distance &&
                box_contains(cutout->box, player->cell) && game->player_count < MOST_PLAYERS)
                game->players[game->player_count++] =
                    (struct bout_player){.spot = spot_in(cutout, player->cell),
                                         .bombs = min_int(player->bombs, MOST_IN_HAND),
                                         .radius = player->radius,
                                         .kicks = player->kicks,
                                         .alive = true};
        }
    }
}

const struct cutout *cutout_create(const struct fire_forecast *forecast,
                                   const struct move_question *question) {
    const struct live_question *live = &question->live;
    struct cutout *cutout = NEW_ZEROED(forecast->work, struct cutout, 1);
    struct bout *game = &cutout->game;
    cutout->box = box_round(&live->board.grid, live->board.start);
    cutout->stage.fuse = min_int(live->fuse, LONGEST_FUSE);
    cutout->stage.flame_ticks = min_int(live->flame_ticks, LONGEST_FLAME);
    cutout->stage.bombs_stop_rays = live->bombs_stop_rays;
    cutout->stage.players_block = live->players_block;
    game->stage = &cutout->stage;
    for (int i = 0; i < box_area(cutout->box); i++)
        add_cell(cutout, forecast, question, box_cell(cutout->box, i));
    for (int i = 0; i < question->pickups.count; i++)
        if (box_contains(cutout->box, question->pickups.cells[i]))
            spots_add(&game->pickups, spot_in(cutout, question->pickups.cells[i]));
    for (int i = 0; i < live->bomb_count; i++) {
        const struct live_bomb *bomb = &live->bombs[i];
        if (box_contains(cutout->box, bomb->cell))
            game->bombs[game->bomb_count++] =
                (struct bomb){spot_in(cutout, bomb->cell), min_int(bomb->timer, LONGEST_FUSE),
                              bomb->radius, question->headings[i], NO_ONE};
    }
    add_players(cutout, question);
    return cutout;
}
