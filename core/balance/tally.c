#include "core/balance/tally.h"

struct tally tally_create(struct work *work, const struct series *series) {
    const struct battle *battle = series->battle;
    struct tally tally = {series, .won_after = NEW_ZEROED(work, int, series->max_rounds + 1),
                          .units = NEW_ZEROED(work, struct unit_tally, battle->unit_count),
                          .deaths = NEW_ZEROED(work, int, grid_area(&battle->map))};
    for (int i = 0; i < battle->unit_count; i++)
        tally.teams[battle->units[i].team].size += unit_is_alive(&battle->units[i]);
    for (int team = 0; team < battle->level->team_count; team++)
        tally.teams[team].losses = NEW_ZEROED(work, int, tally.teams[team].size + 1);
    return tally;
}

static void add_losses(struct tally *tally, const struct game_result *result) {
    const struct battle *battle = tally->series->battle;
    int dead[MOST_TEAMS] = {0};
    for (int i = 0; i < battle->unit_count; i++)
        dead[battle->units[i].team] += result->units[i].died_at >= 0;
    for (int team = 0; team < battle->level->team_count; team++) {
        tally->teams[team].losses[dead[team]]++;
        tally->teams[team].clean_wins +=
            dead[team] == 0 && result->winner == battle->level->sides[team];
    }
}

void tally_add(struct tally *tally, const struct game_result *result) {
    tally->games++;
    for (int i = 0; i < tally->series->battle->level->trigger_count; i++)
        tally->triggers[i] += has_trigger(&result->fired, i);
    if (result->winner == NO_WINNER) {
        tally->draws++;
        tally->stalled += result->stalled;
    } else {
        tally->wins[result->winner]++;
        tally->won_after[result->rounds]++;
        ++*(result->ending == ROUT ? &tally->routs : &tally->by_objective[result->ending]);
    }
    add_losses(tally, result);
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
