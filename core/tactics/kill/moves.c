#include "core/tactics/kill/moves.h"

#include <string.h>

#include "core/base/sort.h"
#include "core/tactics/fight/traits.h"
#include "core/tactics/range.h"

enum list_kind { TARGET_MOVES, SIDE_ATTACKS = TARGET_MOVES + KILL_GAMES, STEPS_ASIDE, CONCEIVABLE };

struct move_lists move_lists_create(struct position *position) {
    struct move_lists lists = {.position = position};
    table_reset(&lists.attacks, position->work, 1, 1, 0);

    table_reset(&lists.lists, position->work, 3, 1, 0);
    return lists;
}

static const struct kill_attack *attack_for(struct move_lists *lists, int actor, int weapon,
                                            struct cell from, int foe) {
    const struct position *position = lists->position;
    const struct battle *battle = position->question->battle;
    struct engagement engagement;
    engage(&engagement, battle,
           attack_from(position->actors[actor].unit, from, weapon, position->foes[foe]),
           position->foes[foe]);
    uint64_t key = fight_key(&engagement);
    struct kill_attack *attack = table_pointer(&lists->attacks, &key);
    if (!attack) {
        attack = NEW_ARRAY(position->work, struct kill_attack, 1);
        *attack = (struct kill_attack){lists->attacks.count, foe, engagement};
        table_add_pointer(&lists->attacks, &key, attack);
    }
    return attack;
}

// A list is gathered in scratch memory, and then copied to where it stays.
static void add_move(struct move_lists *lists, int *count, struct kill_move move) {
    struct work *work = lists->position->work;
    lists->scratch = GROW_ARRAY(work, lists->scratch, *count, &lists->room);
    lists->scratch[(*count)++] = move;
    work_spend(work, 16);
}

static const struct unit *unit_of(const struct position *position, int actor) {
    return &position->question->battle->units[position->actors[actor].unit];
}

static void add_attacks(struct move_lists *lists, int *count, int actor, const struct reach *reach,
                        int foe) {
    const struct position *position = lists->position;
    const struct battle *battle = position->question->battle;
    const struct unit *unit = unit_of(position, actor);
    const struct unit *victim = &battle->units[position->foes[foe]];
    if (position->states[foe] == STATE_DEAD)
        return;
    for (struct attacks all = attacks_on(position->work, battle, unit, reach, victim, victim->cell);
         attacks_next(&all);)
        add_move(lists, count,
                 (struct kill_move){actor, all.cell,
                                    attack_for(lists, actor, all.weapon, all.cell, foe), 0});
}

static struct reach reach_now(const struct position *position, enum kill_game game, int actor) {
    const struct battle *board = &position->boards[game];
    struct reach reach = reach_to_act(position->work, board, unit_of(position, actor), AMONG_ALL);
    // Only in the open game can another have ended on its cell.
    if (game == OPEN_GAME && battle_occupant(board, reach.start) != NOBODY)
        reach.cells[box_index(reach.box, reach.start)].can_stop = false;
    return reach;
}

static bool hinders_another(const struct position *position, int actor, int unit) {
    for (int i = 0; i < position->actor_count; i++)
        if (i != actor && !position->actors[i].done &&
            could_hinder(position, &position->actors[i], unit))
            return true;
    return false;
}

static int compare_moves(const void *first, const void *second) {
    const struct kill_move *a = first;
    const struct kill_move *b = second;
    if (a->rivals != b->rivals || a->actor != b->actor)
        return a->rivals != b->rivals ? a->rivals - b->rivals : a->actor - b->actor;
    return cell_equal(a->cell, b->cell) && a->attack ? a->attack->number - b->attack->number
                                                     : cell_compare(a->cell, b->cell);
}

static void gather_target_moves(struct move_lists *lists, int *count, enum kill_game game) {
    enum { MOST_COMPARED = 256 };
    const struct position *position = lists->position;
    for (int actor = 0; actor < position->actor_count; actor++) {
        if (position->actors[actor].done || !position->actors[actor].can_hit_target)
            continue;
        struct reach reach = reach_now(position, game, actor);
        for (int foe = 0; foe < position->target_count; foe++)
            add_attacks(lists, count, actor, &reach, foe);
    }
    for (struct kill_move *move = lists->scratch;
         *count <= MOST_COMPARED && move < lists->scratch + *count; move++)
        for (const struct kill_move *other = lists->scratch; other < lists->scratch + *count;
             other++)
            move->rivals += other->actor != move->actor && cell_equal(other->cell, move->cell);
}

