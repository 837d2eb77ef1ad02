#include "core/tactics/hunt/hunt.h"

#include <math.h>

#include "core/base/sort.h"
#include "core/tactics/game/actions.h"
#include "core/tactics/game/ahead.h"

enum { EVERY_MOVE = INT32_MAX, DEEPEST = 160, FIRST_COST = 2000 };

struct node {
    struct chance chance;
    struct action best; // achieves the lower bound, if above 0; unit NOBODY ends the phase
    int searched;       // the widest breadth that has been finished
};

struct move {
    struct action action;
    double bound, promise;
    int number;
};

// The memory of one depth of the search, used again by every position there.
struct frame {
    struct battle battle;
    struct move *moves;
    int count, room;
};

struct hunt {
    struct work *work;
    struct hunt_question question;
    struct game game;
    struct table nodes, defenders;
    struct frame frames[DEEPEST];
    struct node won, lost;

    // For the current hunt_step.
    const struct hunt_start *start;
    int breadth, depth;
    int64_t budget;
};

struct hunt *hunt_create(struct work *work, const struct hunt_question *question) {
    struct hunt *hunt = NEW_ZEROED(work, struct hunt, 1);
    hunt->work = work;
    hunt->question = *question;
    hunt->game = game_to_look_ahead(work, question->battle);
    hunt->game.fights = fight_cache_create(work, 32 * question->battle->unit_count);
    hunt->won.chance = (struct chance){1, 1};
    table_reset(&hunt->nodes, work, 2, 1, 0);
    table_reset(&hunt->defenders, work, 1, 1, 0);
    return hunt;
}

struct fight_cache *hunt_fights(const struct hunt *hunt) {
    return hunt->game.fights;
}

// Once a hunter has acted, only its cell and statuses matter, unless areas or triggers read its HP.
static uint64_t position_key(const struct hunt *hunt, uint64_t left) {
    const struct battle *battle = &hunt->game.battle;
    const struct hunt_start *start = hunt->start;
    bool forgets = start->ceiling_count > 0 && start->ceilings->counts_cells;
    uint64_t key = hash_on(left, (uint64_t)battle->round << 32 |
                                     (uint32_t)(battle->team * (INT16_MAX + 1) + battle->actor));
    for (int i = 0; i < COUNT_OF(battle->pending.words) && battle->level->trigger_count; i++)
        key = hash_on(key, battle->pending.words[i]);
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        if (!unit_is_alive(unit)) {
            key = hash_on(key, 0);
            continue;
        }
        bool is_target = list_has_unit(hunt->question.targets, i);
        bool is_done = forgets && start->places[i] & ~left;
        uint64_t statuses =
            unit->statuses & (is_done || is_target ? battle->rules->felt : UINT32_MAX);
        key = hash_on(key, statuses << 32 | (uint64_t)grid_index(&battle->map, unit->cell) << 8 |
                               (uint64_t)unit->behavior << 3 | (uint64_t)unit->acted << 2 |
                               (uint64_t)unit_is_on_board(unit) << 1 | 1);
        for (; statuses && !is_target && hunt->question.until_its_phase; statuses &= statuses - 1)
            key = hash_on(key, unit->turns[first_bit(statuses)]);
        if (is_done)
            continue;
        uint64_t uses[2];
        memcpy(uses, unit->uses, sizeof uses);
        key = hash_on(hash_on(key, uses[0]), uses[1] + scramble((uint64_t)unit->hp));
    }
    work_spend(hunt->work, 8L * battle->unit_count);
    return key;
}

static struct node *find_node(struct hunt *hunt, uint64_t left) {
    struct unit_list targets = hunt->question.targets;
    int alive = 0;
    for (int i = 0; i < targets.count; i++)
        alive += unit_is_alive(&hunt->game.battle.units[targets.units[i]]);
    if (alive == 0)
        return &hunt->won;
    const uint64_t key[] = {position_key(hunt, left), (uintptr_t)hunt->start};
    struct node *node = table_pointer(&hunt->nodes, key);
    if (!node) {
        node = NEW_ARRAY(hunt->work, struct node, 1);
        *node = (struct node){.chance = {0, 1}};
        table_add_pointer(&hunt->nodes, key, node);
    }
    return node;
}

