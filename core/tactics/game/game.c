#include "core/tactics/game/game.h"

#include "core/tactics/fight/upkeep.h"
#include "core/tactics/game/deeds.h"
#include "core/tactics/game/script.h"
#include "core/tactics/game/victory.h"

bool goes_before(const struct battle *battle, int a, int b) {
    if (battle->rules->turn_order == BY_TEAMS)
        return battle->units[a].team < battle->units[b].team;
    int lead = battle->units[a].initiative - battle->units[b].initiative;
    return lead > 0 || (lead == 0 && a < b);
}

int next_in_order(const struct battle *battle) {
    int next = NOBODY;
    for (int i = 0; i < battle->unit_count; i++)
        if (!battle->units[i].acted && unit_is_on_board(&battle->units[i]) &&
            (next == NOBODY || goes_before(battle, i, next)))
            next = i;
    return next;
}

void give_phase(struct battle *battle, int unit) {
    bool by_unit = battle->rules->turn_order == BY_INITIATIVE;
    battle->team = battle->units[unit].team;
    battle->actor = by_unit ? unit : NOBODY;
    for (int i = 0; i < battle->unit_count; i++)
        battle->units[i].acted = by_unit && goes_before(battle, i, unit);
}

static void forget_actions(struct battle *battle) {
    for (int i = 0; i < battle->unit_count; i++)
        battle->units[i].acted = false;
}

// Makes it the next phase of this round, if there is one.
static bool find_phase(struct battle *battle) {
    if (battle->rules->turn_order == BY_INITIATIVE) {
        battle->actor = next_in_order(battle);
        battle->team = battle->actor == NOBODY ? battle->team : battle->units[battle->actor].team;
        return battle->actor != NOBODY;
    }
    int next = MOST_TEAMS;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->team > battle->team && unit_is_on_board(unit))
            next = min_int(next, unit->team);
    if (next == MOST_TEAMS)
        return false;
    battle->team = next;
    forget_actions(battle);
    return true;
}

static void begin_round(struct game *game) {
    game->battle.team = NO_TEAM;
    game->battle.actor = NOBODY;
    wake_and_arrive(game);
    fire_triggers(game, NOBODY);
    forget_actions(&game->battle);
    look_for_winner(game, NOBODY, false);
}

static void move_to_next_phase(struct game *game) {
    struct battle *battle = &game->battle;
    for (; !game->over && !find_phase(battle);
         work_spend(game->work, 4L * battle->unit_count + 1)) {
        look_for_winner(game, NOBODY, true);
        game->over |= battle->round >= game->last_round;
        if (!game->over) {
            battle->round++;
            begin_round(game);
        }
    }
}

void game_end_phase(struct game *game) {
    struct battle *battle = &game->battle;
    for (int i = 0; i < battle->unit_count && battle->rules->status_count > 0; i++) {
        struct unit *unit = &battle->units[i];
        uint32_t over = 0;
        for (uint32_t rest = has_phase(battle, i) ? unit->statuses : 0; rest; rest &= rest - 1) {
            uint16_t *turns = &unit->turns[first_bit(rest)];
            over |= (uint32_t)(*turns != ENDLESS && --*turns == 0) << first_bit(rest);
        }
        lose_statuses(game, i, over);
    }
    if (battle->actor != NOBODY)
        battle->units[battle->actor].acted = true;
    work_spend(game->work, 2L * battle->unit_count + 1);
    move_to_next_phase(game);
}

// No formula reads another unit's HP, so each may regain before the next is worked out.
static void regain(struct game *game, int index) {
    struct unit *unit = &game->battle.units[index];
    int before = unit->hp;
    unit->hp =
        hp_after_regaining(unit, upkeep_at(game->work, &game->battle, unit, unit->cell).regain);
    if (unit->hp != before)
        tell(game, (struct event){EVENT_REGAINS, index, .amount = unit->hp - before});
}

