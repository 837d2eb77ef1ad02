// POST /v1/tactics/simulate
#include "api/endpoints.h"
#include "api/tactics/ai_config.h"
#include "api/tactics/names.h"
#include "core/tactics/simulate/series.h"

static void read_configs(struct object *body, struct ai_config configs[WARRING_SIDES]) {
    struct object policies = open_optional_object(field(body, "policies"));
    for (int side = 0; side < WARRING_SIDES; side++)
        configs[side].policy = read_policy(field(&policies, team_names[side]), POLICY_CLASSIC);
    close_object(&policies);

    struct value effort = field(body, "effort");
    if (!json_is_object(effort.json)) {
        configs[TEAM_PLAYER].effort = configs[TEAM_ENEMY].effort = read_effort(effort);
        return;
    }
    struct object efforts = open_object(effort);
    for (int side = 0; side < WARRING_SIDES; side++)
        configs[side].effort = read_effort(field(&efforts, team_names[side]));
    close_object(&efforts);
}

static uint64_t read_number(struct value value) {
    return value.json ? (uint64_t)read_int64(value, 0, MAX_SAFE_INTEGER) : 0;
}

static double share(int count, int games) {
    return games > 0 ? (double)count / games : 0;
}

static void write_wins(struct writer *out, const struct tally *tally) {
    begin_object(out, "wins");
    for (int side = 0; side < WARRING_SIDES; side++)
        write_int(out, team_names[side], tally->wins[side]);
    end_object(out);
    write_int(out, "draws", tally->games - tally->wins[TEAM_PLAYER] - tally->wins[TEAM_ENEMY]);
    begin_object(out, "win_rates");
    for (int side = 0; side < WARRING_SIDES; side++) {
        struct interval interval = wilson_interval(tally->wins[side], tally->games);
        begin_object(out, team_names[side]);
        write_real(out, "rate", share(tally->wins[side], tally->games));
        write_real(out, "low", interval.low);
        write_real(out, "high", interval.high);
        end_object(out);
    }
    end_object(out);
}

static void write_action(struct writer *out, const struct roster *roster,
                         const struct logged_action *action) {
    static const char *const blow_names[BLOWS] = {"miss", "hit", "critical"};
    struct order order = action->order;
    begin_order(out, roster, order, action->path);
    write_int(out, "round", action->round);
    begin_array(out, "strikes");
    for (int i = 0; i < action->strike_count; i++) {
        const struct logged_strike *strike = &action->strikes[i];
        begin_object(out, NULL);
        write_unit_id(out, "unit", roster, strike->side == ATTACKER ? order.unit : order.target);
        write_string(out, "result", blow_names[strike->blow]);
        write_int(out, "damage", strike->damage);
        end_object(out);
    }
    end_array(out);
    write_int(out, "unit_hp", action->hp[ATTACKER]);
    write_int_or_null(out, "target_hp", action->hp[DEFENDER], order.target != NOBODY);
    end_object(out);
}

static void write_log(struct writer *out, const struct roster *roster, const struct game *game) {
    begin_object(out, "log");
    write_string(out, "winner", game->winner == NO_WINNER ? NULL : team_names[game->winner]);
    write_int(out, "rounds", game->rounds);
    begin_array(out, "actions");
    for (const struct logged_action *action = game->log; action; action = action->next)
        write_action(out, roster, action);
    end_array(out);
    end_object(out);
}

void solve_simulate(struct call *call, struct object *body) {
    struct roster roster = read_roster(body, HP_REQUIRED);
    struct series series = {.battle = &roster.battle};
    series.games = read_int_or(field(body, "games"), 1, MAX_GAMES, 100);
    series.seed = read_number(field(body, "seed"));
    series.first_game = read_number(field(body, "first_game"));
    series.max_rounds = read_int_or(field(body, "max_rounds"), 1, MAX_ROUNDS, 30);
    series.logged = read_bool_or(field(body, "log"), false);
    read_configs(body, series.configs);
    close_object(body);

    struct tally tally = series_play(&call->work, &series);

    struct writer *out = &call->out;
    write_int(out, "games", tally.games);
    write_wins(out, &tally);
    begin_object(out, "survival");
    for (int i = 0; i < roster.battle.unit_count; i++) {
        write_key(out, roster.ids[i].name);
        write_real(out, NULL, share(tally.survivals[i], tally.games));
    }
    end_object(out);
    write_bool(out, "complete", tally.games == series.games);
    if (series.logged && tally.games > 0)
        write_log(out, &roster, &tally.first);
    else if (series.logged)
        write_null(out, "log");
}
