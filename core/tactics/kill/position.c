#include "core/tactics/kill/position.h"

#include "core/base/random.h"
#include "core/tactics/range.h"

enum { ACTOR_DONE, CELL_HELD, FOE_DEAD, FOE_STATE, FOE_STATES_APART = 1 << 11 };

struct signature signature_of(uint64_t kind, uint64_t value) {
    uint64_t first = scramble((value << 3 | kind) + 0x9e3779b97f4a7c15U);
    return (struct signature){{first, scramble(~first)}};
}

static void add_to(struct signature *sum, uint64_t kind, int value) {
    *sum = signature_sum(*sum, signature_of(kind, (uint64_t)value));
}

static bool could_attack(const struct position *position, const struct actor *actor, int foe) {
    const struct battle *battle = position->question->battle;
    const struct unit *unit = &battle->units[actor->unit];
    return unit_opposes(unit, &battle->units[foe]) &&
           can_attack(position->work, battle, unit, &actor->reach, &battle->units[foe]);
}

bool could_hinder(const struct position *position, const struct actor *actor, int unit) {
    const struct battle *battle = position->question->battle;
    const struct unit *other = &battle->units[unit];
    struct mover mover = mover_of(battle, &battle->units[actor->unit], AMONG_ALL);
    for (struct ring ring =
             ring_around(mover.grid, other->cell, 0, halts_mover(&mover, other), actor->reach.box);
         unit != actor->unit && ring_next(&ring);)
        if (reach_can_stop(&actor->reach, ring.cell))
            return true;
    return false;
}

// An actor matters if it can attack a foe that does, or is in the way of an actor that does. A foe
// matters if it is a target, or is in such a way. Those that matter are moved to the front.
static void keep_those_that_matter(struct position *position, int candidates) {
    const struct battle *battle = position->question->battle;
    struct actor *actors = position->actors;
    bool *matters = NEW_ARRAY(position->work, bool, battle->unit_count);
    int *queue = NEW_ARRAY(position->work, int, battle->unit_count);
    int queued = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        matters[i] = position->question->targets[i];
        if (matters[i])
            queue[queued++] = i;
    }
    for (int head = 0; head < queued; head++) {
        for (int i = position->actor_count; i < candidates; i++) {
            struct actor actor = actors[i];
            if (actor.unit != queue[head] && !could_attack(position, &actor, queue[head]))
                continue;
            actor.can_hit_target = position->question->targets[queue[head]];
            actors[i] = actors[position->actor_count];
            actors[position->actor_count++] = actor;
            for (int other = 0; other < battle->unit_count; other++) {
                if (!matters[other] && unit_is_on_board(&battle->units[other]) &&
                    could_hinder(position, &actor, other)) {
                    matters[other] = true;
                    queue[queued++] = other;
                }
            }
            work_spend(position->work, 4L * battle->unit_count);
        }
        work_spend(position->work, 2L * candidates);
    }
}

