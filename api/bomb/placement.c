// POST /v1/bomb/placement
#include "core/bomb/placement.h"

#include "api/bomb/board.h"
#include "api/endpoints.h"

static void begin_placement(struct writer *out, const char *key, const struct placement *placement,
                            const struct bomb_board *board) {
    begin_cell(out, key, placement->cell);
    write_int(out, "kills", placement->kills);
    write_int(out, "blocks", placement->blocks);
    write_int_or_null(out, "steps", placement->steps, board->has_start);
}

static void write_heatmap(struct writer *out, const int16_t *kills, const struct grid *grid) {
    begin_array(out, "heatmap");
    for (int y = 0; y < grid->height; y++) {
        begin_array(out, NULL);
        for (int x = 0; x < grid->width; x++, kills++)
            write_int_or_null(out, NULL, *kills, *kills != NOT_A_CANDIDATE);
        end_array(out);
        work_spend(out->work, 4L * grid->width);
    }
    end_array(out);
}

void solve_bomb_placement(struct call *call, struct object *body) {
    struct placement_question question = {.board = read_bomb_board(body)};
    question.top = read_int_or(field(body, "top"), 1, MAX_TOP, 1);
    question.heatmap = read_bool_or(field(body, "heatmap"), false);
    struct value fuse = field(body, "fuse");
    question.fuse = read_int_or(fuse, 0, MAX_GRID_CELLS, NO_FUSE);
    close_object(body);
    if (fuse.json && !question.board.has_start)
        refuse_at(fuse, INVALID_REQUEST, "\"fuse\" needs a \"start\".");

    struct placement_answer answer = bomb_place(&call->work, &question);

    struct writer *out = &call->out;
    write_int(out, "candidates", answer.candidates);
    begin_array(out, "placements");
    for (int i = 0; i < answer.placement_count; i++) {
        begin_placement(out, NULL, &answer.placements[i], &question.board);
        end_object(out);
    }
    end_array(out);
    if (answer.candidates == 0) {
        write_null(out, "best");
    } else {
        begin_placement(out, "best", &answer.placements[0], &question.board);
        write_cells(out, "enemies", answer.enemies);
        write_path(out, "path", answer.path);
        if (fuse.json)
            write_path(out, "escape", answer.escape);
        end_object(out);
    }
    if (question.heatmap)
        write_heatmap(out, answer.heatmap, &question.board.grid);
}