// A node whose moves are being tried.
struct visit {
    struct hunt *hunt;
    struct frame *frame;
    struct node *node;
    uint64_t left;
    double to_beat;
    double most; // the highest upper bound of the moves tried so far
};

static double bar(const struct visit *visit) {
    return fmax(visit->to_beat, visit->node->chance.at_least) + SAME_CHANCE;
}

static bool is_settled(const struct visit *visit) {
    return visit->node->chance.at_most <= bar(visit);
}

// For ordering moves: the share of the targets' HP that an attack takes, plus its chances to kill
// them. -1 if it strikes no target.
static double harm_to_targets(struct hunt *hunt, struct action action) {
    const struct battle *battle = &hunt->game.battle;
    double harm = -1;
    for (int victim = NOBODY; (victim = next_victim(battle, action, victim)) != NOBODY;) {
        if (!list_has_unit(hunt->question.targets, victim))
            continue;
        struct engagement engagement;
        engage(&engagement, battle, action, victim);
        struct fight_summary odds =
            summarize(hunt->game.fights, &engagement,
                      pair_fingerprint(&battle->units[action.unit], &battle->units[victim]));
        harm = fmax(harm, 0) + odds.kill + fmaxf(odds.dealt, 0) / (float)battle->units[victim].hp;
    }
    return harm;
}

static void add_move(void *context, struct action action) {
    struct visit *visit = context;
    struct hunt *hunt = visit->hunt;
    struct frame *frame = visit->frame;
    double harm = is_attack(action) ? harm_to_targets(hunt, action) : -1;
    if (harm < 0 && is_attack(action) &&
        (hunt->question.until_its_phase || hunt->breadth != EVERY_MOVE))
        return;
    frame->moves = GROW_ARRAY(hunt->work, frame->moves, frame->count, &frame->room);
    frame->moves[frame->count] = (struct move){action, 1, harm, frame->count};
    frame->count++;
    work_spend(hunt->work, 16);
}

static int compare_moves(const void *first, const void *second) {
    const struct move *a = first;
    const struct move *b = second;
    return a->promise != b->promise ? (a->promise > b->promise ? -1 : 1) : a->number - b->number;
}

// Attacks on targets come first, the most promising at the front. The rest keep their order, so
// each unit's steps stay together.
static void list_moves(struct visit *visit) {
    static const double WEIGHT_OF_HARM = 1e-4; // beside the bound, which also sees what comes after
    struct hunt *hunt = visit->hunt;
    const struct battle *battle = &hunt->game.battle;
    struct frame *frame = visit->frame;
    frame->count = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        if (!is_waiting(battle, i) || !hunt->start->matters[i] || unit->behavior == BEHAVIOR_IDLE)
            continue;
        struct arena_mark mark = work_mark(hunt->work);
        int room = frame->room;
        struct reach reach = reach_to_act(hunt->work, battle, unit, AMONG_ALL);
        visit_attacks(hunt->work, battle, i, &reach, add_move, visit);
        struct cell_list stops = hunt->breadth == EVERY_MOVE
                                     ? waiting_cells(hunt->work, unit, &reach)
                                     : (struct cell_list){0};
        for (int k = 0; k < stops.count; k++)
            if (!cell_equal(stops.cells[k], unit->cell))
                add_move(visit, wait_at(i, stops.cells[k]));
        if (room == frame->room) // the list of moves did not grow into this memory
            work_release(hunt->work, mark);
    }
    for (int i = 0; i < frame->count; i++) {
        struct move *move = &frame->moves[i];

        move->bound = bound_after(hunt->start, battle, visit->left, move->action);
        if (move->promise >= 0)
            move->promise = move->bound + WEIGHT_OF_HARM * move->promise;
    }
    sort_items(frame->moves, (size_t)frame->count, sizeof *frame->moves, compare_moves);
}

static const struct node *refine(struct hunt *hunt, uint64_t left, double to_beat);

// The hunters that are left after a move.
static uint64_t left_after(const struct visit *visit, struct action action) {
    const uint64_t *places = visit->hunt->start->places;
    const struct battle *battle = &visit->frame->battle;
    uint64_t left = visit->left & ~(action.unit == NOBODY ? 0 : places[action.unit]);
    for (int i = 0; action.unit == NOBODY && i < battle->unit_count; i++)
        left &= has_phase(battle, i) ? ~places[i] : UINT64_MAX;
    return left;
}

