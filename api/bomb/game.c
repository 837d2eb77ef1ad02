#include "api/bomb/game.h"

#include "api/bomb/board.h"

static int read_list(struct value list, int most) {
    return list.json ? read_array(list, 0, most) : 0;
}

static struct cell read_floor(struct object *object, const struct grid *grid, const char *what) {
    struct cell cell = read_position(object, grid);
    int kind = grid_at(grid, cell);
    if (kind != BOMB_FLOOR)
        refuse_at(object->value, INVALID_REQUEST,
                  "A %s must be on floor, but the cell x %d, y %d is %s %s.", what, cell.x, cell.y,
                  kind == BOMB_ENEMY ? "an" : "a", bomb_kind_names[kind]);
    return cell;
}

static void read_bombs(struct value list, struct live_question *question) {
    const struct grid *grid = &question->board.grid;
    question->bomb_count = read_list(list, MOST_LIVE_BOMBS);
    struct live_bomb *bombs = NEW_ARRAY(&list.call->work, struct live_bomb, question->bomb_count);
    for (int i = 0; i < question->bomb_count; i++) {
        struct object bomb = open_object(item(&list, i));
        struct cell cell = bombs[i].cell = read_floor(&bomb, grid, "bomb");
        bombs[i].timer = read_int(field(&bomb, "timer"), 1, MOST_LIVE_TICKS);
        bombs[i].radius = read_int_or(field(&bomb, "radius"), 0, MAX_GRID_CELLS, MAX_GRID_SIDE);
        close_object(&bomb);
        for (int other = 0; other < i; other++)
            if (cell_equal(bombs[other].cell, cell))
                refuse_at(bomb.value, INVALID_REQUEST,
                          "Bombs %d and %d are both on the cell x %d, y %d.", other, i, cell.x,
                          cell.y);
    }
    question->bombs = bombs;
}

static void read_flames(struct value list, struct live_question *question) {
    struct work *work = &list.call->work;
    question->flame_count = read_list(list, MAX_GRID_CELLS);
    struct live_flame *flames = NEW_ARRAY(work, struct live_flame, question->flame_count);
    for (int i = 0; i < question->flame_count; i++) {
        struct object flame = open_object(item(&list, i));
        flames[i].cell = read_floor(&flame, &question->board.grid, "flame");
        flames[i].ticks = read_int(field(&flame, "ticks"), 0, MOST_LIVE_TICKS);
        close_object(&flame);
        work_spend(work, 64);
    }
    question->flames = flames;
}

static const struct rival_id *read_rivals(struct value list, struct live_question *question) {
    int count = read_list(list, MOST_RIVALS);
    struct rival_id *ids = NEW_ARRAY(&list.call->work, struct rival_id, count);
    question->rivals = (struct cell_list){NEW_ARRAY(&list.call->work, struct cell, count), count};
    for (int i = 0; i < count; i++) {
        struct object rival = open_object(item(&list, i));
        struct value id = field(&rival, "id");
        ids[i] = (struct rival_id){read_name(id), json_is_number(id.json)};
        question->rivals.cells[i] = read_floor(&rival, &question->board.grid, "rival");
        close_object(&rival);
        for (int other = 0; other < i; other++)
            if (strcmp(ids[other].name, ids[i].name) == 0)
                refuse_at(id, INVALID_REQUEST, "Two rivals have the id \"%s\".", ids[i].name);
    }
    return ids;
}

struct live_game read_live_game(struct object *body) {
    struct live_question question = {.board = read_bomb_board(body)};
    read_bombs(field(body, "bombs"), &question);
    read_flames(field(body, "flames"), &question);
    const struct rival_id *rival_ids = read_rivals(field(body, "rivals"), &question);
    question.flame_ticks = read_int_or(field(body, "flame_ticks"), 1, MOST_LIVE_TICKS, 1);
    question.bombs_stop_rays = read_bool_or(field(body, "bombs_stop_rays"), false);
    question.fuse = read_int_or(field(body, "fuse"), 1, MOST_LIVE_TICKS, 0);
    question.top = read_int_or(field(body, "top"), 1, MAX_TOP, 1);
    close_object(body);

    struct value own_bomb = member(&body->value, question.fuse > 0 ? "fuse" : "radius");
    if (own_bomb.json && !question.board.has_start)
        refuse_at(own_bomb, INVALID_REQUEST,
                  "\"%s\" describes the player's bomb, so it needs a \"start\".", own_bomb.key);
    return (struct live_game){question, rival_ids};
}
