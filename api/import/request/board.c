#include "api/import/request/board.h"

// Measured in half tiles, the middles of the diamonds lie on a checkerboard. This gives its colour.
static int parity_of(enum grid_kind stagger) {
    return half_shift(stagger, (struct cell){0, 0});
}

static struct cell turn(enum grid_kind stagger, struct cell cell) {
    int shift = half_shift(stagger, cell);
    struct cell halves = has_hex_columns(stagger) ? (struct cell){cell.x, 2 * cell.y + shift}
                                                  : (struct cell){2 * cell.x + shift, cell.y};
    halves.y -= parity_of(stagger);
    return (struct cell){(halves.y + halves.x) / 2, (halves.y - halves.x) / 2};
}

static struct cell turn_back(enum grid_kind stagger, struct cell cell) {
    struct cell halves = {cell.x - cell.y, cell.x + cell.y + parity_of(stagger)};
    int shift = half_shift(stagger, halves);
    return has_hex_columns(stagger) ? (struct cell){halves.x, (halves.y - shift) / 2}
                                    : (struct cell){(halves.x - shift) / 2, halves.y};
}

struct board make_board(struct imported_level *level) {
    struct board board = {level, .box = {0, 0, level->box.width, level->box.height}};
    if (level->stagger == GRID_SQUARE)
        return board;
    struct cell low = turn(level->stagger, (struct cell){0, 0});
    struct cell high = low;
    for (int i = 0; i < box_area(board.box); i++) {
        work_spend(level->work, 4);
        struct cell cell = turn(level->stagger, box_cell(board.box, i));
        low = (struct cell){min_int(low.x, cell.x), min_int(low.y, cell.y)};
        high = (struct cell){max_int(high.x, cell.x), max_int(high.y, cell.y)};
    }
    board.corner = low;
    board.box = (struct box){0, 0, high.x - low.x + 1, high.y - low.y + 1};
    board.outside = NEW_ARRAY(level->work, struct level_tile, 1);
    *board.outside = (struct level_tile){
        .name = "outside",
        .meaning = {json_pack("{s:b}", "cost", false), .is_barred = true,
                    .why = "cannot be entered, since it is no part of the level"},
        .cells_decided = box_area(board.box) - box_area(level->box)};
    level->last_tile = level->last_tile->next = board.outside;
    add_note(level->notes,
             "The map is staggered, so the request has it turned onto a square grid of %d x %d, "
             "where x runs down to the right and y down to the left.",
             board.box.width, board.box.height);
    return board;
}

struct cell board_cell(const struct board *board, struct cell cell) {
    if (!board->outside)
        return cell;
    cell = turn(board->level->stagger, cell);
    return (struct cell){cell.x - board->corner.x, cell.y - board->corner.y};
}

const struct level_tile *board_tile(const struct board *board, struct cell cell) {
    const struct imported_level *level = board->level;
    struct box box = {0, 0, level->box.width, level->box.height};
    if (board->outside)
        cell = turn_back(level->stagger,
                         (struct cell){cell.x + board->corner.x, cell.y + board->corner.y});
    return box_contains(box, cell) ? level->cells[box_index(box, cell)].deciding : board->outside;
}