// The outcomes are searched one by one, each only as far as it takes to tell whether the move can
// pass the bar. `bound` must be no less than the mean of their own bounds.
static void try_move(struct visit *visit, struct action action, double bound) {
    struct hunt *hunt = visit->hunt;
    struct game *game = &hunt->game;
    uint64_t left = left_after(visit, action);
    struct chance chance = {0, bound};
    struct outcomes all;
    for (outcomes_begin(&all);
         chance.at_most > bar(visit) && next_outcome(game, &all, &visit->frame->battle);) {
        bool goes_on = true;
        if (action.unit == NOBODY)
            goes_on = next_foe_phase(game, hunt->question.targets.units[0]);
        else
            game_apply(game, action);
        double hoped =
            goes_on ? bound_at(hunt->start, &game->battle, left) : hunt->start->ceiling_count == 0;
        double needed =
            hunt->breadth == EVERY_MOVE ? hoped - (chance.at_most - bar(visit)) / all.chance : -1;
        struct chance next = (goes_on ? refine(hunt, left, needed) : &hunt->lost)->chance;
        chance.at_least += all.chance * next.at_least;
        chance.at_most -= all.chance * (hoped - fmin(hoped, next.at_most));
        if (chance.at_least > visit->node->chance.at_least + SAME_CHANCE / 16) {
            visit->node->chance.at_least = chance.at_least;
            visit->node->best = action;
        }
    }
    visit->most = fmax(visit->most, chance.at_most);
}

// Bounds all of a unit's plain steps at once: if nobody gains by its company, no step beats taking
// the unit off the board.
static double bound_on_steps(struct visit *visit, int unit) {
    struct hunt *hunt = visit->hunt;
    struct battle *battle = &hunt->game.battle;
    if (!hunt->start->alone_is_best)
        return 1;
    game_restore(&hunt->game, &visit->frame->battle);
    battle_set_occupant(battle, battle->units[unit].cell, NOBODY);
    battle->units[unit].hp = 0;
    return refine(hunt, visit->left & ~hunt->start->places[unit], bar(visit))->chance.at_most;
}

static void try_moves(struct visit *visit) {
    struct hunt *hunt = visit->hunt;
    const struct frame *frame = visit->frame;
    const struct action end = wait_at(NOBODY, (struct cell){0});
    double staying = bound_at(hunt->start, &hunt->game.battle, left_after(visit, end));
    int tried = 0;
    for (; tried < min_int(frame->count, hunt->breadth) && frame->moves[tried].promise >= 0 &&
           !is_settled(visit);
         tried++)
        try_move(visit, frame->moves[tried].action, frame->moves[tried].bound);
    if (hunt->question.until_its_phase && !is_settled(visit) && tried < hunt->breadth)
        try_move(visit, end, staying);
    int stepper = NOBODY;
    double steps = 1;
    for (; hunt->breadth == EVERY_MOVE && tried < frame->count && !is_settled(visit); tried++) {
        const struct move *move = &frame->moves[tried];
        bool is_step = !is_attack(move->action);
        if (is_step && move->action.unit != stepper && move->bound > bar(visit)) {
            stepper = move->action.unit;
            steps = bound_on_steps(visit, stepper);
        }
        if (is_step && move->action.unit == stepper && steps <= bar(visit))
            visit->most = fmax(visit->most, steps);
        else
            try_move(visit, move->action, move->bound);
    }
}

