#include "api/tactics/simulate/report.h"

#include "api/tactics/actions.h"
#include "api/tactics/players.h"
#include "core/balance/interval.h"

static double per_game(int64_t count, const struct tally *tally) {
    return (double)count / tally->games;
}

void write_share(struct writer *out, int wins, int games) {
    struct interval interval = wilson_interval(wins, games);
    write_real(out, "rate", (double)wins / games);
    write_real(out, "low", interval.low);
    write_real(out, "high", interval.high);
}

void write_completion(struct call *call, enum work_status status) {
    write_bool(&call->out, "complete", status == WORK_DONE);
    if (status != WORK_DONE)
        write_string(&call->out, "stopped_by",
                     status != WORK_OUT_OF_TIME ? "memory"
                     : call->cancelled          ? "cancel"
                                                : "time");
}

static void write_wins(struct writer *out, const struct name_set *sides,
                       const struct tally *tally) {
    begin_object(out, "wins");
    for (int side = 0; side < sides->count; side++) {
        write_key(out, sides->names[side]);
        write_int(out, NULL, tally->wins[side]);
    }
    end_object(out);
    write_int(out, "draws", tally->draws);
    begin_object(out, "win_rates");
    for (int side = 0; side < sides->count; side++) {
        write_key(out, sides->names[side]);
        begin_object(out, NULL);
        write_share(out, tally->wins[side], tally->games);
        end_object(out);
    }
    end_object(out);
}

static void write_endings(struct writer *out, const struct level *level,
                          const struct tally *tally) {
    begin_object(out, "endings");
    begin_array(out, "objectives");
    for (int i = 0; i < level->objective_count; i++)
        write_int(out, NULL, tally->by_objective[i]);
    end_array(out);
    write_int(out, "rout", tally->routs);
    write_int(out, "draw", tally->draws);
    end_object(out);
    write_int(out, "stalled", tally->stalled);
    if (tally->draws == tally->games) {
        write_null(out, "rounds");
        return;
    }
    struct round_figures rounds = tally_rounds(tally);
    begin_object(out, "rounds");
    write_real(out, "mean", rounds.mean);
    write_real(out, "median", rounds.median);
    write_int(out, "min", rounds.least);
    write_int(out, "max", rounds.most);
    end_object(out);
}

static void write_units(struct writer *out, const struct roster *roster,
                        const struct tally *tally) {
    begin_object(out, "survival");
    for (int i = 0; i < roster->battle.unit_count; i++) {
        write_key(out, roster->ids[i].name);
        write_real(out, NULL, per_game(tally->units[i].survivals, tally));
    }
    end_object(out);
    begin_object(out, "units");
    for (int i = 0; i < roster->battle.unit_count; i++) {
        write_key(out, roster->ids[i].name);
        begin_object(out, NULL);
        write_real(out, "kills", per_game(tally->units[i].kills, tally));
        write_real(out, "damage_dealt", per_game(tally->units[i].dealt, tally));
        write_real(out, "damage_taken", per_game(tally->units[i].taken, tally));
        end_object(out);
    }
    end_object(out);
}

void write_policies(struct writer *out, const struct simulation *simulation) {
    const struct name_set *teams = &simulation->roster.level->teams;
    begin_object(out, "policies");
    for (int team = 0; team < teams->count; team++) {
        write_key(out, teams->names[team]);
        write_string(out, NULL, policy_names[simulation->series.configs[team].policy]);
    }
    end_object(out);
}

static void write_teams(struct writer *out, const struct name_set *teams,
                        const struct tally *tally) {
    begin_object(out, "losses");
    for (int team = 0; team < teams->count; team++) {
        write_key(out, teams->names[team]);
        begin_array(out, NULL);
        for (int dead = 0; dead <= tally->teams[team].size; dead++)
            write_int(out, NULL, tally->teams[team].losses[dead]);
        end_array(out);
    }
    end_object(out);
    begin_object(out, "clean_wins");
    for (int team = 0; team < teams->count; team++) {
        write_key(out, teams->names[team]);
        write_int(out, NULL, tally->teams[team].clean_wins);
    }
    end_object(out);
}

