#include "core/tactics/simulate/tally.h"

#include <math.h>

struct tally tally_create(struct work *work, const struct series *series) {
    return (struct tally){series, .won_after = NEW_ZEROED(work, int, series->max_rounds + 1),
                          .units = NEW_ZEROED(work, struct unit_tally, series->battle->unit_count),
                          .deaths = NEW_ZEROED(work, int, grid_area(&series->battle->map))};
}

void tally_add(struct tally *tally, const struct game_result *result) {
    tally->games++;
    if (result->winner == NO_WINNER) {
        tally->draws++;
        tally->stalled += result->stalled;
    } else {
        tally->wins[result->winner]++;
        tally->won_after[result->rounds]++;
        ++*(result->ending == ROUT ? &tally->routs : &tally->by_objective[result->ending]);
    }
    for (int i = 0; i < tally->series->battle->unit_count; i++) {
        const struct unit_result *unit = &result->units[i];
        tally->units[i].survivals += unit->survived;
        tally->units[i].kills += unit->kills;
        tally->units[i].dealt += unit->dealt;
        tally->units[i].taken += unit->taken;
        if (unit->died_at >= 0)
            tally->deaths[unit->died_at]++;
    }
}

// The rounds of the won game at a place in their order, from 0.
static int rounds_at(const struct tally *tally, int place) {
    int rounds = 0;
    for (; place >= tally->won_after[rounds]; rounds++)
        place -= tally->won_after[rounds];
    return rounds;
}

struct round_figures tally_rounds(const struct tally *tally) {
    int won = tally->games - tally->draws;
    double total = 0;
    for (int rounds = 0; rounds <= tally->series->max_rounds; rounds++)
        total += (double)rounds * tally->won_after[rounds];
    return (struct round_figures){
        total / won, (rounds_at(tally, (won - 1) / 2) + rounds_at(tally, won / 2)) / 2.0,
        rounds_at(tally, 0), rounds_at(tally, won - 1)};
}

struct interval wilson_interval(int wins, int games) {
    static const double Z = 1.959963984540054; // the normal distribution's 97.5th percentile
    if (games == 0)
        return (struct interval){0, 1};
    double middle = (wins + Z * Z / 2) / (games + Z * Z);
    double margin = Z * sqrt((double)wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z);
    return (struct interval){wins == 0 ? 0 : middle - margin, wins == games ? 1 : middle + margin};
}
