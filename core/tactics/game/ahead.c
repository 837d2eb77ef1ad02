#include "core/tactics/game/ahead.h"

struct game game_to_look_ahead(struct work *work, const struct battle *battle) {
    struct game game = game_create(work, battle);
    game.judged = game.scripted = false;
    return game;
}

bool next_foe_phase(struct game *game, int unit) {
    const struct battle *battle = &game->battle;
    const struct unit *own = &battle->units[unit];
    do {
        game_end_phase(game);
        if (game->over || !unit_is_on_board(own) || has_phase(battle, unit))
            return false;
        game_begin_phase(game);
    } while (battle->level->sides[battle->team] == own->side);
    return true;
}

static void take_foe(struct battle *board, const struct unit *foe) {
    struct unit *own = &board->units[foe->def->number];
    if (!unit_is_on_board(own) && battle_occupant(board, foe->cell) != NOBODY)
        return;
    bool acted = own->acted;
    *own = *foe;
    own->acted = acted;
    battle_set_occupant(board, foe->cell, foe->def->number);
}

struct battle foes_ahead(struct work *work, const struct battle *battle, int unit) {
    struct battle board = battle_copy(work, battle);
    struct arena_mark mark = work_mark(work);
    struct game game = game_to_look_ahead(work, battle);
    struct outcomes first = {.chance = 1};
    game.outcomes = &first;
    bool goes_on = next_foe_phase(&game, unit);
    if (goes_on)
        battle_restore(&board, &game.battle);
    for (struct unit *other = board.units; other < board.units + board.unit_count; other++)
        other->behavior = other->side == board.units[unit].side ? other->behavior : BEHAVIOR_IDLE;
    for (; goes_on; goes_on = next_foe_phase(&game, unit))
        for (int i = 0; i < battle->unit_count; i++)
            if (has_phase(&game.battle, i))
                take_foe(&board, &game.battle.units[i]);
    work_release(work, mark);
    return board;
}

bool may_change_ahead(const struct battle *battle) {
    bool may = battle_has_triggers(battle) ||
               (battle->rules->formulas && battle->rules->formulas->reads_round);
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        may |= unit->wakes || unit->arrives || unit->alert || unit->statuses;
    return may;
}

bool may_recover(const struct unit *unit) {
    const struct formulas *upkeep = unit->def->rules->upkeep;
    for (uint32_t rest = upkeep ? unit->statuses : 0; rest; rest &= rest - 1)
        if (upkeep->by_status[first_bit(rest)] != NOT_GIVEN)
            return true;
    return false;
}

// With `only`, no other foe is visited.
static void visit_outcomes(struct game *game, const struct battle *start, struct action action,
                           int only, foe_visitor *visit, void *context) {
    struct outcomes all;
    for (outcomes_begin(&all); next_outcome(game, &all, start);) {
        game_apply(game, action);
        while (next_foe_phase(game, action.unit))
            for (int i = 0; i < start->unit_count; i++)
                if ((only == NOBODY || i == only) && has_phase(&game->battle, i) &&
                    unit_may_attack(&game->battle.units[i]))
                    visit(context, &game->battle, i);
    }
}

// Unless a formula lets one unit's statuses bear on another's move, each can roll on its own.
void visit_foes_ahead(struct game *game, const struct battle *start, struct action action,
                      foe_visitor *visit, void *context) {
    bool together = upkeep_reads_board(start->rules);
    bool *rolls = NEW_ZEROED(game->work, bool, start->unit_count);
    game->rolls_for = together ? NULL : rolls;
    visit_outcomes(game, start, action, NOBODY, visit, context);
    for (int i = 0; i < start->unit_count && !together; i++) {
        rolls[i] = i != action.unit && may_recover(&start->units[i]);
        if (rolls[i])
            visit_outcomes(game, start, action, i, visit, context);
        rolls[i] = false;
    }
    game->rolls_for = NULL;
}
