#include "core/tactics/ai/search/playout.h"

#include <string.h>

#include "core/tactics/ai/greedy.h"
#include "core/tactics/ai/search/anneal.h"
#include "core/tactics/ai/search/gather.h"
#include "core/tactics/ai/yield.h"
#include "core/tactics/game/actions.h"

enum { REPLY_TRIALS = 8 };

// How far each phase of the next side's look ahead is believed.
static const float BELIEF[PHASES] = {1, 0.8F, 0.4F};

// The evaluator's low price for the foe's losses makes up for its guesses, and here there are
// fewer.
static const float EXTRA_AGGRESSION = 1.2F;

struct playouts playouts_create(const struct evaluator *evaluator) {
    const struct turn_context *turn = evaluator->lookahead.group->turn;
    return (struct playouts){evaluator, game_create(turn->work, turn->battle)};
}

// While all goes as planned, rolls can only have freed cells, so the way need not be looked at.
static bool still_holds(const struct game *game, struct action action, bool as_planned) {
    int other = battle_occupant(&game->battle, action.cell);
    return (other == NOBODY || other == action.unit) &&
           (as_planned ? check_deed(&game->battle, action)
                       : check_action(game->work, &game->battle, action)) == LEGAL;
}

static bool deed_pays(struct ai_memory *memory, const struct battle *battle, struct action action) {
    struct judge judge;
    judge_begin(&judge, memory->fights, battle, NULL);
    struct yield yield = weigh_deed(&judge, action);
    return yield.kill >= yield.death && yield.dealt >= yield.taken;
}

void play_actions(struct ai_memory *memory, struct game *game, const struct action *actions,
                  int count) {
    bool as_planned = !battle_has_triggers(&game->battle);
    for (int i = 0; i < count && !game->over; i++) {
        struct action action = actions[i];
        struct battle *battle = &game->battle;
        if (!is_waiting(battle, action.unit))
            continue;
        if (!still_holds(game, action, as_planned)) {
            struct action other = greedy_action(memory, battle, action.unit);
            bool pays = other.kind != ACTION_WAIT && deed_pays(memory, battle, other);
            action = pays ? other : wait_at(action.unit, battle->units[action.unit].cell);
            as_planned = false;
        }
        game_apply(game, action);
    }
}

// What each camp of the first group has left, at that group's prices.
static void add_up(const struct planning_group *group, const struct battle *battle,
                   float values[CAMPS]) {
    for (const struct member *member = group->members; member < group->members + group->count;
         member++)
        values[member->camp] += value_in(battle, member);
}

// Goes on to the next phase in which a side other than this one has units, if the game lasts.
static bool skip_to_next_side(struct game *game, int side) {
    const struct battle *battle = &game->battle;
    for (int phases = 0; phases < battle->unit_count && !game->over; phases++) {
        game_end_phase(game);
        if (game->over)
            break;
        game_begin_phase(game);
        if (battle->level->sides[battle->team] != side)
            return true;
    }
    return false;
}

// Lets the side whose phase it is search, and adds the losses that it then expects, at the first
// group's prices and by its camps.
static void add_expected(const struct planning_group *first, const struct game *game, uint64_t seed,
                         float losses[CAMPS]) {
    struct arena_mark mark = work_mark(game->work);
    struct turn_context turn =
        turn_context_create(first->turn->memory, &game->battle, first->turn->weights);
    struct planning_group *group = gather_group(&turn);
    struct annealer *annealer = annealer_create(evaluator_create(group));
    annealer->random.state = seed;
    struct candidate_plan reply = anneal_from(annealer, plan_to_stay(annealer), REPLY_TRIALS);
    struct evaluation evaluation = evaluate_plan(annealer->evaluator, &reply);
    for (enum camp camp = OURS; camp < CAMPS; camp++)
        for (int phase = 0; phase < PHASES; phase++)
            losses[other_camp(camp)] +=
                BELIEF[phase] * evaluation.losses[phase][camp] * first->scale / group->scale;
    losses[OURS] += evaluation.terms[TERM_OBJECTIVE] > 0 ? GAME : 0;
    work_release(game->work, mark);
}

float play_out(struct playouts *playouts, const struct candidate_plan *plan, uint64_t seed) {
    const struct planning_group *first = playouts->evaluator->lookahead.group;
    const struct turn_context *root = first->turn;
    struct game *game = &playouts->game;
    struct action actions[MOST_MOVERS];
    game_restore(game, root->battle);
    game->seed = seed;
    play_actions(root->memory, game, actions, list_actions(first, plan, actions));

    float losses[CAMPS] = {0};
    if (skip_to_next_side(game, root->mission.side))
        add_expected(first, game, seed, losses);

    float before[CAMPS] = {0};
    float after[CAMPS] = {0};
    add_up(first, root->battle, before);
    add_up(first, &game->battle, after);
    float ending = game->winner == NO_WINNER            ? 0
                   : game->winner == root->mission.side ? GAME
                                                        : -GAME;
    bool is_priced = game->ending == ROUT ||
                     game->battle.level->objectives[game->ending].kind == OBJECTIVE_DEFEAT;
    return EXTRA_AGGRESSION * playouts->evaluator->aggression *
               (before[THEIRS] - after[THEIRS] + losses[THEIRS]) -
           (before[OURS] - after[OURS] + losses[OURS]) + (is_priced ? 0 : ending);
}
