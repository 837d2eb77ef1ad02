// The two 4 x 4 samples beside breadth-first search over each letter's positions, as bitmasks.
// Each side gives every letter's minimum and the winners' count.
#include <string.h>

#include "core/swap/puzzle.h"
#include "tests/bench/programs/race.h"

enum { SIDE = 4, CELLS = 16, LETTERS = 4, POSITIONS = 1820, SAMPLES = 2, SQUARE = 0x33 };

static uint64_t with_tilewise(struct work *work, const void *input) {
    const struct swap_question *questions = input;
    uint64_t digest = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        struct swap_answer answer = swap_solve(work, &questions[sample]);
        for (int letter = 0; letter < LETTERS; letter++)
            digest = digest * 16 + (uint64_t)answer.letters[letter].swaps;
        digest = digest * 1000 + strtoull(answer.overall.count, NULL, 10);
    }
    return digest;
}

static bool is_square(unsigned position) {
    int corner = __builtin_ctz(position);
    return corner % SIDE < SIDE - 1 && position >> corner == SQUARE;
}

// Stops at the first layer with a win, and clears only what it touched.
static int search(unsigned start, uint64_t *count) {
    static uint64_t ways[1 << CELLS];
    static uint8_t depths[1 << CELLS];
    uint16_t queue[POSITIONS];
    int queued = 1;
    queue[0] = (uint16_t)start;
    ways[start] = 1;
    depths[start] = 0;
    int fewest = -1;
    *count = 0;
    for (int head = 0; head < queued && (fewest < 0 || depths[queue[head]] == fewest); head++) {
        unsigned position = queue[head];
        if (is_square(position)) {
            fewest = depths[position];
            *count += ways[position];
        }
        for (int gap = 1; fewest < 0 && gap <= SIDE; gap += SIDE - 1) {
            unsigned unlike = (position ^ position >> gap) & (gap == 1 ? 0x7777U : 0x0fffU);
            for (; unlike; unlike &= unlike - 1) {
                unsigned next = position ^ (1U | 1U << gap) << __builtin_ctz(unlike);
                if (ways[next] == 0) {
                    depths[next] = (uint8_t)(depths[position] + 1);
                    queue[queued++] = (uint16_t)next;
                }
                ways[next] += depths[next] > depths[position] ? ways[position] : 0;
            }
        }
    }
    while (queued > 0)
        ways[queue[--queued]] = 0;
    return fewest;
}

static uint64_t with_search(struct work *work, const void *input) {
    (void)work;
    const struct swap_question *questions = input;
    uint64_t digest = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        unsigned starts[LETTERS] = {0};
        for (int i = 0; i < CELLS; i++)
            starts[questions[sample].board.values[i]] |= 1U << i;
        int fewest = CELLS;
        uint64_t total = 0;
        for (int letter = 0; letter < LETTERS; letter++) {
            uint64_t count;
            int swaps = search(starts[letter], &count);
            total = swaps < fewest ? count : total + (swaps == fewest ? count : 0);
            fewest = min_int(fewest, swaps);
            digest = digest * 16 + (uint64_t)swaps;
        }
        digest = digest * 1000 + total;
    }
    return digest;
}

int main(void) {
    static const char *const samples[SAMPLES] = {"AABBABABCDCDCCDD", "ACABCBBDADADDCBC"};
    uint16_t boards[SAMPLES][CELLS];
    uint16_t square[] = {1, 1, 1, 1};
    struct swap_question questions[SAMPLES];
    for (int sample = 0; sample < SAMPLES; sample++) {
        for (int i = 0; i < CELLS; i++)
            boards[sample][i] = (uint16_t)(samples[sample][i] - 'A');
        questions[sample] = (struct swap_question){
            {SIDE, SIDE, boards[sample]}, {2, 2, square}, .letter_count = LETTERS};
    }
    race("Both 4 x 4 swap samples, beside breadth-first search", with_tilewise, with_search,
         questions);
}