static void list_foes(struct position *position) {
    const struct battle *battle = position->question->battle;
    position->foes = NEW_ARRAY(position->work, int, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        if (position->question->targets[i])
            position->foes[position->foe_count++] = i;
    position->target_count = position->foe_count;
    for (int i = 0; i < battle->unit_count; i++) {
        bool attacked = false;
        for (int k = 0; k < position->actor_count && !attacked && !position->question->targets[i];
             k++)
            attacked = could_attack(position, &position->actors[k], i);
        if (attacked)
            position->foes[position->foe_count++] = i;
        work_spend(position->work, 2L * position->actor_count);
    }
}

struct position position_create(struct work *work, const struct kill_question *question) {
    const struct battle *battle = question->battle;
    struct position position = {work,
                                question,
                                {battle_copy(work, battle), battle_copy(work, battle)},
                                .actors = NEW_ARRAY(work, struct actor, battle->unit_count)};
    int candidates = 0;
    for (int i = 0; i < battle->unit_count; i++)
        if (is_waiting(battle, i) && battle->units[i].behavior != BEHAVIOR_IDLE)
            position.actors[candidates++] =
                (struct actor){i, .reach = reach_to_act(work, battle, &battle->units[i], ALONE)};
    keep_those_that_matter(&position, candidates);
    list_foes(&position);
    position.states = NEW_ARRAY(work, int, position.foe_count);
    position.defenders = NEW_ARRAY(work, struct defender, position.foe_count);
    for (int i = 0; i < position.foe_count; i++)
        position.defenders[i] =
            defender_create(work, &battle->units[position.foes[i]], position.actor_count + 1);
    position_reset(&position);
    return position;
}

void position_reset(struct position *position) {
    const struct battle *battle = position->question->battle;
    for (int game = 0; game < KILL_GAMES; game++)
        battle_restore(&position->boards[game], battle);
    position->keys = (struct position_keys){0};
    position->attackers_left = 0;
    position->targets_left = position->target_count;
    for (struct actor *actor = position->actors; actor < position->actors + position->actor_count;
         actor++) {
        actor->done = false;
        position->attackers_left += actor->can_hit_target;
        battle_set_occupant(&position->boards[OPEN_GAME], battle->units[actor->unit].cell, NOBODY);
    }
    for (int foe = 0; foe < position->foe_count; foe++) {
        position->states[foe] = STATE_FIRST;
        if (foe >= position->target_count)
            battle_set_occupant(&position->boards[OPEN_GAME],
                                battle->units[position->foes[foe]].cell, NOBODY);
    }
}

void position_set_state(struct position *position, int foe, int state) {
    bool is_target = foe < position->target_count;
    struct signature *sum = is_target ? &position->keys.targets : &position->keys.others;
    struct signature now =
        signature_of(FOE_STATE, (uint64_t)state * FOE_STATES_APART + (uint64_t)foe);
    struct signature before =
        signature_of(FOE_STATE, (uint64_t)position->states[foe] * FOE_STATES_APART + (uint64_t)foe);
    for (int i = 0; i < 2; i++)
        sum->words[i] += now.words[i] - before.words[i];
    position->targets_left +=
        is_target * ((state != STATE_DEAD) - (position->states[foe] != STATE_DEAD));
    position->states[foe] = state;
}

// Puts a foe on the boards that have it, or with NOBODY takes it off them.
static void seat_foe(struct position *position, enum kill_game game, int foe, int unit) {
    struct cell cell = position->question->battle->units[position->foes[foe]].cell;
    if (game == REAL_GAME)
        battle_set_occupant(&position->boards[REAL_GAME], cell, unit);
    if (foe < position->target_count)
        battle_set_occupant(&position->boards[OPEN_GAME], cell, unit);
}

struct undo position_play(struct position *position, enum kill_game game, int actor,
                          struct cell cell, bool stays, int foe, int state) {
    struct undo undo = {position->keys, game, actor, foe, foe == NOBODY ? 0 : position->states[foe],
                        cell,           stays};
    struct actor *own = &position->actors[actor];
    struct signature *layouts = position->keys.layouts;
    own->done = true;
    position->attackers_left -= own->can_hit_target;
    if (game == REAL_GAME)
        battle_set_occupant(&position->boards[REAL_GAME], own->reach.start, NOBODY);
    for (enum kill_game each = game; each < KILL_GAMES; each++) {
        if (each == REAL_GAME || own->can_hit_target)
            add_to(&layouts[each], ACTOR_DONE, actor);
        if (foe != NOBODY && state == STATE_DEAD &&
            (each == REAL_GAME || foe < position->target_count))
            add_to(&layouts[each], FOE_DEAD, foe);
        if (stays) {
            add_to(&layouts[each], CELL_HELD, grid_index(&position->boards[each].map, cell));
            battle_set_occupant(&position->boards[each], cell, own->unit);
            position->boards[each].units[own->unit].cell = cell;
        }
    }
    if (foe != NOBODY) {
        position_set_state(position, foe, state);
        if (state == STATE_DEAD)
            seat_foe(position, game, foe, NOBODY);
    }
    return undo;
}

void position_undo(struct position *position, const struct undo *undo) {
    struct actor *own = &position->actors[undo->actor];
    if (undo->foe != NOBODY) {
        if (position->states[undo->foe] == STATE_DEAD) {
            seat_foe(position, undo->game, undo->foe, position->foes[undo->foe]);
            position->targets_left += undo->foe < position->target_count;
        }
        position->states[undo->foe] = undo->state;
    }
    for (enum kill_game each = undo->game; each < KILL_GAMES && undo->stays; each++) {
        battle_set_occupant(&position->boards[each], undo->cell, NOBODY);
        position->boards[each].units[own->unit].cell = own->reach.start;
    }
    if (undo->game == REAL_GAME)
        battle_set_occupant(&position->boards[REAL_GAME], own->reach.start, own->unit);
    own->done = false;
    position->attackers_left += own->can_hit_target;
    position->keys = undo->keys;
}
