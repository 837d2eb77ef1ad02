// Without a budget, a missed target costs one bomb, which is enough to hit it, so every state
// stands for a plan. With a budget, bombs are only moved.
#include "core/bomb/plan/anneal.h"

#include <limits.h>

enum {
    NONE = -1,
    UPHILL_ODDS = 2000,        // against taking a worse move; equal moves do most of the work
    GREEDY_STRIDE_DIVISOR = 8, // a greedy pass takes bombs within this fraction of the best
};

struct target {
    int bombs;
    int owner; // the xor of the bombs that hit it: the bomb itself, if there is just one
};

struct state {
    struct task *task;
    const struct list *hits;
    struct target *targets;
    int *losses; // for a bomb, the targets that it alone hits
    int *owners; // scratch
    bool *placed;
    int bombs, missed;
    int weakest; // a bomb seen to lose little, or NONE
};

static void add(struct state *state, int bomb) {
    struct list hits = state->hits[bomb];
    for (int i = 0; i < hits.count; i++) {
        struct target *target = &state->targets[hits.items[i]];
        state->losses[target->owner] -= target->bombs == 1;
        state->losses[bomb] += target->bombs++ == 0;
        target->owner ^= bomb;
    }
    state->missed -= state->losses[bomb];
    state->placed[bomb] = true;
    state->bombs++;
}

static void take_away(struct state *state, int bomb) {
    struct list hits = state->hits[bomb];
    for (int i = 0; i < hits.count; i++) {
        struct target *target = &state->targets[hits.items[i]];
        target->owner ^= bomb;
        if (--target->bombs == 1)
            state->losses[target->owner]++;
    }
    state->missed += state->losses[bomb];
    state->losses[bomb] = 0;
    state->placed[bomb] = false;
    state->bombs--;
}

static int gain_of(const struct state *state, int candidate) {
    struct list hits = state->hits[candidate];
    int gain = 0;
    for (int i = 0; i < hits.count; i++)
        gain += state->targets[hits.items[i]].bombs == 0;
    return gain;
}

static void shed_surplus(struct state *state) {
    const struct task *task = state->task;
    for (int loss = 0; task->budget != NO_BUDGET && state->bombs > task->budget; loss++) {
        for (int bomb = 0; bomb < task->cover.candidates.count; bomb++)
            if (state->placed[bomb] && state->losses[bomb] <= loss && state->bombs > task->budget)
                take_away(state, bomb);
        work_spend(task->work, task->cover.candidates.count);
    }
}

static bool wants_more(const struct state *state) {
    int budget = state->task->budget;
    return state->missed > 0 && (budget == NO_BUDGET || state->bombs < budget);
}

static void fill_greedily(struct state *state) {
    for (int threshold = INT_MAX; wants_more(state);) {
        int highest = 1;
        for (int i = 0; i < state->task->cover.candidates.count && wants_more(state); i++) {
            int gain = gain_of(state, i);
            if (gain >= threshold)
                add(state, i);
            else
                highest = max_int(highest, gain);
            work_spend(state->task->work, state->hits[i].count);
        }
        threshold = highest - highest / GREEDY_STRIDE_DIVISOR;
    }
}

static void keep_if_better(struct state *state) {
    struct task *task = state->task;
    if (state->missed + (task->budget == NO_BUDGET ? state->bombs : 0) >= task->cost)
        return;
    for (int target = 0; target < task->cover.targets.count && wants_more(state); target++)
        if (state->targets[target].bombs == 0)
            add(state, task->cover.targets.lists[target].items[0]);
    task->cost = task->budget == NO_BUDGET ? state->bombs : state->missed;
    task->plan.count = 0;
    for (int candidate = 0; candidate < task->cover.candidates.count; candidate++)
        if (state->placed[candidate])
            task->plan.items[task->plan.count++] = candidate;
}

// Places a candidate, either as an extra bomb or in place of the bomb whose loss then costs least.
static void try_candidate(struct state *state, int candidate, int tolerance) {
    struct list hits = state->hits[candidate];
    int *losses = state->losses;
    bool may_add = state->task->budget == NO_BUDGET;
    int rival = may_add ? NONE : state->weakest;
    int loss = may_add ? 1 : rival == NONE ? INT_MAX : losses[rival];
    int gain = 0;
    int *owners = state->owners;
    int owner_count = 0;
    for (int i = 0; i < hits.count; i++) {
        struct target target = state->targets[hits.items[i]];
        gain += target.bombs == 0;
        owners[owner_count] = target.owner;
        owner_count += target.bombs == 1;
    }
    for (int i = 0; i < owner_count; i++) {
        int left = --losses[owners[i]];
        rival = left < loss ? owners[i] : rival;
        loss = min_int(left, loss);
    }
    for (int i = 0; i < owner_count; i++)
        losses[owners[i]]++;
    if (loss - gain > tolerance)
        return;
    if (rival != NONE)
        take_away(state, rival);
    add(state, candidate);
    if (rival == state->weakest)
        state->weakest = candidate;
}

static void try_bomb(struct state *state, int bomb, int tolerance) {
    if (state->task->budget == NO_BUDGET) {
        if (state->losses[bomb] - 1 <= tolerance)
            take_away(state, bomb);
    } else if (state->weakest == NONE || state->losses[bomb] <= state->losses[state->weakest]) {
        state->weakest = bomb;
    }
}

// Tries a random half of the candidates. Trying all would undo many moves in the same sweep.
static void sweep(struct state *state, bool warm) {
    struct task *task = state->task;
    int count = task->cover.candidates.count;
    for (int first = 0; first < count; first += WORD_BITS) {
        uint64_t picks = random_next(&task->random) &
                         bits_up_to((unsigned)min_int(count - first, WORD_BITS) - 1);
        for (; picks; picks &= picks - 1) {
            int candidate = first + first_bit(picks);
            int tolerance = warm && random_below(&task->random, UPHILL_ODDS) == 0;
            if (state->placed[candidate])
                try_bomb(state, candidate, tolerance);
            else
                try_candidate(state, candidate, tolerance);
            work_spend(task->work, 4L + state->hits[candidate].count);
        }
    }
}

void anneal(struct task *task, struct list start, int sweeps) {
    struct work *work = task->work;
    struct arena_mark mark = work_mark(work);
    const struct set_cover *cover = &task->cover;
    struct state state = {task, cover->candidates.lists, .missed = cover->targets.count,
                          .weakest = NONE};
    state.targets = NEW_ZEROED(work, struct target, cover->targets.count);
    // An xor of candidates can be almost twice the last of them.
    state.losses = NEW_ZEROED(work, int, 2 * cover->candidates.count);
    state.owners = NEW_ARRAY(work, int, cover->targets.count);
    state.placed = NEW_ZEROED(work, bool, cover->candidates.count);
    for (int i = 0; i < start.count; i++) {
        add(&state, start.items[i]);
        work_spend(work, state.hits[start.items[i]].count);
    }
    shed_surplus(&state);
    fill_greedily(&state);
    keep_if_better(&state);
    for (int done = 0; done < sweeps && !task_is_solved(task); done++) {
        sweep(&state, 2 * done < sweeps);
        keep_if_better(&state);
    }
    work_release(work, mark);
}
