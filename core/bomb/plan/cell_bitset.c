#include "core/bomb/plan/cell_bitset.h"

#include <string.h>

static size_t word_count(const struct bitset_lines *lines) {
    return (size_t)lines->line_count * (size_t)lines->words_per_line;
}

static struct bitset_lines empty_lines(struct work *work, int line_count, int words_per_line) {
    struct bitset_lines lines = {.line_count = line_count, .words_per_line = words_per_line};
    lines.words = NEW_ZEROED(work, uint64_t, word_count(&lines));
    lines.counts = NEW_ZEROED(work, uint8_t, word_count(&lines));
    return lines;
}

struct cell_bitset bitset_of(struct work *work, const struct grid *grid, struct packed_cells list) {
    struct cell_bitset set;
    set.along[ROW] = empty_lines(work, grid->height, (grid->width - 1) / WORD_BITS + 1);
    set.along[COLUMN] = empty_lines(work, grid->width, (grid->height - 1) / WORD_BITS + 1);
    for (int i = 0; i < list.count; i++)
        bitset_add(&set, list.cells[i]);
    work_spend(work, list.count);
    return set;
}

struct cell_bitset bitset_copy(struct work *work, const struct cell_bitset *set) {
    struct cell_bitset copy;
    for (int axis = 0; axis < AXES; axis++) {
        const struct bitset_lines *lines = &set->along[axis];
        copy.along[axis] = empty_lines(work, lines->line_count, lines->words_per_line);
        memcpy(copy.along[axis].words, lines->words, word_count(lines) * sizeof *lines->words);
        memcpy(copy.along[axis].counts, lines->counts, word_count(lines));
    }
    return copy;
}

static inline int list_line(const struct cell_bitset *set, int axis, uint16_t line, unsigned first,
                            unsigned last, struct packed_cell *out) {
    const uint64_t *words = set->along[axis].words + line * set->along[axis].words_per_line;
    int count = 0;
    for (unsigned word = first / WORD_BITS; word <= last / WORD_BITS; word++) {
        uint64_t bits = words[word] & (word == first / WORD_BITS ? bits_from(first) : UINT64_MAX) &
                        (word == last / WORD_BITS ? bits_up_to(last) : UINT64_MAX);
        for (; bits; bits &= bits - 1) {
            uint16_t place = (uint16_t)(word * WORD_BITS + (unsigned)first_bit(bits));
            out[count++] =
                axis == ROW ? (struct packed_cell){place, line} : (struct packed_cell){line, place};
        }
    }
    return count;
}

struct packed_cells bitset_all(struct work *work, const struct cell_bitset *set) {
    const struct bitset_lines *rows = &set->along[ROW];
    int count = 0;
    for (size_t word = 0; word < word_count(rows); word++)
        count += rows->counts[word];
    struct packed_cells all = {NEW_ARRAY(work, struct packed_cell, count), 0};
    unsigned last = (unsigned)set->along[COLUMN].line_count - 1;
    for (int y = 0; y < rows->line_count; y++)
        all.count += list_line(set, ROW, (uint16_t)y, 0, last, all.cells + all.count);
    work_spend(work, count);
    return all;
}

int bitset_on_cross(const struct cell_bitset *set, struct packed_cell centre, struct cross cross,
                    struct packed_cell *out) {
    int count = list_line(set, ROW, centre.y, cross.first[ROW], cross.last[ROW], out);
    return count +
           list_line(set, COLUMN, centre.x, cross.first[COLUMN], cross.last[COLUMN], out + count);
}