static void gather_side_attacks(struct move_lists *lists, int *count, int actor) {
    const struct position *position = lists->position;
    // Any attack takes an actor out of the way: a guard moves only so, and a death frees its cell.
    bool is_in_the_way = hinders_another(position, actor, position->actors[actor].unit);
    struct reach reach = reach_now(position, REAL_GAME, actor);
    for (int foe = position->target_count; foe < position->foe_count; foe++)
        if (is_in_the_way || hinders_another(position, actor, position->foes[foe]))
            add_attacks(lists, count, actor, &reach, foe);
}

static void gather_steps_aside(struct move_lists *lists, int *count, int actor) {
    const struct position *position = lists->position;
    const struct battle *battle = position->question->battle;
    if (!unit_roams(unit_of(position, actor)) ||
        !hinders_another(position, actor, position->actors[actor].unit))
        return;
    struct reach reach = reach_now(position, REAL_GAME, actor);
    struct cell_list stops = reach_stops(position->work, &reach);
    for (const struct cell *cell = stops.cells; cell < stops.cells + stops.count; cell++)
        if (!cell_equal(*cell, reach.start))
            add_move(lists, count,
                     (struct kill_move){
                         actor, *cell, NULL,
                         -battle_distance(battle, *cell, battle->units[position->foes[0]].cell)});
}

static void gather_conceivable(struct move_lists *lists, int *count, int actor) {
    for (int foe = 0; foe < lists->position->target_count; foe++)
        add_attacks(lists, count, actor, &lists->position->actors[actor].reach, foe);
    bool *seen = NEW_ZEROED(lists->position->work, bool, lists->attacks.count);
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        lists->scratch[kept] = lists->scratch[i];
        kept += !seen[lists->scratch[i].attack->number];
        seen[lists->scratch[i].attack->number] = true;
    }
    *count = kept;
}

static struct kill_moves list_of(struct move_lists *lists, int kind, int actor) {
    const struct position *position = lists->position;
    struct work *work = position->work;
    enum kill_game game = kind - TARGET_MOVES == OPEN_GAME ? OPEN_GAME : REAL_GAME;
    const uint64_t *layout = position->keys.layouts[game].words;
    const uint64_t key[] = {layout[0], layout[1], (uint64_t)kind << 32 | (uint64_t)actor};
    struct kill_moves *known = table_pointer(&lists->lists, key);
    if (known)
        return *known;

    struct arena_mark mark = work_mark(work);
    int attacks = lists->attacks.count;
    int room = lists->room;
    int count = 0;
    if (kind == SIDE_ATTACKS)
        gather_side_attacks(lists, &count, actor);
    else if (kind == STEPS_ASIDE)
        gather_steps_aside(lists, &count, actor);
    else if (kind == CONCEIVABLE)
        gather_conceivable(lists, &count, actor);
    else
        gather_target_moves(lists, &count, game);
    if (attacks == lists->attacks.count && room == lists->room) // it made nothing that must last
        work_release(work, mark);

    known = NEW_ARRAY(work, struct kill_moves, 1);
    *known = (struct kill_moves){NEW_ARRAY(work, struct kill_move, count), count};
    if (count > 0)
        sort_items(memcpy(known->items, lists->scratch, (size_t)count * sizeof *known->items),
                   (size_t)count, sizeof *known->items, compare_moves);
    table_add_pointer(&lists->lists, key, known);
    return *known;
}

struct kill_moves target_moves(struct move_lists *lists, enum kill_game game) {
    return list_of(lists, TARGET_MOVES + (int)game, 0);
}

struct kill_moves side_attacks(struct move_lists *lists, int actor) {
    return list_of(lists, SIDE_ATTACKS, actor);
}

struct kill_moves steps_aside(struct move_lists *lists, int actor) {
    return list_of(lists, STEPS_ASIDE, actor);
}

struct kill_moves conceivable_attacks(struct move_lists *lists, int actor) {
    return list_of(lists, CONCEIVABLE, actor);
}
