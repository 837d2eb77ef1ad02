#include "core/tactics/game.h"

#include <string.h>

#include "core/base/random.h"
#include "core/tactics/fight/base.h"

struct game game_create(struct work *work, const struct battle *battle) {
    return (struct game){.work = work,
                         .battle = battle_copy(work, battle),
                         .waiting = NEW_ZEROED(work, bool, battle->unit_count)};
}

static void count_unit(struct game *game, const struct unit *unit, int change) {
    game->living[unit->side] += change;
    for (uint64_t rest = unit->target_of; rest; rest &= rest - 1)
        game->to_defeat[first_bit(rest)] += change;
}

// `reached` is the objective that the last action's unit stands on, or -1.
static void look_for_winner(struct game *game, int reached, bool round_ends) {
    const struct level *level = game->battle.level;
    for (int i = 0; i < level->objective_count; i++) {
        const struct objective *objective = &level->objectives[i];
        if (objective->kind == OBJECTIVE_DEFEAT ? game->to_defeat[i] == 0
            : objective->kind == OBJECTIVE_REACH
                ? i == reached
                : round_ends && game->battle.round >= objective->round) {
            game->over = true;
            game->winner = objective->side;
            game->ending = i;
            return;
        }
    }
    int standing = 0;
    int last = NO_WINNER;
    for (int side = 0; side < level->side_count; side++) {
        standing += game->living[side] > 0;
        last = game->living[side] > 0 ? side : last;
    }
    game->over = standing <= 1;
    game->winner = game->over ? last : NO_WINNER;
    game->ending = ROUT;
}

void game_start(struct game *game, const struct battle *battle, uint64_t seed) {
    battle_restore(&game->battle, battle);
    game->seed = seed;
    memset(game->living, 0, sizeof game->living);
    memset(game->to_defeat, 0, sizeof game->to_defeat);
    for (int i = 0; i < battle->unit_count; i++)
        count_unit(game, &battle->units[i], unit_is_alive(&battle->units[i]));
    look_for_winner(game, -1, false);
    work_spend(game->work, 16L * (battle->unit_count + 1));
}

static void report(const struct game *game, enum game_event event, int unit) {
    if (game->on_event)
        game->on_event(game->context, event, unit);
}

void game_begin_phase(struct game *game, int team) {
    struct battle *battle = &game->battle;
    game->team = team;
    battle_mark_team(battle, team, game->waiting);
    for (int i = 0; i < battle->unit_count; i++) {
        struct unit *unit = &battle->units[i];
        if (!game->waiting[i])
            continue;
        int before = unit->hp;
        int regained = regain_on(game->work, battle->rules, fighter_at(battle, unit, unit->cell));
        unit->hp = clamp_int(before + regained, 1, unit->max_hp);
        if (unit->hp != before)
            report(game, EVENT_REGAINS, i);
    }
    work_spend(game->work, 2L * battle->unit_count + 1);
}

void game_end_round(struct game *game) {
    look_for_winner(game, -1, true);
}

void game_begin_round(struct game *game) {
    struct battle *battle = &game->battle;
    battle->round++;
    for (int i = 0; i < battle->unit_count; i++) {
        struct unit *unit = &battle->units[i];
        if (unit->wakes == battle->round)
            unit->behavior = BEHAVIOR_FREE;
        if (unit->absent && unit->arrives <= battle->round && unit_is_alive(unit) &&
            battle_occupant(battle, unit->cell) == NOBODY) {
            unit->absent = false;
            battle_set_occupant(battle, unit->cell, i);
            report(game, EVENT_ARRIVES, i);
        }
    }
}

void game_next_phase(struct game *game) {
    int team = (game->team + 1) % game->battle.level->team_count;
    if (team == 0) {
        game_end_round(game);
        if (game->over)
            return;
        game_begin_round(game);
    }
    game_begin_phase(game, team);
}

static void equip(struct unit *unit, int weapon) {
    uint8_t *place = memchr(unit->weapon_order, weapon, unit->weapon_count);
    memmove(unit->weapon_order + 1, unit->weapon_order, (size_t)(place - unit->weapon_order));
    unit->weapon_order[0] = (uint8_t)weapon;
}

static void play_fight(struct game *game, struct action action, struct rolled_fight *result) {
    struct battle *battle = &game->battle;
    struct unit *units[ROLES] = {&battle->units[action.unit], &battle->units[action.target]};
    struct arena_mark mark = work_mark(game->work);
    struct engagement engagement = engagement_of(battle, action);
    struct fight fight;
    fight_prepare(&fight, game->work, battle->rules, &engagement);
    // The dice belong to the attacker and the round, whatever else has happened in the game.
    fight_roll(&fight, scramble(game->seed + (uint64_t)battle->round) ^ units[ATTACKER]->dice_seed,
               result);
    work_release(game->work, mark);
    equip(units[ATTACKER], action.weapon);
    for (enum role role = ATTACKER; role < ROLES; role++) {
        units[role]->hp = result->end.hp[role];
        if (fight.sides[role].weapon != NO_WEAPON)
            units[role]->uses[fight.sides[role].weapon] = (int16_t)result->end.uses[role];
        if (!unit_is_alive(units[role])) {
            battle_set_occupant(battle, units[role]->cell, NOBODY);
            count_unit(game, units[role], -1);
        }
    }
}

void game_apply(struct game *game, struct action action, struct rolled_fight *fight) {
    struct battle *battle = &game->battle;
    const struct unit *unit = &battle->units[action.unit];
    ASSERT(game->waiting[action.unit] && !game->over);
    ASSERT(cell_equal(unit->cell, action.cell) || battle_occupant(battle, action.cell) == NOBODY);
    battle_move(battle, action.unit, action.cell);
    game->waiting[action.unit] = false;
    fight->count = 0;
    if (action.item != NO_ITEM)
        battle_use_item(battle, action);
    else if (action.target != NOBODY)
        play_fight(game, action, fight);
    int reached =
        unit_is_alive(unit) ? objective_at(battle->level, unit->runner_for, unit->cell) : -1;
    if (reached >= 0 || action.weapon != NO_WEAPON)
        look_for_winner(game, reached, false);
}
