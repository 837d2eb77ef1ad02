#include "core/swap/generate/climb.h"

#include <string.h>

#include "core/swap/minimum.h"

enum {
    ONE_SWAP = 1 << 20, // the penalty for a letter that is one swap off the order
    PATIENCE = 2000,    // steps without a new best, after which a climb is given up
    // A step may add to the penalty by this much with chance 1/2, by twice it with 1/4, and so on.
    TOLERANCE = ONE_SWAP / 8,
};

void climber_begin(struct climber *climber, struct work *work, const struct puzzle_order *order) {
    const struct grid *given = &order->question.board;
    int area = grid_area(given);
    *climber = (struct climber){
        .order = order,
        .question = order->question,
        .board = swap_board_create(work, given),
        .goals = swap_goals(work, &order->question),
        .random = {scramble(order->seed)},
        .movable = NEW_ARRAY(work, int, area),
        .supply = swap_tokens(work, &order->question),
        .ratings = NEW_ARRAY(work, struct letter_rating, order->question.letter_count)};
    climber->question.board.values = memcpy(NEW_ARRAY(work, uint16_t, area), given->values,
                                            (size_t)area * sizeof *given->values);
    for (int cell = 0; cell < area; cell++)
        if (given->values[cell] != SWAP_WALL)
            climber->movable[climber->movable_count++] = cell;
}

struct matcher climber_matcher(struct climber *climber, int letter) {
    int *cells = NEW_ARRAY(climber->board.work, int, climber->supply[letter].count);
    int count = 0;
    for (int cell = 0; cell < climber->board.area; cell++)
        if (climber->question.board.values[cell] == letter)
            cells[count++] = cell;
    work_spend(climber->board.work, climber->board.area);
    return matcher_create(&climber->board, (struct tokens){cells, count}, climber->goals.size);
}

static void rate_letter(struct climber *climber, int letter) {
    climber->ratings[letter] = (struct letter_rating){.swaps = OUT_OF_REACH};
    if (climber->supply[letter].count < climber->goals.size)
        return;
    struct arena_mark mark = work_mark(climber->board.work);
    struct matcher matcher = climber_matcher(climber, letter);
    struct minimum minimum = letter_minimum(&matcher, &climber->goals, true);
    if (minimum.swaps != CANNOT_WIN)
        climber->ratings[letter] = (struct letter_rating){
            minimum.swaps, minimum.goals.count,
            minimum.goals.items[random_below(&climber->random, minimum.goals.count)]};
    work_release(climber->board.work, mark);
}

void climber_rate(struct climber *climber) {
    for (int letter = 0; letter < climber->question.letter_count; letter++)
        rate_letter(climber, letter);
}

// Grows with the number of goals that tie, but stays below the penalty for a swap.
static int64_t tie_penalty(int goals) {
    ASSERT(goals > 0);
    return ONE_SWAP - ONE_SWAP / goals;
}

// How far the board is from what was ordered; 0 for a board that meets the order.
static int64_t penalty(const struct climber *climber) {
    int wanted = climber->order->swaps;
    int64_t sum = 0;
    int fewest = OUT_OF_REACH;
    int goals = 0;
    for (int letter = 0; letter < climber->question.letter_count; letter++) {
        struct letter_rating rating = climber->ratings[letter];
        fewest = min_int(fewest, rating.swaps);
        goals += rating.swaps == wanted ? rating.goals : 0;
        if (rating.swaps < wanted)
            sum += (int64_t)(wanted - rating.swaps) * ONE_SWAP + tie_penalty(rating.goals);
    }
    work_spend(climber->board.work, 16 + climber->question.letter_count);
    if (fewest > wanted)
        return (int64_t)(fewest - wanted) * ONE_SWAP;
    return sum + (climber->order->unique && goals > 1 ? tie_penalty(goals) : 0);
}

// One of the letters that win too soon, or else one of the nearest to winning.
static int pick_letter(struct climber *climber) {
    int picked = 0;
    int fewest = OUT_OF_REACH;
    for (int letter = 0, ties = 0; letter < climber->question.letter_count; letter++) {
        int swaps = max_int(climber->ratings[letter].swaps, climber->order->swaps - 1);
        ties = swaps < fewest ? 0 : ties;
        fewest = min_int(fewest, swaps);
        if (swaps == fewest && random_below(&climber->random, ++ties) == 0)
            picked = letter;
    }
    work_spend(climber->board.work, 16 + climber->question.letter_count);
    return picked;
}

static int any_cell(struct climber *climber) {
    return climber->movable[random_below(&climber->random, climber->movable_count)];
}

static int pick_token(struct climber *climber) {
    int letter = pick_letter(climber);
    if (climber->ratings[letter].swaps == OUT_OF_REACH || random_below(&climber->random, 8) == 0)
        return any_cell(climber);
    struct arena_mark mark = work_mark(climber->board.work);
    struct matcher matcher = climber_matcher(climber, letter);
    struct matching matching;
    match_goal(&matcher, climber->ratings[letter].goal, &matching);
    work_release(climber->board.work, mark);
    return matching.token[random_below(&climber->random, matcher.size)];
}

// Anywhere, or a few steps away for a fine adjustment.
static int pick_destination(struct climber *climber, int cell) {
    if (random_below(&climber->random, 2) == 0)
        return any_cell(climber);
    for (int steps = random_between(&climber->random, 1, 3); steps > 0; steps--) {
        const struct swap_site *site = &climber->board.sites[cell];
        if (site->neighbour_count > 0)
            cell = site->neighbours[random_below(&climber->random, site->neighbour_count)];
    }
    return cell;
}

static void exchange(struct climber *climber, int a, int b) {
    uint16_t *values = climber->question.board.values;
    uint16_t token = values[a];
    values[a] = values[b];
    values[b] = token;
}

// Tries one exchange, and gives the penalty after it is kept or undone.
static int64_t take_step(struct climber *climber, int64_t before) {
    int from = pick_token(climber);
    int to = pick_destination(climber, from);
    int tokens[2] = {climber->question.board.values[from], climber->question.board.values[to]};
    if (tokens[0] == tokens[1])
        return before;
    exchange(climber, from, to);
    struct letter_rating earlier[2];
    for (int i = 0; i < 2; i++) {
        if (tokens[i] < climber->question.letter_count) {
            earlier[i] = climber->ratings[tokens[i]];
            rate_letter(climber, tokens[i]);
        }
    }
    int64_t after = penalty(climber);
    int luck = first_bit(random_next(&climber->random) | UINT64_C(1) << 63);
    if (after <= before + (int64_t)luck * TOLERANCE)
        return after;
    exchange(climber, from, to);
    for (int i = 0; i < 2; i++)
        if (tokens[i] < climber->question.letter_count)
            climber->ratings[tokens[i]] = earlier[i];
    return before;
}

bool climb_from_shuffle(struct climber *climber) {
    for (int i = climber->movable_count - 1; i > 0; i--)
        exchange(climber, climber->movable[i],
                 climber->movable[random_below(&climber->random, i + 1)]);
    climber_rate(climber);
    int64_t now = penalty(climber);
    int64_t best = now;
    for (int stalled = 0; now > 0 && stalled < PATIENCE; stalled++) {
        now = take_step(climber, now);
        if (now < best) {
            best = now;
            stalled = 0;
        }
    }
    return now == 0;
}