// Tightens the current position's bounds. With EVERY_MOVE and enough budget, they then meet, or the
// upper bound is at most `to_beat`.
static const struct node *refine(struct hunt *hunt, uint64_t left, double to_beat) {
    struct node *node = find_node(hunt, left);
    struct visit visit = {hunt, &hunt->frames[hunt->depth], node, left, to_beat, 0};
    if (is_settled(&visit) || node->searched >= hunt->breadth)
        return node;
    const struct battle *battle = &hunt->game.battle;
    node->chance.at_most = fmin(node->chance.at_most, bound_at(hunt->start, battle, left));
    if (is_settled(&visit) || hunt->depth == DEEPEST - 1 || --hunt->budget < 0)
        return node;
    if (!visit.frame->battle.units)
        visit.frame->battle = battle_save(hunt->work, battle);
    battle_keep(&visit.frame->battle, battle);
    list_moves(&visit);
    hunt->depth++;
    try_moves(&visit);
    hunt->depth--;
    if (hunt->breadth == EVERY_MOVE && !is_settled(&visit))
        node->chance.at_most = fmin(node->chance.at_most, fmax(visit.most, node->chance.at_least));
    else if (hunt->breadth != EVERY_MOVE && hunt->budget >= 0)
        node->searched = hunt->breadth;
    return node;
}

struct chase *hunt_from(struct hunt *hunt, const struct battle *battle) {
    static const struct chance unknown = {0, 1};
    struct chase *chase = NEW_ARRAY(hunt->work, struct chase, 1);
    *chase = (struct chase){{.battle = battle_save(hunt->work, battle)}, &unknown, .cost = 1};
    // Counting uses that cannot run out would only split equal positions.
    for (int i = 0; i < hunt->question.targets.count; i++) {
        struct unit *target = &chase->start.battle.units[hunt->question.targets.units[i]];
        for (int k = 0; k < target->def->weapon_count; k++)
            if (target->uses[k] >=
                2 * battle->unit_count * most_strikes(battle->rules, &target->def->weapons[k]))
                target->uses[k] = UNLIMITED_USES;
    }
    return chase;
}

static void go_to(struct hunt *hunt, struct chase *chase, const struct battle *battle, int breadth,
                  int64_t budget) {
    game_restore(&hunt->game, battle);
    hunt->game.rolls_for = chase->start.matters;
    hunt->start = &chase->start;
    hunt->depth = 0;
    hunt->breadth = breadth;
    hunt->budget = budget;
}

// The first step finds the upper bound. Then narrow searches and full ones take turns.
void hunt_step(struct hunt *hunt, struct chase *chase) {
    if (chase->steps == 0) {
        game_restore(&hunt->game, &chase->start.battle);
        prepare_start(hunt->work, &hunt->question, &hunt->defenders, &hunt->game.battle,
                      &chase->start);
        chase->breadth = 1;
    }
    bool is_narrow = chase->steps % 2 == 1;
    go_to(hunt, chase, &chase->start.battle, is_narrow ? chase->breadth : EVERY_MOVE,
          chase->steps == 0 ? 0 : chase->cost);
    chase->chance = &find_node(hunt, chase->start.hunters)->chance;
    refine(hunt, chase->start.hunters, -1);
    bool cut_short = hunt->budget < 0;
    chase->cost = chase->steps == 0 ? FIRST_COST : chase->cost + chase->cost / 2;
    // The narrowest search gives most for its time, so it is finished before any other.
    chase->steps += !(is_narrow && cut_short && chase->breadth == 1);
    chase->breadth += is_narrow && !cut_short;
}

static uint64_t hunters_left(const struct chase *chase, const struct battle *battle) {
    uint64_t left = 0;
    for (int i = 0; i < battle->unit_count; i++)
        left |= battle->units[i].acted ? 0 : chase->start.places[i];
    return left;
}

double hunt_best(struct hunt *hunt, struct chase *chase, struct battle *battle, bool spares,
                 struct action *action) {
    for (;;) {
        go_to(hunt, chase, battle, EVERY_MOVE, INT64_MAX);
        uint64_t left = hunters_left(chase, battle);
        const struct node *node = spares ? refine(hunt, left, -1) : find_node(hunt, left);
        double chance = node == &hunt->won ? 0 : node->chance.at_least;
        *action = node->best;
        if (!spares || chance == 0)
            return chance;
        battle->units[action->unit].acted = true;
        go_to(hunt, chase, battle, EVERY_MOVE, INT64_MAX);
        double without =
            refine(hunt, hunters_left(chase, battle), chance * (1 - 1e-10) - 4 * SAME_CHANCE)
                ->chance.at_least;
        if (without == 0 || without < chance * (1 - 1e-11)) {
            battle->units[action->unit].acted = false;
            return chance;
        }
    }
}