static void write_tally(struct writer *out, const struct roster *roster,
                        const struct tally *tally) {
    const struct grid *map = &roster->battle.map;
    write_int(out, "games", tally->games);
    write_wins(out, &roster->level->sides, tally);
    write_endings(out, roster->battle.level, tally);
    write_teams(out, &roster->level->teams, tally);
    write_units(out, roster, tally);
    begin_object(out, "triggers");
    for (int i = 0; i < roster->triggers.count; i++) {
        write_key(out, roster->triggers.names[i]);
        write_real(out, NULL, per_game(tally->triggers[i], tally));
    }
    end_object(out);
    begin_array(out, "deaths");
    for (int i = 0; i < grid_area(map); i++) {
        if (tally->deaths[i] > 0) {
            begin_cell(out, NULL, grid_cell(map, i));
            write_int(out, "count", tally->deaths[i]);
            end_object(out);
        }
    }
    end_array(out);
}

static void write_winner(struct writer *out, const struct roster *roster, int winner) {
    write_string(out, "winner", winner == NO_WINNER ? NULL : roster->level->sides.names[winner]);
}

static void write_results(struct writer *out, const struct simulation *simulation) {
    const struct roster *roster = &simulation->roster;
    const bool *dead = simulation->dead;
    begin_array(out, "results");
    for (int game = 0; game < simulation->tally.games; game++) {
        begin_object(out, NULL);
        write_int(out, "game", (int64_t)simulation->series.first_game + game);
        write_winner(out, roster, simulation->records[game].winner);
        write_int(out, "rounds", simulation->records[game].rounds);
        begin_array(out, "dead");
        for (int unit = 0; unit < roster->battle.unit_count; unit++)
            if (*dead++)
                write_unit_id(out, NULL, roster, unit);
        end_array(out);
        end_object(out);
    }
    end_array(out);
}

static void write_logged_action(struct writer *out, const struct roster *roster,
                                const struct logged_action *logged) {

    struct action action = logged->action;
    begin_action(out, roster, action, logged->path);
    write_int(out, "round", logged->round);
    begin_array(out, "strikes");
    for (const struct logged_strike *strike = logged->strikes; strike; strike = strike->next) {
        begin_object(out, NULL);
        write_strike(out, roster, &strike->event);
        end_object(out);
    }
    end_array(out);
    write_int(out, "unit_hp", logged->unit_hp);
    write_int_or_null(out, "target_hp", logged->target_hp, action.target != NOBODY);
    end_object(out);
}

static void write_game_log(struct writer *out, const struct roster *roster,
                           const struct game_log *log) {
    begin_object(out, "log");
    write_winner(out, roster, log->winner);
    write_int(out, "rounds", log->rounds);
    begin_array(out, "actions");
    for (const struct logged_action *action = log->actions; action; action = action->next)
        write_logged_action(out, roster, action);
    end_array(out);
    begin_array(out, "events");
    for (const struct logged_event *event = log->events; event; event = event->next) {
        begin_object(out, NULL);
        write_int(out, "round", event->round);
        write_int(out, "before", event->before);
        write_unit_id(out, "unit", roster, event->unit);
        write_string(out, "kind", event->kind == EVENT_ARRIVES ? "arrives" : "regains");
        write_int(out, "hp", event->hp);
        end_object(out);
    }
    end_array(out);
    end_object(out);
}

void write_report(struct call *call, const struct simulation *simulation) {
    write_tally(&call->out, &simulation->roster, &simulation->tally);
    write_policies(&call->out, simulation);
    write_completion(call, simulation->status);
    if (simulation->each_game)
        write_results(&call->out, simulation);
    if (simulation->logged)
        write_game_log(&call->out, &simulation->roster, &simulation->log);
}
