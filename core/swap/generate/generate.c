#include "core/swap/generate/generate.h"

#include <string.h>

#include "core/base/table.h"
#include "core/swap/generate/sweep.h"
#include "core/swap/minimum.h"
#include "core/swap/puzzle.h"

enum { CELLS_PER_WORD = 4, BITS_PER_CELL = 16 };
enum { SWEEP_STEPS = 100000 }; // less time than a climb that stalls

struct generator {
    struct work *work;
    const struct puzzle_order *order;
    struct climber climber;
    struct table seen;
    uint64_t *pattern; // room for one key of `seen`
    puzzle_taker *take;
    void *context;
    enum order_outcome outcome;
};

// The board with each letter named by its first cell, which relabelling does not change.
static void write_pattern(const struct generator *generator) {
    uint64_t *pattern = generator->pattern;
    const struct grid *board = &generator->climber.question.board;
    struct arena_mark mark = work_mark(generator->work);
    int tokens = 0;
    for (int cell = 0; cell < grid_area(board); cell++)
        tokens =
            board->values[cell] == SWAP_WALL ? tokens : max_int(tokens, board->values[cell] + 1);
    uint16_t *names = NEW_ZEROED(generator->work, uint16_t, tokens);
    memset(pattern, 0, (size_t)generator->seen.key_words * sizeof *pattern);
    for (int cell = 0; cell < grid_area(board); cell++) {
        int token = board->values[cell];
        if (token == SWAP_WALL || token == generator->order->blank)
            continue;
        names[token] = names[token] ? names[token] : (uint16_t)(cell + 1);
        pattern[cell / CELLS_PER_WORD] |= (uint64_t)names[token]
                                          << cell % CELLS_PER_WORD * BITS_PER_CELL;
    }
    work_release(generator->work, mark);
}

static int count_ends_within(struct generator *generator, int swaps) {
    struct climber *climber = &generator->climber;
    int ends = 0;
    for (int letter = 0; letter < climber->question.letter_count; letter++) {
        if (climber->ratings[letter].swaps > swaps)
            continue;
        struct arena_mark mark = work_mark(generator->work);
        struct matcher matcher = climber_matcher(climber, letter);
        ends += count_goals_within(&matcher, &climber->goals, swaps);
        work_release(generator->work, mark);
    }
    return ends;
}

// Solves the climber's board and hands it over.
static void deliver(struct generator *generator) {
    const struct swap_question *question = &generator->climber.question;
    struct arena_mark mark = work_mark(generator->work);
    struct swap_answer answer = swap_solve(generator->work, question);
    if (!answer.complete)
        work_abort(generator->work, WORK_OUT_OF_TIME);
    ASSERT(answer.overall.swaps == generator->order->swaps);
    int decoys = count_ends_within(generator, answer.overall.swaps + 1) - answer.goals;
    generator->take(generator->context,
                    &(struct made_puzzle){question->board, answer.overall.count, answer.goals,
                                          decoys, answer.solution_letter, answer.solution});
    work_release(generator->work, mark);
}

// Hands over the climber's board, unless it relabels an earlier one. True if it was new.
static bool offer(struct generator *generator) {
    write_pattern(generator);
    if (table_find(&generator->seen, generator->pattern))
        return false;
    table_add(&generator->seen, generator->pattern);
    deliver(generator);
    if (generator->seen.count == generator->order->puzzles)
        generator->outcome = ORDER_MET;
    return true;
}

static void generate(void *context) {
    struct generator *generator = context;
    struct work *work = generator->work;
    struct climber *climber = &generator->climber;
    climber_begin(climber, work, generator->order);
    int words = grid_area(&generator->order->question.board) / CELLS_PER_WORD + 1;
    generator->pattern = NEW_ARRAY(work, uint64_t, words);
    table_reset(&generator->seen, work, words, 0, generator->order->puzzles);
    bool is_small = climber->movable_count <= MOST_SWEPT_CELLS;
    struct sweep sweep;
    if (is_small)
        sweep_begin(&sweep, climber);
    while (generator->outcome == ORDER_CUT_SHORT) {
        if ((climb_from_shuffle(climber) && offer(generator)) || !is_small)
            continue;
        // Stop at one new puzzle: a sweep's puzzles resemble each other, so climbs are preferred.
        int steps = SWEEP_STEPS;
        while (sweep_on(&sweep, &steps) && !offer(generator))
            continue;
        if (sweep_is_over(&sweep))
            generator->outcome = ORDER_EXHAUSTED;
    }
}

enum order_outcome swap_generate(struct work *work, const struct puzzle_order *order,
                                 puzzle_taker *take, void *context) {
    struct generator generator = {
        .work = work, .order = order, .take = take, .context = context, .outcome = ORDER_CUT_SHORT};
    work_attempt(work, generate, &generator);
    return generator.outcome;
}
