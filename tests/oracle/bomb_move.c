// Blocking, and the bot's promise of safety, against trying every move of every player.
#include "core/bomb/move/cutout.h"
#include "core/bomb/move/move.h"
#include "core/bomb/move/sliding.h"
#include "core/bomb/move/tick.h"
#include "tests/oracle/random_live.h"
#include "tests/support/check.h"

enum { PLAYERS = 4, BURNT = -1, STEPS = 1 + DIRECTIONS };

struct slow_duel {
    struct slow_game game;
    int count; // of players; the first is ours
    struct table known;
};

// Where a move takes a player if nobody is in the way.
static int slow_target(const struct slow_game *game, int cell, int move, int tick) {
    const struct grid *grid = &game->question->board.grid;
    if (cell == BURNT || !is_step((enum move_kind)move))
        return cell;
    struct cell to = cell_step(grid_cell(grid, cell), move - MOVE_UP);
    bool open = grid_contains(grid, to) && slow_can_enter(game, grid_index(grid, to), tick);
    return open ? grid_index(grid, to) : cell;
}

static void slow_block(const int *from, int *to, int count) {
    for (bool any = true; any;) {
        bool stays[PLAYERS] = {0};
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count; b++)
                stays[a] |= a != b && to[a] != from[a] &&
                            (to[a] == to[b] || (to[a] == from[b] && to[b] == from[a]));
        any = false;
        for (int a = 0; a < count; a++) {
            to[a] = stays[a] ? from[a] : to[a];
            any |= stays[a];
        }
    }
}

static int slow_death(struct slow_duel *duel, const int *cells, int tick);

// The earliest tick on which the rivals can make the player die, once they know its move.
static int slow_death_after(struct slow_duel *duel, const int *cells, int tick, int move) {
    int replies = 1;
    for (int i = 1; i < duel->count; i++)
        replies *= STEPS;
    int earliest = NEVER;
    for (int reply = 0; reply < replies; reply++) {
        int to[PLAYERS] = {slow_target(&duel->game, cells[0], move, tick + 1)};
        for (int i = 1, rest = reply; i < duel->count; i++, rest /= STEPS)
            to[i] = slow_target(&duel->game, cells[i], rest % STEPS, tick + 1);
        slow_block(cells, to, duel->count);
        for (int i = 0; i < duel->count; i++)
            to[i] = to[i] == BURNT || slow_burns(&duel->game, to[i], tick + 1) ? BURNT : to[i];
        earliest = min_int(earliest, slow_death(duel, to, tick + 1));
    }
    return earliest;
}

static int slow_death(struct slow_duel *duel, const int *cells, int tick) {
    if (cells[0] == BURNT || tick >= duel->game.last_fire)
        return cells[0] == BURNT ? tick : NEVER;
    uint64_t key = (uint64_t)tick;
    for (int i = 0; i < duel->count; i++)
        key = key << 8 | (uint8_t)cells[i];
    const uint64_t *known = table_find(&duel->known, &key);
    if (known)
        return (int)*known;
    int latest = 0;
    for (int move = 0; move < STEPS && latest != NEVER; move++)
        latest = max_int(latest, slow_death_after(duel, cells, tick, move));
    *table_add(&duel->known, &key) = (uint64_t)latest;
    return latest;
}

static int slow_dies_at(const struct live_question *question, enum move_kind move) {
    static struct slow_duel duel;
    const struct grid *grid = &question->board.grid;
    int cells[PLAYERS] = {grid_index(grid, question->board.start)};
    for (int i = 0; i < question->rivals.count; i++)
        cells[1 + i] = grid_index(grid, question->rivals.cells[i]);
    slow_play(&duel.game, question, move == MOVE_BOMB ? cells[0] : NO_DROP, 1);
    duel.count = 1 + question->rivals.count;
    duel.known = (struct table){0};
    table_reset(&duel.known, test_work(), 1, 1, 0);
    return slow_death_after(&duel, cells, 0, (int)move);
}

// At most so many rivals, each on a cell of its own, and no timer longer than `longest`.
static struct live_question blocking_game(int seed, int side, int rivals, int longest) {
    struct live_question question = random_game(&(struct random){seed}, side, 4);
    struct live_bomb *bombs = (struct live_bomb *)question.bombs;
    for (int i = 0; i < question.bomb_count; i++)
        bombs[i].timer = 1 + bombs[i].timer % longest;
    question.fuse = min_int(question.fuse, longest);
    question.players_block = true;
    struct cell *cells = question.rivals.cells;
    question.rivals.count = 0;
    for (int i = 0; i < rivals; i++) {
        bool taken = cell_equal(cells[i], question.board.start);
        for (int k = 0; k < question.rivals.count; k++)
            taken |= cell_equal(cells[i], cells[k]);
        if (!taken)
            cells[question.rivals.count++] = cells[i];
    }
    return question;
}

static struct move_question with_bombers(const struct live_question *live, int seed) {
    struct random random = {seed};
    int *headings = NEW_UNSET(test_work(), int, live->bomb_count);
    struct bomber *players = NEW_ARRAY(test_work(), struct bomber, PLAYERS);
    players[0] = (struct bomber){live->board.start, live->fuse > 0, live->board.radius, false};
    for (int i = 0; i < live->rivals.count; i++)
        players[1 + i] = (struct bomber){live->rivals.cells[i], live->fuse > 0 && seed % 2, 2,
                                         random_below(&random, 2)};
    return (struct move_question){*live, headings, players, .effort = 1 + seed % 4,
                                  .seed = (uint64_t)seed};
}

