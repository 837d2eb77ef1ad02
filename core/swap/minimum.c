// Any prices on the tokens bound every goal from below: each cell costs at least its cheapest
// token's distance + price, and at most the sum of all prices is paid back. Zero prices give the
// first bounds. The prices of a solved goal then give sharp ones for the goals around it.
#include "core/swap/minimum.h"

// With fewer goals than this in play, matching them is cheaper than bounding them again.
enum { FEWEST_TO_BOUND = 12 };

struct contender {
    struct goal goal;
    int bound;
};

struct contest {
    struct matcher *matcher;
    struct contender *open;
    int count;
    struct wave_source *sources;
    int *prices; // for each cell; all 0 between uses
};

static void raise_bounds(struct contest *contest, const struct matching *solved) {
    struct matcher *matcher = contest->matcher;
    struct swap_board *board = matcher->board;
    int paid_back = 0;
    for (int i = 0; solved && i < matcher->size; i++) {
        contest->prices[solved->token[i]] = solved->price[i];
        paid_back += solved->price[i];
    }
    for (int i = 0; i < matcher->tokens.count; i++) {
        int cell = matcher->tokens.cells[i];
        contest->sources[i] = (struct wave_source){cell, contest->prices[cell]};
        contest->prices[cell] = 0;
    }
    spread_wave(board, contest->sources, matcher->tokens.count, OUT_OF_REACH - 1);
    for (int i = 0; i < contest->count; i++) {
        struct contender *contender = &contest->open[i];
        int bound = -paid_back;
        for (int k = 0; k < matcher->size; k++)
            bound += board->levels[goal_cell(contender->goal, k)];
        contender->bound = max_int(contender->bound, bound);
    }
    work_spend(board->work, (int64_t)contest->count * matcher->size);
}

// A swap brings a token at most one step nearer to the goal's hub, and the tokens that fill the
// goal start no nearer than the nearest do. This is sharp where tokens gather from all sides.
static void bound_by_gathering(struct contest *contest, int most) {
    struct matcher *matcher = contest->matcher;
    for (struct contender *next = contest->open; next < contest->open + contest->count; next++) {
        if (next->bound > most)
            continue;
        int hub = next->goal.origin + next->goal.hub;
        int cells[MOST_SHAPE_CELLS];
        int now[MOST_SHAPE_CELLS];
        int then[MOST_SHAPE_CELLS];
        for (int i = 0; i < matcher->size; i++)
            cells[i] = goal_cell(next->goal, i);
        swap_distances(matcher->board, hub, nearest_tokens(matcher, hub), matcher->size, now);
        swap_distances(matcher->board, hub, cells, matcher->size, then);
        int bound = 0;
        bool joined = true; // else walls part the goal, and distances to the hub say nothing
        for (int i = 0; i < matcher->size; i++) {
            bound += now[i] - then[i];
            joined &= then[i] != OUT_OF_REACH;
        }
        next->bound = joined ? max_int(next->bound, bound) : next->bound;
        work_spend(matcher->board->work, 4L * matcher->size);
    }
}

// Drops the goals bounded above `most`, and takes out the most promising of the rest.
static bool take_next(struct contest *contest, int most, struct goal *goal) {
    int kept = 0;
    int best = 0;
    for (int i = 0; i < contest->count; i++) {
        if (contest->open[i].bound > most)
            continue;
        contest->open[kept] = contest->open[i];
        if (contest->open[kept].bound < contest->open[best].bound)
            best = kept;
        kept++;
    }
    work_spend(contest->matcher->board->work, contest->count);
    if (kept == 0)
        return false;
    *goal = contest->open[best].goal;
    contest->count = kept - 1;
    contest->open[best] = contest->open[contest->count];
    return true;
}

static struct contest open_contest(struct matcher *matcher, const struct goals *goals) {
    struct work *work = matcher->board->work;
    struct contest contest = {.matcher = matcher, .count = goals->count};
    contest.open = NEW_ARRAY(work, struct contender, goals->count);
    contest.sources = NEW_ARRAY(work, struct wave_source, matcher->tokens.count);
    contest.prices = NEW_ZEROED(work, int, matcher->board->area);
    for (int i = 0; i < goals->count; i++)
        contest.open[i] = (struct contender){goals->items[i], 0};
    raise_bounds(&contest, NULL);
    return contest;
}

struct minimum letter_minimum(struct matcher *matcher, const struct goals *goals, bool all_goals) {
    struct work *work = matcher->board->work;
    struct goals best = {NEW_ARRAY(work, struct goal, all_goals ? goals->count : 1), 0,
                         goals->size};
    struct arena_mark mark = work_mark(work);
    struct contest contest = open_contest(matcher, goals);

    int fewest = CANNOT_WIN;
    int most = OUT_OF_REACH - 1; // swaps that a goal may take and still be of interest
    int64_t matching_cost = 0;
    struct goal goal;
    for (int solved = 0; take_next(&contest, most, &goal); solved++) {
        struct matching matching;
        match_goal(matcher, goal, &matching);
        if (matching.swaps <= most) {
            if (matching.swaps != fewest)
                best.count = 0;
            best.items[best.count++] = goal;
            fewest = matching.swaps;
            most = all_goals ? fewest : fewest - 1;
        }
        if (contest.count < FEWEST_TO_BOUND || most < 0)
            continue;
        if (solved == 0)
            bound_by_gathering(&contest, most);
        // Repricing costs a pass over the board, so it waits until matching has cost as much.
        matching_cost += contest.count + matcher->size * matcher->size * matcher->size;
        if (matching_cost >= matcher->board->area + contest.count * matcher->size &&
            matching.swaps < OUT_OF_REACH) {
            raise_bounds(&contest, &matching);
            matching_cost = 0;
        }
    }
    work_release(work, mark);
    return (struct minimum){fewest, best};
}

int count_goals_within(struct matcher *matcher, const struct goals *goals, int swaps) {
    struct arena_mark mark = work_mark(matcher->board->work);
    struct contest contest = open_contest(matcher, goals);
    bound_by_gathering(&contest, swaps);
    int count = 0;
    for (int i = 0; i < contest.count; i++) {
        if (contest.open[i].bound > swaps)
            continue;
        struct matching matching;
        match_goal(matcher, contest.open[i].goal, &matching);
        count += matching.swaps <= swaps;
    }
    work_release(matcher->board->work, mark);
    return count;
}
