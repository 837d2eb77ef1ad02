#include "core/bomb/move/move.h"

#include <string.h>

#include "core/bomb/move/cutout.h"
#include "core/bomb/move/goals.h"
#include "core/bomb/move/search.h"
#include "core/bomb/move/vetting.h"
#include "core/bomb/move/weights.h"

// A forecast knows no sliding, so each sliding bomb is put where its slide ends.
static const struct live_question *with_bombs_at_rest(struct work *work,
                                                      const struct move_question *question) {
    struct live_question *live = NEW_ARRAY(work, struct live_question, 1);
    *live = question->live;
    const struct grid *grid = &live->board.grid;
    struct live_bomb *bombs = NEW_ARRAY(work, struct live_bomb, live->bomb_count);
    bool *taken = NEW_ZEROED(work, bool, grid_area(grid));
    taken[grid_index(grid, live->board.start)] = true;
    for (int i = 0; i < question->pickups.count; i++)
        taken[grid_index(grid, question->pickups.cells[i])] = true;
    for (int i = 0; i < live->bomb_count; i++)
        taken[grid_index(grid, live->bombs[i].cell)] = true;
    for (int i = 0; i < live->bomb_count; i++) {
        struct live_bomb *bomb = memcpy(&bombs[i], &live->bombs[i], sizeof *bomb);
        for (int left = bomb->timer; left > 0 && question->headings[i] != AT_REST; left--) {
            struct cell next = cell_step(bomb->cell, question->headings[i]);
            if (!grid_contains(grid, next) || grid_at(grid, next) != BOMB_FLOOR ||
                taken[grid_index(grid, next)])
                break;
            taken[grid_index(grid, bomb->cell)] = false;
            taken[grid_index(grid, next)] = true;
            bomb->cell = next;
        }
    }
    live->bombs = bombs;
    return live;
}

// Copies the distances to a goal, relative to the player's cell. They are 0 where no goal can be
// reached.
static void copy_distances(const struct cutout *cutout, const struct bomb_board *board,
                           const int *distances, int by_spot[SPOTS]) {
    int own = distances[grid_index(&board->grid, board->start)];
    for (int i = 0; i < box_area(cutout->box); i++) {
        struct cell cell = box_cell(cutout->box, i);
        int distance = distances[grid_index(&board->grid, cell)];
        by_spot[spot_in(cutout, cell)] = own == NEVER || distance == NEVER ? 0 : distance - own;
    }
}

// Names the move's largest gain over staying put.
static enum move_reason reason_for(enum move_kind move, const struct bot_merit *merit,
                                   const struct bot_merit *idle, enum bot_goal goal,
                                   bool in_danger) {
    double attack = merit->attack - idle->attack;
    double approach = merit->approach + merit->pickups - idle->approach - idle->pickups;
    double safety = move_weights.life * (merit->survival - idle->survival);
    if (move == MOVE_STAY)
        return REASON_WAIT;
    if (move == MOVE_BOMB)
        return merit->demolition - idle->demolition > attack ? REASON_DEMOLISH : REASON_ATTACK;
    if (attack > 0 && attack > approach && attack > safety)
        return REASON_ATTACK;
    if (approach <= 0 || approach < safety)
        return in_danger ? REASON_ESCAPE : REASON_WARY;
    return goal == GOAL_RIVAL ? REASON_HUNT : goal == GOAL_TARGET ? REASON_TARGET : REASON_PICKUP;
}

struct move_answer bomb_move(struct work *work, const struct move_question *question) {
    const struct bomb_board *board = &question->live.board;
    struct fire_forecast *forecast = forecast_create(work, with_bombs_at_rest(work, question));
    struct bot_goals goals = find_goals(forecast, question);
    const struct cutout *cutout = cutout_create(forecast, question);
    const struct bout *game = &cutout->game;

    struct move_search search = {.work = work,
                                 .effort = question->effort,
                                 .random = {scramble(question->seed) ^ bout_hash(game)}};
    copy_distances(cutout, board, goals.distances, search.baseline.distances);
    enum move_kind moves[MOVE_KINDS];
    struct bot_merit merits[MOVE_KINDS];
    struct move_answer answer = {.move_count = bout_moves(game, 0, moves)};
    search_moves(&search, game, moves, answer.move_count, merits);
    double whim = has_company(game) ? move_weights.whim / 1000 : 0;
    for (int i = 0; i < answer.move_count; i++)
        answer.moves[i] = (struct scored_move){
            moves[i], merit_score(&merits[i]) + whim * random_below(&search.random, 1000),
            merits[i].survival};

    enum standing standings[MOVE_KINDS];
    int best =
        vet_moves(forecast, game, question->effort, answer.moves, answer.move_count, standings);
    bool in_danger = next_fire(forecast, site_of(forecast, board->start), 1) != NEVER;
    answer.move = moves[best];
    answer.reason = standings[best] == FATAL ? REASON_LOST
                    : standings[best] == BLOCKABLE
                        ? REASON_BLOCKABLE
                        : reason_for(moves[best], &merits[best], &merits[0], goals.best, in_danger);
    double best_score = answer.moves[best].score;
    for (int i = 0; i < answer.move_count; i++) {
        struct scored_move *move = &answer.moves[i];
        bool overruled = move->score > best_score;
        move->score = overruled ? -move_weights.life : move->score - best_score;
        move->survival = standings[i] == FATAL ? 0 : move->survival;
    }
    return answer;
}
