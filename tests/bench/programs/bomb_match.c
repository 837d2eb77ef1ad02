// bomb/move against three bots on bomb/live: how its games end, and what its moves cost.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tests/bench/programs/bomb_arena.h"

struct series {
    struct work work;
    int effort;
    int wins, deaths;
    int64_t ticks;
    clock_t move_time, slowest_move;
    clock_t full_move_time, full_live_time; // on the ticks with three rivals
};

// Also times a whole answer of bomb/live, placements and all, in the same position.
static enum move_kind timed_move(struct series *series, struct move_question *question) {
    question->effort = series->effort;
    clock_t start = clock();
    enum move_kind move = bomb_move(&series->work, question).move;
    clock_t time = clock() - start;
    series->ticks++;
    series->move_time += time;
    series->slowest_move = time > series->slowest_move ? time : series->slowest_move;
    if (question->live.rivals.count == SEATS - 1) {
        struct live_question live = question->live;
        live.players_block = false;
        bomb_live(&series->work, &live);
        series->full_live_time += clock() - start - time;
        series->full_move_time += time;
    }
    return move;
}

// The games take each corner on each kind of board in turn.
static void play_game(struct series *series, int number) {
    static struct match match;
    static struct sight sight;
    match_begin(&match, &(struct random){scramble((uint64_t)number)}, number / SEATS % 2);
    const struct bout_player *bot = &match.game.players[number % SEATS];
    while (match.game.tick < MOST_TICKS && bot->alive && match_survivors(&match) > 1) {
        enum move_kind moves[SEATS] = {MOVE_STAY};
        for (int seat = 0; seat < SEATS; seat++) {
            if (!match.game.players[seat].alive)
                continue;
            struct arena_mark mark = work_mark(&series->work);
            match_show(&match, seat, &sight);
            moves[seat] = seat == number % SEATS ? timed_move(series, &sight.question)
                                                 : live_bot_move(&series->work, &sight.question);
            work_release(&series->work, mark);
        }
        match_play(&match, moves);
    }
    series->wins += bot->alive && match_survivors(&match) == 1;
    series->deaths += !bot->alive;
}

static void play_series(int effort, int games) {
    struct series series = {work_create(SIZE_MAX / 2), .effort = effort};
    for (int number = 0; number < games; number++)
        play_game(&series, number);
    printf("| %d | %d | %d | %d | %d | %.2f | %.1f | %.0fx |\n", effort, games, series.wins,
           series.deaths, games - series.wins - series.deaths,
           (double)series.move_time / (double)series.ticks * 1000 / CLOCKS_PER_SEC,
           (double)series.slowest_move * 1000 / CLOCKS_PER_SEC,
           (double)series.full_move_time / (double)series.full_live_time);
    work_destroy(&series.work);
}

int main(int count, char **arguments) {
    if (count != 3) {
        (void)fputs("Usage: bomb_match EFFORT GAMES\n", stderr);
        return EXIT_FAILURE;
    }
    play_series((int)strtol(arguments[1], NULL, 10), (int)strtol(arguments[2], NULL, 10));
}
