// Sets of cells, held as bits by row and again by column, so that the part of a set under a blast
// is counted without visiting it.
#pragma once

#include "core/base/bits.h"
#include "core/base/grid.h"
#include "core/base/work.h"

enum { ROW, COLUMN, AXES };

// A cell in half the space, since there can be a million.
struct packed_cell {
    uint16_t x, y;
};

struct packed_cells {
    struct packed_cell *cells;
    int count;
};

// The stretches of its row and its column that a cell sees, both ends included.
struct cross {
    uint16_t first[AXES], last[AXES];
};

struct cell_bitset {
    struct bitset_lines {
        int line_count, words_per_line;
        uint64_t *words;
        uint8_t *counts; // of the bits in each word
    } along[AXES];
};

struct cell_bitset bitset_of(struct work *work, const struct grid *grid, struct packed_cells list);
struct cell_bitset bitset_copy(struct work *work, const struct cell_bitset *set);

// The whole set, in reading order.
struct packed_cells bitset_all(struct work *work, const struct cell_bitset *set);

// Writes the members on a cross to `out`, and returns their count. The centre must not be a member.
int bitset_on_cross(const struct cell_bitset *set, struct packed_cell centre, struct cross cross,
                    struct packed_cell *out);

static inline bool bitset_has(const struct cell_bitset *set, struct packed_cell cell) {
    const struct bitset_lines *rows = &set->along[ROW];
    return rows->words[cell.y * rows->words_per_line + cell.x / WORD_BITS] >> cell.x % WORD_BITS &
           1;
}

static inline void flip_on_line(const struct bitset_lines *lines, int line, unsigned place,
                                int change) {
    int word = line * lines->words_per_line + (int)(place / WORD_BITS);
    lines->words[word] ^= UINT64_C(1) << place % WORD_BITS;
    lines->counts[word] = (uint8_t)(lines->counts[word] + change);
}

// The cell must not be a member yet.
static inline void bitset_add(struct cell_bitset *set, struct packed_cell cell) {
    flip_on_line(&set->along[ROW], cell.y, cell.x, 1);
    flip_on_line(&set->along[COLUMN], cell.x, cell.y, 1);
}

// The cell must be a member.
static inline void bitset_remove(struct cell_bitset *set, struct packed_cell cell) {
    flip_on_line(&set->along[ROW], cell.y, cell.x, -1);
    flip_on_line(&set->along[COLUMN], cell.x, cell.y, -1);
}

static inline int count_on_line(const struct bitset_lines *lines, int line, unsigned first,
                                unsigned last) {
    int word = line * lines->words_per_line + (int)(first / WORD_BITS);
    int last_word = line * lines->words_per_line + (int)(last / WORD_BITS);
    uint64_t head = lines->words[word] & bits_from(first);
    if (word == last_word)
        return count_bits(head & bits_up_to(last));
    int count = count_bits(head) + count_bits(lines->words[last_word] & bits_up_to(last));
    while (++word < last_word)
        count += lines->counts[word];
    return count;
}

// Counts the members on a cross. The centre must not be a member.
static inline int bitset_count(const struct cell_bitset *set, struct packed_cell centre,
                               struct cross cross) {
    return count_on_line(&set->along[ROW], centre.y, cross.first[ROW], cross.last[ROW]) +
           count_on_line(&set->along[COLUMN], centre.x, cross.first[COLUMN], cross.last[COLUMN]);
}

static inline bool any_on_line(const struct bitset_lines *lines, int line, unsigned first,
                               unsigned last) {
    const uint64_t *words = lines->words + line * lines->words_per_line;
    unsigned word = first / WORD_BITS;
    uint64_t bits = words[word] & bits_from(first);
    while (word < last / WORD_BITS) {
        if (bits)
            return true;
        bits = words[++word];
    }
    return (bits & bits_up_to(last)) != 0;
}

static inline bool bitset_any(const struct cell_bitset *set, struct packed_cell centre,
                              struct cross cross) {
    bool in_row = any_on_line(&set->along[ROW], centre.y, cross.first[ROW], cross.last[ROW]);
    bool in_column =
        any_on_line(&set->along[COLUMN], centre.x, cross.first[COLUMN], cross.last[COLUMN]);
    return in_row | in_column;
}
