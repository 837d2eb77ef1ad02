#include "core/tactics/kill/fixed_plan.h"

// The chance of each state of a target after the attacks so far.
struct fate {
    const double *chances;
    int count;
    double progress;
    bool is_beyond_reach;
};

// Mostly the chance of death, but damage counts for something while that is still 0.
static double progress_in(const struct defender *defender, int state) {
    return state == STATE_DEAD
               ? 2
               : 1 - (double)defender_condition(defender, state).hp / defender->unit->hp;
}

// With `after`, also adds up the new chances there.
static double progress_after(struct move_lists *lists, const struct fate *fate,
                             const struct kill_attack *attack, double *after) {
    const struct defender *defender = &lists->position->defenders[attack->foe];
    double progress = 0;
    for (int state = 0; state < fate->count; state++) {
        if (fate->chances[state] == 0)
            continue;
        const struct transition *transition =
            state == STATE_DEAD ? NULL : transition_from(lists, attack, state);
        const struct outcome same = {state, false, 1};
        bool strikes = transition && transition->count > 0;
        const struct outcome *outcomes = strikes ? transition->outcomes : &same;
        for (const struct outcome *end = outcomes;
             end < outcomes + (strikes ? transition->count : 1); end++) {
            progress += fate->chances[state] * end->probability * progress_in(defender, end->state);
            if (after)
                after[end->state] += fate->chances[state] * end->probability;
            work_spend(defender->work, 4);
        }
    }
    return progress;
}

// A unit that does not roam would stay behind if its target were dead, so it must not need to move.
static const struct kill_move *best_move(struct move_lists *lists, const struct fate *fate,
                                         int target) {
    const struct position *position = lists->position;
    struct kill_moves moves = target_moves(lists, REAL_GAME);
    const struct kill_move *best = NULL;
    double most = fate->progress;
    for (const struct kill_move *move = moves.items; move < moves.items + moves.count; move++) {
        const struct unit *unit =
            &position->question->battle->units[position->actors[move->actor].unit];
        if (move->attack->foe != target ||
            !(unit_roams(unit) || cell_equal(move->cell, unit->cell)))
            continue;
        double progress = progress_after(lists, fate, move->attack, NULL);
        if (progress > most + 1e-12) {
            most = progress;
            best = move;
        }
    }
    return best;
}

static int neediest(const struct fate *fates, int count) {
    int target = NOBODY;
    for (int i = 0; i < count; i++)
        if (!fates[i].is_beyond_reach &&
            (target == NOBODY || fates[i].progress < fates[target].progress))
            target = i;
    return target;
}

void find_fixed_plan(struct move_lists *lists, struct fixed_plan *plan) {
    static const double at_first[] = {[STATE_DEAD] = 0, [STATE_FIRST] = 1};
    struct position *position = lists->position;
    struct work *work = position->work;
    struct fate *fates = NEW_ARRAY(work, struct fate, position->target_count);
    for (int i = 0; i < position->target_count; i++)
        fates[i] = (struct fate){at_first, .count = COUNT_OF(at_first)};
    plan->moves = NEW_ARRAY(work, struct kill_move, position->actor_count);

    for (int target; (target = neediest(fates, position->target_count)) != NOBODY;) {
        struct fate *fate = &fates[target];
        const struct kill_move *move = best_move(lists, fate, target);
        fate->is_beyond_reach = !move;
        if (!move)
            continue;
        int states = defender_state_count(&position->defenders[target]);
        double *after = NEW_ZEROED(work, double, states);
        *fate =
            (struct fate){after, states, progress_after(lists, fate, move->attack, after), false};
        position_play(position, REAL_GAME, move->actor, move->cell, true, NOBODY, 0);
        plan->moves[plan->count++] = *move;
        plan->chance = 1;
        for (int i = 0; i < position->target_count; i++) {
            plan->chance *= fates[i].chances[STATE_DEAD];
            fates[i].is_beyond_reach = false; // the move may have opened a way
        }
    }
}
