#include "core/tactics/simulate/game.h"

#include "core/tactics/ai/classic.h"
#include "core/tactics/ai/search.h"

struct referee {
    struct work *work;
    struct game *game;
    int living[WARRING_SIDES];
    bool *waiting;
    struct order *orders; // room for every unit
    struct logged_action **log_end;
};

static int side_of(enum team team) {
    return team == TEAM_ENEMY ? TEAM_ENEMY : TEAM_PLAYER;
}

static bool is_over(const struct referee *referee) {
    return referee->living[TEAM_PLAYER] == 0 || referee->living[TEAM_ENEMY] == 0;
}

static enum blow roll(struct random *dice, const struct forecast *striker) {
    if (random_below(dice, CERTAIN) >= striker->hit_chance)
        return BLOW_MISS;
    return random_below(dice, 100) < striker->crit ? BLOW_CRITICAL : BLOW_HIT;
}

static void roll_fight(struct referee *referee, struct logged_action *action) {
    struct battle *battle = &referee->game->battle;
    struct unit *units[SIDES] = {&battle->units[action->order.unit],
                                 &battle->units[action->order.target]};
    struct fight fight =
        fight_on_map(battle, action->order.unit, units[ATTACKER]->cell, action->order.target);
    struct fight_state state = fight.start;
    for (enum side side; (side = fight_next_striker(&fight, &state)) != SIDES;) {
        enum blow blow = roll(&referee->game->dice, &fight.sides[side]);
        int before = state.hp[other_side(side)];
        fight_strike(&fight, &state, blow);
        action->strikes[action->strike_count++] =
            (struct logged_strike){side, blow, before - state.hp[other_side(side)]};
    }
    for (int side = 0; side < SIDES; side++) {
        units[side]->hp = action->hp[side] = state.hp[side];
        units[side]->weapon.uses = state.uses[side];
        if (!unit_is_alive(units[side])) {
            battle->occupants[grid_index(&battle->map, units[side]->cell)] = NOBODY;
            referee->living[side_of(units[side]->team)]--;
        }
    }
}

static void carry_out(struct referee *referee, struct order order) {
    struct game *game = referee->game;
    struct logged_action action = {
        .round = game->rounds, .order = order, .hp = {game->battle.units[order.unit].hp}};
    if (game->logged)
        action.path = plan_path(referee->work, &game->battle, order.unit, order.cell);
    battle_move(&game->battle, order.unit, order.cell);
    referee->waiting[order.unit] = false;
    if (order.target != NOBODY)
        roll_fight(referee, &action);
    if (game->logged) {
        *referee->log_end = NEW_ARRAY(referee->work, struct logged_action, 1);
        **referee->log_end = action;
        referee->log_end = &(*referee->log_end)->next;
    }
}

// Fills in the orders up to the next fight at most, as a client would play them, and counts them.
static int ask_for_orders(struct referee *referee, struct ai_config config, int first_waiting) {
    struct work *work = referee->work;
    const struct battle *battle = &referee->game->battle;
    if (config.policy == POLICY_CLASSIC) {
        const struct scored_action *best = classic_actions(work, battle, first_waiting, 1).actions;
        referee->orders[0] = (struct order){first_waiting, best->cell, best->target};
        return 1;
    }
    struct plan plan = plan_begin(work, battle, referee->waiting);
    search_turn(work, &plan, config.effort, TO_FIRST_FIGHT);
    int count = 0;
    for (bool fights = false; count < plan.count && !fights; count++) {
        referee->orders[count] = plan.steps[count].order;
        fights = referee->orders[count].target != NOBODY;
    }
    return count;
}

static void play_phase(struct referee *referee, enum team team) {
    const struct battle *battle = &referee->game->battle;
    battle_mark_team(battle, team, referee->waiting);
    work_spend(referee->work, battle->unit_count);
    for (int unit = 0; unit < battle->unit_count; unit++) {
        while (referee->waiting[unit] && !is_over(referee)) {
            struct arena_mark mark = work_mark(referee->work);
            int count = ask_for_orders(referee, referee->game->configs[side_of(team)], unit);
            work_release(referee->work, mark);
            for (int i = 0; i < count; i++)
                carry_out(referee, referee->orders[i]);
        }
    }
}

void game_play(struct work *work, struct game *game, int max_rounds) {
    const struct battle *battle = &game->battle;
    struct referee referee = {.work = work, .game = game, .log_end = &game->log};
    referee.waiting = NEW_ARRAY(work, bool, battle->unit_count);
    referee.orders = NEW_ARRAY(work, struct order, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        referee.living[side_of(battle->units[i].team)] += unit_is_alive(&battle->units[i]);
    while (game->rounds < max_rounds && !is_over(&referee)) {
        game->rounds++;
        for (enum team team = TEAM_PLAYER; team < TEAMS; team++)
            play_phase(&referee, team);
    }
    bool player_stands = referee.living[TEAM_PLAYER] > 0;
    bool enemy_stands = referee.living[TEAM_ENEMY] > 0;
    game->winner = player_stands == enemy_stands ? NO_WINNER
                   : player_stands               ? TEAM_PLAYER
                                                 : TEAM_ENEMY;
}
