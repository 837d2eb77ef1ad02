#include "core/swap/generate/generate.h"

#include <string.h>

#include "core/base/table.h"
#include "core/swap/generate/climb.h"
#include "core/swap/minimum.h"
#include "core/swap/puzzle.h"

enum { CELLS_PER_WORD = 4, BITS_PER_CELL = 16 };

struct generator {
    struct work *work;
    const struct puzzle_order *order;
    struct climber climber;
    struct table seen;
    puzzle_taker *take;
    void *context;
    int count;
};

// The board with each letter named by its first cell, which relabelling does not change.
static void write_pattern(const struct generator *generator, uint64_t *pattern) {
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

// Solves the climber's board and hands it over. False if time or memory ran out.
static bool deliver(struct generator *generator) {
    const struct swap_question *question = &generator->climber.question;
    struct arena_mark mark = work_mark(generator->work);
    struct swap_answer answer = swap_solve(generator->work, question);
    if (answer.complete) {
        ASSERT(answer.overall.swaps == generator->order->swaps);
        int decoys = count_ends_within(generator, answer.overall.swaps + 1) - answer.goals;
        generator->take(generator->context,
                        &(struct made_puzzle){question->board, answer.overall.count, answer.goals,
                                              decoys, answer.solution_letter, answer.solution});
        generator->count++;
    }
    work_release(generator->work, mark);
    return answer.complete;
}

static void generate(void *context) {
    struct generator *generator = context;
    struct work *work = generator->work;
    climber_begin(&generator->climber, work, generator->order);
    int words = grid_area(&generator->order->question.board) / CELLS_PER_WORD + 1;
    uint64_t *pattern = NEW_ARRAY(work, uint64_t, words);
    table_reset(&generator->seen, work, words, 0, generator->order->puzzles);
    while (generator->count < generator->order->puzzles) {
        if (!climb_from_shuffle(&generator->climber))
            continue;
        write_pattern(generator, pattern);
        if (table_find(&generator->seen, pattern))
            continue;
        table_add(&generator->seen, pattern);
        if (!deliver(generator))
            return;
    }
}

bool swap_generate(struct work *work, const struct puzzle_order *order, puzzle_taker *take,
                   void *context) {
    struct generator generator = {.work = work, .order = order, .take = take, .context = context};
    work_attempt(work, generate, &generator);
    return generator.count == order->puzzles;
}