static uint32_t roll_to_recover(struct game *game, int index) {
    const struct unit *unit = &game->battle.units[index];
    if (!unit->statuses || !has_phase(&game->battle, index))
        return 0;
    bool rolls = !game->rolls_for || game->rolls_for[index];
    struct upkeep upkeep = upkeep_at(game->work, &game->battle, unit, unit->cell);
    uint32_t lost = 0;
    for (uint32_t rest = unit->statuses; rest; rest &= rest - 1) {
        int status = first_bit(rest);
        int chance = upkeep.recover[status];
        if ((rolls || chance == 100) &&
            roll_under(game, dice_of(game, index) + (uint64_t)(ROLL_RECOVER + status), chance))
            lost |= UINT32_C(1) << status;
    }
    return lost;
}

void game_begin_phase(struct game *game) {
    struct battle *battle = &game->battle;
    tell(game, (struct event){EVENT_PHASE, .unit = battle->actor});
    for (int i = 0; i < battle->unit_count; i++)
        if (battle->units[i].alert && has_phase(battle, i))
            heed_alert(game, i);
    for (int i = 0; i < battle->unit_count; i++)
        if (has_phase(battle, i))
            regain(game, i);
    work_spend(game->work, 4L * battle->unit_count + 1);
    if (!battle->rules->upkeep || battle->rules->status_count == 0)
        return;
    // Every chance is worked out before any status is lost, since formulas read those of others.
    for (int i = 0; i < battle->unit_count; i++)
        game->recovered[i] = roll_to_recover(game, i);
    for (int i = 0; i < battle->unit_count; i++)
        lose_statuses(game, i, game->recovered[i]);
}

void game_go_on(struct game *game) {
    while (!game->over && first_waiting(&game->battle) == NOBODY) {
        game_end_phase(game);
        if (!game->over)
            game_begin_phase(game);
    }
}

// The throw does not depend on the round, so that a battle taken up later gets the same.
static void throw_initiative(struct game *game) {
    struct battle *battle = &game->battle;
    const struct dice *dice = battle->rules->initiative_dice;
    for (struct unit *unit = battle->units; dice && unit < battle->units + battle->unit_count;
         unit++) {
        struct random random = {scramble((game->seed ^ unit->def->dice_seed) + ROLL_INITIATIVE)};
        for (int die = 0; unit->owes_throw && die < dice->count; die++)
            unit->initiative += random_between(&random, 1, dice->faces);
        unit->owes_throw = false;
    }
}

void game_begin(struct game *game, const struct battle *battle, uint64_t seed) {
    game_restore(game, battle);
    game->seed = seed;
    throw_initiative(game);
    if (battle->team != NO_TEAM) {
        look_for_winner(game, NOBODY, false);
        if (battle->rules->turn_order == BY_TEAMS) {
            game_go_on(game);
            return;
        }
        if (find_phase(&game->battle))
            return;
    } else {
        begin_round(game);
    }
    move_to_next_phase(game);
    if (!game->over)
        game_begin_phase(game);
}

static void play(struct game *game, struct action action, bool strikes) {
    struct battle *battle = &game->battle;
    struct unit *unit = &battle->units[action.unit];
    ASSERT(is_waiting(battle, action.unit) && !game->over);
    ASSERT(cell_equal(unit->cell, action.cell) || battle_occupant(battle, action.cell) == NOBODY);
    tell(game, (struct event){EVENT_MOVES, action.unit, .cell = action.cell});
    unit->acted = true;
    if (is_attack(action))
        play_attack(game, action, strikes);
    else if (action.kind == ACTION_ITEM)
        play_item(game, action);
    else
        battle_move(battle, action.unit, action.cell);
    bool fired = game->scripted && fire_triggers(game, action.unit);
    if (fired || is_attack(action) || unit->runner_for)
        look_for_winner(game, action.unit, false);
}

void game_apply(struct game *game, struct action action) {
    play(game, action, true);
}

void game_rehearse(struct game *game, struct action action) {
    play(game, action, false);
}
