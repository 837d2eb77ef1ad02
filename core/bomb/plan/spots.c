#include "core/bomb/plan/spots.h"

#include <string.h>

static size_t word_count(const struct spot_lines *lines) {
    return (size_t)lines->line_count * (size_t)lines->words_per_line;
}

static struct spot_lines empty_lines(struct work *work, int line_count, int words_per_line) {
    struct spot_lines lines = {.line_count = line_count, .words_per_line = words_per_line};
    lines.words = NEW_ZEROED(work, uint64_t, word_count(&lines));
    lines.counts = NEW_ZEROED(work, uint8_t, word_count(&lines));
    return lines;
}

struct spot_set spots_of(struct work *work, const struct grid *grid, struct spot_list list) {
    struct spot_set set;
    set.along[ROW] = empty_lines(work, grid->height, (grid->width - 1) / WORD_BITS + 1);
    set.along[COLUMN] = empty_lines(work, grid->width, (grid->height - 1) / WORD_BITS + 1);
    for (int i = 0; i < list.count; i++)
        spots_add(&set, list.spots[i]);
    work_spend(work, list.count);
    return set;
}

struct spot_set spots_copy(struct work *work, const struct spot_set *set) {
    struct spot_set copy;
    for (int axis = 0; axis < AXES; axis++) {
        const struct spot_lines *lines = &set->along[axis];
        copy.along[axis] = empty_lines(work, lines->line_count, lines->words_per_line);
        memcpy(copy.along[axis].words, lines->words, word_count(lines) * sizeof *lines->words);
        memcpy(copy.along[axis].counts, lines->counts, word_count(lines));
    }
    return copy;
}

static inline int list_line(const struct spot_set *set, int axis, uint16_t line, unsigned first,
                            unsigned last, struct spot *out) {
    const uint64_t *words = set->along[axis].words + line * set->along[axis].words_per_line;
    int count = 0;
    for (unsigned word = first / WORD_BITS; word <= last / WORD_BITS; word++) {
        uint64_t bits = words[word] & (word == first / WORD_BITS ? bits_from(first) : UINT64_MAX) &
                        (word == last / WORD_BITS ? bits_up_to(last) : UINT64_MAX);
        for (; bits; bits &= bits - 1) {
            uint16_t place = (uint16_t)(word * WORD_BITS + (unsigned)__builtin_ctzll(bits));
            out[count++] = axis == ROW ? (struct spot){place, line} : (struct spot){line, place};
        }
    }
    return count;
}

struct spot_list spots_all(struct work *work, const struct spot_set *set) {
    const struct spot_lines *rows = &set->along[ROW];
    int count = 0;
    for (size_t word = 0; word < word_count(rows); word++)
        count += rows->counts[word];
    struct spot_list all = {NEW_ARRAY(work, struct spot, count), 0};
    unsigned last = (unsigned)set->along[COLUMN].line_count - 1;
    for (int y = 0; y < rows->line_count; y++)
        all.count += list_line(set, ROW, (uint16_t)y, 0, last, all.spots + all.count);
    work_spend(work, count);
    return all;
}

int spots_on_cross(const struct spot_set *set, struct spot centre, struct cross cross,
                   struct spot *out) {
    int count = list_line(set, ROW, centre.y, cross.first[ROW], cross.last[ROW], out);
    return count +
           list_line(set, COLUMN, centre.x, cross.first[COLUMN], cross.last[COLUMN], out + count);
}
