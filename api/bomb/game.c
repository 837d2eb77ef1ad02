#include "api/bomb/game.h"

#include "api/bomb/board.h"

const char *const move_names[MOVE_KINDS] = {"stay", "up", "left", "right", "down", "bomb"};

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

// `headings` is NULL on a route whose bombs do not slide.
static void read_bombs(struct value list, struct live_question *question, int *headings) {
    const struct grid *grid = &question->board.grid;
    question->bomb_count = read_list(list, MOST_LIVE_BOMBS);
    struct live_bomb *bombs = NEW_ARRAY(&list.call->work, struct live_bomb, question->bomb_count);
    for (int i = 0; i < question->bomb_count; i++) {
        struct object bomb = open_object(item(&list, i));
        struct cell cell = bombs[i].cell = read_floor(&bomb, grid, "bomb");
        bombs[i].timer = read_int(field(&bomb, "timer"), 1, MOST_LIVE_TICKS);
        bombs[i].radius = read_radius(field(&bomb, "radius"), grid);
        if (headings)
            headings[i] =
                read_choice_or(field(&bomb, "heading"), move_names + MOVE_UP, DIRECTIONS, AT_REST);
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

static struct bomber read_bomber(struct object *object, struct cell cell, const struct grid *grid) {
    struct bomber bomber = {.cell = cell};
    bomber.bombs = read_int_or(field(object, "bombs"), 0, MOST_LIVE_BOMBS, 0);
    bomber.radius = read_radius(field(object, "radius"), grid);
    bomber.kicks = read_bool_or(field(object, "kicks"), false);
    return bomber;
}

static void check_apart(struct value rival, const struct live_question *question, int index) {
    struct cell cell = question->rivals.cells[index];
    bool shared = question->board.has_start && cell_equal(question->board.start, cell);
    for (int other = 0; other < index; other++)
        shared |= cell_equal(question->rivals.cells[other], cell);
    if (shared)
        refuse_at(rival, INVALID_REQUEST,
                  "Two players are on the cell x %d, y %d, which \"players_block\" rules out.",
                  cell.x, cell.y);
}

// `bombers` is NULL on a route whose rivals drop nothing.
static const struct rival_id *read_rivals(struct value list, struct live_question *question,
                                          struct bomber *bombers) {
    int count = read_list(list, MOST_RIVALS);
    struct rival_id *ids = NEW_ARRAY(&list.call->work, struct rival_id, count);
    question->rivals = (struct cell_list){NEW_ARRAY(&list.call->work, struct cell, count), count};
    for (int i = 0; i < count; i++) {
        struct object rival = open_object(item(&list, i));
        struct value id = field(&rival, "id");
        ids[i] = (struct rival_id){read_name(id), json_is_number(id.json)};
        question->rivals.cells[i] = read_floor(&rival, &question->board.grid, "rival");
        if (bombers)
            bombers[i] = read_bomber(&rival, question->rivals.cells[i], &question->board.grid);
        close_object(&rival);
        if (question->players_block)
            check_apart(rival.value, question, i);
        for (int other = 0; other < i; other++)
            if (strcmp(ids[other].name, ids[i].name) == 0)
                refuse_at(id, INVALID_REQUEST, "Two rivals have the id \"%s\".", ids[i].name);
    }
    return ids;
}

static void read_rules(struct object *body, struct live_question *question) {
    question->flame_ticks = read_int_or(field(body, "flame_ticks"), 1, MOST_LIVE_TICKS, 1);
    question->bombs_stop_rays = read_bool_or(field(body, "bombs_stop_rays"), false);
    question->players_block = read_bool_or(field(body, "players_block"), false);
    question->fuse = read_int_or(field(body, "fuse"), 1, MOST_LIVE_TICKS, 0);
}

struct live_game read_live_game(struct object *body) {
    struct live_question question = {.board = read_bomb_board(body)};
    read_bombs(field(body, "bombs"), &question, NULL);
    read_flames(field(body, "flames"), &question);
    read_rules(body, &question);
    const struct rival_id *rival_ids = read_rivals(field(body, "rivals"), &question, NULL);
    question.top = read_int_or(field(body, "top"), 1, MAX_TOP, 1);
    close_object(body);

    struct value own_bomb = member(&body->value, question.fuse > 0 ? "fuse" : "radius");
    if (own_bomb.json && !question.board.has_start)
        refuse_at(own_bomb, INVALID_REQUEST,
                  "\"%s\" describes the player's bomb, so it needs a \"start\".", own_bomb.key);
    return (struct live_game){question, rival_ids};
}

static struct cell_list read_pickups(struct value list, const struct grid *grid) {
    int count = read_list(list, MAX_GRID_CELLS);
    struct cell *cells = NEW_ARRAY(&list.call->work, struct cell, count);
    for (int i = 0; i < count; i++) {
        struct object pickup = open_object(item(&list, i));
        cells[i] = read_floor(&pickup, grid, "pickup");
        close_object(&pickup);
        work_spend(&list.call->work, 64);
    }
    return (struct cell_list){cells, count};
}

struct move_question read_move_question(struct object *body) {
    struct work *work = &body->value.call->work;
    int *headings = NEW_ARRAY(work, int, MOST_LIVE_BOMBS);
    struct bomber *players = NEW_ARRAY(work, struct bomber, 1 + MOST_RIVALS);
    struct move_question question = {.headings = headings, .players = players};
    struct live_question *live = &question.live;
    struct grid grid = read_bomb_grid(body);
    struct object player = open_object(field(body, "player"));
    players[0] = read_bomber(&player, read_floor(&player, &grid, "player"), &grid);
    close_object(&player);
    live->board = (struct bomb_board){grid, players[0].radius, true, players[0].cell};
    read_bombs(field(body, "bombs"), live, headings);
    read_flames(field(body, "flames"), live);
    read_rules(body, live);
    read_rivals(field(body, "rivals"), live, players + 1);
    question.pickups = read_pickups(field(body, "pickups"), &grid);
    question.effort = read_int_or(field(body, "effort"), 1, MAX_EFFORT, USUAL_MOVE_EFFORT);
    struct value seed = field(body, "seed");
    question.seed = seed.json ? (uint64_t)read_int64(seed, 0, MAX_SAFE_INTEGER) : 0;
    close_object(body);

    for (int i = 0; live->fuse == 0 && i <= live->rivals.count; i++)
        if (players[i].bombs > 0)
            refuse_at(member(&body->value, "fuse"), INVALID_REQUEST,
                      "A player has a bomb in hand, so \"fuse\" is required.");
    return question;
}
