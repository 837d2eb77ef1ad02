#include "core/tactics/game/victory.h"

static bool is_met(const struct battle *battle, int index, uint64_t undefeated, int actor,
                   bool round_ends) {
    const struct objective *objective = &battle->level->objectives[index];
    if (objective->kind == OBJECTIVE_DEFEAT)
        return !(undefeated >> index & 1);
    if (objective->kind == OBJECTIVE_SURVIVE)
        return round_ends && battle->round >= objective->round;
    const struct unit *unit = actor == NOBODY ? NULL : &battle->units[actor];
    return unit && unit->runner_for >> index & 1 && unit_is_on_board(unit) &&
           list_has_cell(objective->cells, unit->cell);
}

void look_for_winner(struct game *game, int actor, bool round_ends) {
    const struct battle *battle = &game->battle;
    const struct level *level = battle->level;
    if (!game->judged)
        return;
    uint64_t undefeated = 0;
    unsigned sides = 0;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count;
         unit++) {
        undefeated |= unit_is_alive(unit) ? unit->def->target_of : 0;
        sides |= (unsigned)unit_is_in_play(unit) << unit->side;
    }
    work_spend(game->work, battle->unit_count + level->objective_count);
    for (int i = 0; i < level->objective_count; i++) {
        if (is_met(battle, i, undefeated, actor, round_ends)) {
            game->over = true;
            game->winner = level->objectives[i].side;
            game->ending = i;
            return;
        }
    }
    game->over = sides == 0 || (level->routs && count_bits(sides) == 1);
    game->winner = game->over && sides ? first_bit(sides) : NO_WINNER;
    game->ending = ROUT;
}
