#include "core/tactics/kill/expectimax.h"

#include <math.h>

void kill_search_begin(struct kill_search *search, struct position *position) {
    int64_t most = position->question->most_positions;
    *search = (struct kill_search){position, move_lists_create(position),
                                   .positions_left = most ? most : INT64_MAX};
    search->pool = pooled_bound_create(&search->lists);
    table_reset(&search->nodes, position->work, 3, 1, 0);
}

struct kill_node *kill_node(struct kill_search *search, enum kill_game game) {
    const struct position *position = search->position;
    struct signature sum = signature_sum(position->keys.layouts[game], position->keys.targets);
    sum = game == REAL_GAME ? signature_sum(sum, position->keys.others) : sum;
    bool won = position->targets_left == 0;
    bool lost = position->attackers_left < position->targets_left;
    uint64_t key[] = {sum.words[0], sum.words[1], game};
    if (won || lost) // one node serves for each
        key[0] = key[1] = key[2] = KILL_GAMES + won;
    struct kill_node *node = table_pointer(&search->nodes, key);
    if (!node) {
        node = NEW_ARRAY(position->work, struct kill_node, 1);
        *node = (struct kill_node){.at_least = won, .at_most = !lost};
        table_add_pointer(&search->nodes, key, node);
    }
    work_spend(position->work, 16);
    return node;
}

// A node whose moves are being tried.
struct visit {
    struct kill_search *search;
    enum kill_game game;
    struct kill_node *node;
    double to_beat;
    double most; // that any move tried so far could reach
};

static double bar(const struct visit *visit) {
    return fmax(visit->to_beat, visit->node->at_least);
}

static bool is_settled(const struct visit *visit) {
    return visit->node->at_most <= bar(visit) + SAME_CHANCE;
}

// Whether moves that reach no more than this can be passed over.
static bool rules_out(struct visit *visit, double at_most) {
    bool out = at_most <= bar(visit) + SAME_CHANCE;
    visit->most = out ? fmax(visit->most, at_most) : visit->most;
    return out;
}

static void record(struct visit *visit, const struct kill_move *move, double at_least,
                   double at_most) {
    visit->most = fmax(visit->most, at_most);
    if (at_least > visit->node->at_least) {
        visit->node->at_least = at_least;
        visit->node->best = *move;
    }
}

// `ceiling` is known to hold whatever the rolls. The outcomes are searched one by one, each only as
// far as it takes to tell whether the move can pass the bar.
static void try_attack(struct visit *visit, const struct kill_move *move, double ceiling) {
    struct kill_search *search = visit->search;
    struct position *position = search->position;
    const struct transition *transition = transition_now(&search->lists, move->attack);
    if (transition->count == 0)
        return;
    bool by_bounds = search->breadth == EVERY_MOVE;
    bool on_target = move->attack->foe < position->target_count;
    double at_most = by_bounds && on_target
                         ? pooled_chance_after(&search->pool, move->actor, move->attack)
                         : ceiling;
    double at_least = 0;
    for (const struct outcome *end = transition->outcomes;
         end < transition->outcomes + transition->count; end++) {
        if (by_bounds && at_most <= bar(visit) + SAME_CHANCE)
            break;
        struct undo undo = position_play(position, visit->game, move->actor, move->cell,
                                         !end->attacker_dies, move->attack->foe, end->state);
        double hoped = by_bounds && on_target ? pooled_chance(&search->pool) : ceiling;
        const struct kill_node *next =
            kill_refine(search, visit->game,
                        by_bounds ? hoped - (at_most - bar(visit)) / end->probability : -1);
        position_undo(position, &undo);
        at_least += end->probability * next->at_least;
        at_most -= end->probability * (hoped - fmin(hoped, next->at_most));
        if (!by_bounds) // in case time runs out before the last outcome
            record(visit, move, at_least, 0);
    }
    record(visit, move, at_least, at_most);
}

