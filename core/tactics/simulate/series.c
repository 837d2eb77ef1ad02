#include "core/tactics/simulate/series.h"

#include <math.h>

struct run {
    struct work *work;
    const struct series *series;
    struct tally tally;
    struct arena_mark mark; // before the game being played
};

static void play_games(void *context) {
    struct run *run = context;
    const struct series *series = run->series;
    struct tally *tally = &run->tally;
    while (tally->games < series->games) {

        uint64_t number = series->first_game + (uint64_t)tally->games;
        struct game game = {.battle = battle_copy(run->work, series->battle),
                            .configs = series->configs,
                            .dice = {scramble(scramble(series->seed) + number)},
                            .logged = series->logged && tally->games == 0};
        game_play(run->work, &game, series->max_rounds);
        work_spend(run->work, 16L * (game.battle.unit_count + 1));

        if (game.winner != NO_WINNER)
            tally->wins[game.winner]++;
        for (int i = 0; i < game.battle.unit_count; i++)
            tally->survivals[i] += unit_is_alive(&game.battle.units[i]);
        if (tally->games++ == 0) {
            tally->first = game;
            run->mark = work_mark(run->work);
        }
        work_release(run->work, run->mark);
    }
}

struct tally series_play(struct work *work, const struct series *series) {
    struct run run = {.work = work, .series = series};
    run.tally.survivals = NEW_ZEROED(work, int, series->battle->unit_count);
    run.mark = work_mark(work);
    work_attempt(work, play_games, &run);
    work_release(work, run.mark);
    return run.tally;
}

struct interval wilson_interval(int wins, int games) {
    static const double Z = 1.959963984540054; // the normal distribution's 97.5th percentile
    if (games == 0)
        return (struct interval){0, 1};
    double middle = (wins + Z * Z / 2) / (games + Z * Z);
    double margin = Z * sqrt((double)wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z);
    return (struct interval){wins == 0 ? 0 : middle - margin, wins == games ? 1 : middle + margin};
}