// Gives the number of moves that only blocking makes unsafe.
static int compare_with_every_reply(struct live_question question, int seed) {
    struct live_answer answer = bomb_live(test_work(), &question);
    struct move_question asked = with_bombers(&question, seed);
    struct move_answer chosen = bomb_move(test_work(), &asked);
    const struct cutout *cutout = cutout_create(answer.forecast, &asked);
    check(chosen.move_count == answer.move_count, seed);
    static struct slow_game alone;
    struct live_move unblocked[MOVE_KINDS];
    slow_play(&alone, &question, NO_DROP, 0);
    slow_moves(&alone, unblocked);

    int blocked = 0;
    bool any_safe = false;
    bool chose_safe = false;
    for (int i = 0; i < answer.move_count; i++) {
        enum move_kind move = answer.moves[i].kind;
        int dies_at = slow_dies_at(&question, move);
        check(answer.moves[i].dies_at == dies_at, seed);
        check(outlasts_sliding(test_work(), &cutout->game, move, INT64_MAX) ==
                  (dies_at == NEVER ? SAFE : UNSAFE),
              seed);
        check(chosen.moves[i].kind == move && chosen.moves[i].score <= 0, seed);
        check(chosen.moves[i].survival >= 0 && chosen.moves[i].survival <= 1, seed);
        any_safe |= dies_at == NEVER;
        chose_safe |= dies_at == NEVER && move == chosen.move;
        blocked += dies_at != NEVER && unblocked[i].dies_at == NEVER;
    }
    check(chose_safe == any_safe, seed);
    return blocked;
}

static void compare_games(int games, int side, int rivals, int longest) {
    int blocked = 0;
    for (int seed = 0; seed < games; seed++, reset_test_work())
        blocked += compare_with_every_reply(blocking_game(seed, side, rivals, longest), seed);
    cr_assert_gt(blocked, games / 10, "only %d moves can be blocked", blocked);
}

Test(bomb_move_oracle, one_rival_blocks) {
    compare_games(3000, 6, 1, 8);
}

Test(bomb_move_oracle, two_rivals_block) {
    compare_games(1200, 5, 2, 6);
}

Test(bomb_move_oracle, three_rivals_block) {
    compare_games(300, 4, 3, 4);
}

Test(bomb_move_oracle, a_tick_in_the_view_burns_what_the_slow_rules_do) {
    static struct slow_game slow;
    static struct bout game;
    for (int seed = 0; seed < 2000; seed++, reset_test_work()) {
        struct live_question live = blocking_game(seed, 11, 0, LONGEST_FUSE);
        struct move_question question = with_bombers(&live, seed);
        bout_copy(&game, &cutout_create(forecast_create(test_work(), &live), &question)->game);
        slow_play(&slow, &live, NO_DROP, 0);
        for (int tick = 1; tick <= slow.ticks; tick++) {
            struct spots fire = bout_play(&game, (enum move_kind[]){MOVE_STAY});
            for (int i = 0; i < grid_area(&live.board.grid); i++)
                check(spots_has(&fire, spot_of(grid_cell(&live.board.grid, i))) ==
                          slow_burns(&slow, i, tick),
                      seed);
        }
    }
}

// Plays every move of the player and of one rival, with no short cut.
static bool slow_outlasts(const struct bout *game, enum move_kind move) {
    for (int reply = 0; reply < STEPS; reply++) {
        struct bout next;
        bout_copy(&next, game);
        bout_play(&next, (enum move_kind[]){move, (enum move_kind)reply});
        bool lives = next.bomb_count == 0;
        for (int own = 0; own < STEPS && !lives && next.players[0].alive; own++)
            lives = slow_outlasts(&next, (enum move_kind)own);
        if (!lives || !next.players[0].alive)
            return false;
    }
    return true;
}

Test(bomb_move_oracle, bombs_slide_and_the_player_kicks) {
    int choices = 0;
    for (int seed = 0; seed < 4000; seed++, reset_test_work()) {
        struct live_question live = blocking_game(seed, 5, 1, 3);
        live.fuse = live.flame_count = 0;
        live.players_block = seed % 4;
        struct move_question question = with_bombers(&live, 2 * seed);
        struct bomber *players = (struct bomber *)question.players;
        players[0].kicks = seed % 3 == 0;
        players[1].kicks = false;
        for (int i = 0; i < live.bomb_count; i++)
            ((int *)question.headings)[i] = max_int((int)(scramble(seed + i) % 7) - 3, AT_REST);
        const struct cutout *cutout = cutout_create(forecast_create(test_work(), &live), &question);
        question.effort = USUAL_MOVE_EFFORT;
        struct move_answer answer = bomb_move(test_work(), &question);
        int safe = 0;
        for (int i = 0; i < answer.move_count; i++) {
            bool outlasts = slow_outlasts(&cutout->game, answer.moves[i].kind);
            check(outlasts_sliding(test_work(), &cutout->game, answer.moves[i].kind, INT64_MAX) ==
                      (outlasts ? SAFE : UNSAFE),
                  seed);
            safe += outlasts;
        }
        check(safe == 0 || slow_outlasts(&cutout->game, answer.move), seed);
        choices += safe > 0 && safe < answer.move_count;
    }
    cr_assert_gt(choices, 400, "only %d games leave a choice", choices);
}