static double promise_of(struct kill_search *search, const struct kill_move *move) {
    if (search->breadth != ONE_BY_DAMAGE && search->position->attackers_left <= MOST_POOLED)
        return pooled_chance_after(&search->pool, move->actor, move->attack);
    const struct defender *defender = &search->position->defenders[move->attack->foe];
    const struct transition *transition = transition_now(&search->lists, move->attack);
    if (transition->count == 0)
        return -1;
    double left = 0;
    for (const struct outcome *end = transition->outcomes;
         end < transition->outcomes + transition->count; end++)
        left += end->probability * defender_condition(defender, end->state).hp;
    int hp = defender_condition(defender, search->position->states[move->attack->foe]).hp;
    return transition->kill + 1 - left / hp - 0.001 * move->rivals;
}

static const struct kill_move *most_promising(struct kill_search *search, struct kill_moves moves) {
    const struct kill_move *best = NULL;
    double most = 0;
    for (const struct kill_move *move = moves.items; move < moves.items + moves.count; move++) {
        double promise = promise_of(search, move);
        if (!best || promise > most + SAME_CHANCE) {
            best = move;
            most = promise;
        }
    }
    return best;
}

// The upper bound of a game if an actor simply left the board.
static double without(struct visit *visit, enum kill_game game, int actor) {
    struct position *position = visit->search->position;
    struct undo undo =
        position_play(position, REAL_GAME, actor, (struct cell){0}, false, NOBODY, 0);
    double at_most = kill_refine(visit->search, game, bar(visit))->at_most;
    position_undo(position, &undo);
    return at_most;
}

// No cell is better to step to than none at all, so the first that does as well ends the search.
static void try_steps_aside(struct visit *visit, int actor) {
    struct position *position = visit->search->position;
    struct kill_moves moves = steps_aside(&visit->search->lists, actor);
    double ceiling = moves.count > 0 ? without(visit, REAL_GAME, actor) : 0;
    for (int i = 0; i < moves.count && !rules_out(visit, ceiling); i++) {
        struct undo undo =
            position_play(position, REAL_GAME, actor, moves.items[i].cell, true, NOBODY, 0);
        const struct kill_node *next = kill_refine(visit->search, REAL_GAME, bar(visit));
        position_undo(position, &undo);
        record(visit, &moves.items[i], next->at_least, fmin(next->at_most, ceiling));
    }
}

// What an actor can do for the others, if not attack a target.
static void try_helping(struct visit *visit, int actor) {
    double ceiling = without(visit, OPEN_GAME, actor);
    if (rules_out(visit, ceiling))
        return;
    try_steps_aside(visit, actor);
    struct kill_moves moves = side_attacks(&visit->search->lists, actor);
    for (int i = 0; i < moves.count && !rules_out(visit, ceiling); i++)
        try_attack(visit, &moves.items[i], ceiling);
}

static void try_every_move(struct visit *visit, struct kill_moves moves,
                           const struct kill_move *tried) {
    struct kill_search *search = visit->search;
    const struct position *position = search->position;
    struct kill_node *node = visit->node;
    bool is_real = visit->game == REAL_GAME;
    if (is_real && !is_settled(visit) && position->attackers_left > 1)
        node->at_most = fmin(node->at_most, kill_refine(search, OPEN_GAME, bar(visit))->at_most);
    for (int i = 0; i < moves.count && !is_settled(visit); i++)
        if (&moves.items[i] != tried)
            try_attack(visit, &moves.items[i], 1);
    for (int actor = 0; is_real && actor < position->actor_count && !is_settled(visit); actor++)
        if (!position->actors[actor].done)
            try_helping(visit, actor);
    if (!is_settled(visit))
        node->at_most = fmin(node->at_most, fmax(visit->most, node->at_least));
}

struct kill_node *kill_refine(struct kill_search *search, enum kill_game game, double to_beat) {
    struct kill_node *node = kill_node(search, game);
    struct visit visit = {search, game, node, to_beat, 0};
    if (is_settled(&visit) || (search->breadth != EVERY_MOVE && node->searched >= search->breadth))
        return node;
    if (search->breadth != ONE_BY_DAMAGE)
        node->at_most = fmin(node->at_most, pooled_chance(&search->pool));
    if (is_settled(&visit) || --search->positions_left < 0)
        return node;
    struct kill_moves moves = target_moves(&search->lists, game);
    const struct kill_move *first = most_promising(search, moves);
    if (first)
        try_attack(&visit, first, 1);
    if (search->breadth == EVERY_MOVE)
        try_every_move(&visit, moves, first);
    node->searched = search->breadth;
    return node;
}
