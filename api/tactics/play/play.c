// POST /v1/tactics/play
#include "api/endpoints.h"
#include "api/tactics/battle.h"
#include "api/tactics/play/events.h"
#include "api/tactics/play/state.h"
#include "api/tactics/players.h"
#include "api/tactics/read_action.h"
#include "core/balance/playable.h"
#include "core/tactics/ai/policy.h"

struct play {
    struct call *call;
    struct roster roster;
    struct game game;
    struct ai_config configs[MOST_TEAMS];
    unsigned played_teams;  // those that have a policy
    struct players players; // made when first needed
};

static void hear(void *context, const struct event *event) {
    struct play *play = context;
    write_event(&play->call->out, &play->roster, &play->game.battle, event);
}

static void decide(void *context) {
    struct play *play = context;
    if (!play->players.configs)
        play->players = players_create(play->game.work, &play->game.battle, play->configs);
    players_decide(&play->players, &play->game);
}

// Until a team with no policy must act. Only thinking is cut short, so the position stays true.
static bool let_policies_play(struct play *play) {
    struct game *game = &play->game;
    for (game_go_on(game); !game->over && play->played_teams >> game->battle.team & 1;
         game_go_on(game)) {

        if (!work_attempt(game->work, decide, play))
            return false;
        for (struct action action; players_next(&play->players, game, &action);)
            game_apply(game, action);
    }
    return true;
}

static void play_sent_action(struct play *play, struct value value) {
    struct game *game = &play->game;
    const struct battle *board = &game->battle;
    if (game->over)
        refuse_at(value, INVALID_REQUEST, "The battle is over, so no action can be played.");
    if (!member(&value, "end").json) {
        game_apply(game, read_action(value, &play->roster, board, check_action));
        return;
    }
    struct object object = open_object(value);
    struct value end = field(&object, "end");
    if (!read_bool_or(end, false))
        refuse_at(end, INVALID_REQUEST, "\"end\" can only be true.");
    close_object(&object);
    for (int i = 0; i < board->unit_count && !game->over; i++)
        if (is_waiting(board, i))
            game_apply(game, wait_at(i, board->units[i].cell));
}

static void write_ending(struct writer *out, const struct roster *roster, const struct game *game) {
    begin_array(out, "waiting");
    for (int i = 0; i < game->battle.unit_count && !game->over; i++)
        if (is_waiting(&game->battle, i))
            write_unit_id(out, NULL, roster, i);
    end_array(out);
    write_bool(out, "over", game->over);
    write_string(out, "winner",
                 game->winner == NO_WINNER ? NULL : roster->level->sides.names[game->winner]);
}

void solve_play(struct call *call, struct object *body) {
    struct play play = {call, .roster = read_battle(body, FOR_PLAYING)};
    const struct battle *battle = &play.roster.battle;
    struct value actions = field(body, "actions");
    int count = actions.json ? read_array(actions, 0, MAX_ACTIONS) : 0;
    play.played_teams = read_configs(body, play.roster.level, play.configs);
    uint64_t seed = read_dice_number(field(body, "seed"));
    seed = game_seed(seed, read_dice_number(field(body, "game")));
    bool plays_itself = count_bits(play.played_teams) == battle->level->team_count;
    int last_round =
        read_int_or(field(body, "last_round"), battle->round, MAX_ROUNDS,
                    plays_itself ? min_int(battle->round + rounds_to_allow(battle) - 1, LAST_ROUND)
                                 : LAST_ROUND);
    close_object(body);

    struct game *game = &play.game;
    *game = game_create(&call->work, battle);
    game->last_round = last_round;
    game->on_event = hear;
    game->context = &play;
    begin_array(&call->out, "events");
    game_begin(game, battle, seed);
    bool complete = let_policies_play(&play);
    for (int i = 0; i < count && complete; i++) {
        play_sent_action(&play, item(&actions, i));
        complete = let_policies_play(&play);
    }
    end_array(&call->out);
    write_state(&call->out, &body->value, &play.roster, &game->battle);
    write_ending(&call->out, &play.roster, game);
    write_bool(&call->out, "complete", complete);
}
