#include "core/swap/generate/sweep.h"

#include "core/base/sort.h"
#include "core/swap/minimum.h"

enum {
    TOO_SOON = 1 << 16, // more than a small board has goals
    RATING_STEPS = 50,
};

struct token_kind {
    int value, count;
    bool can_win, is_blank;
};

// Letters that can win come first, since only they prune the sweep.
static int compare_roles(const struct token_kind *a, const struct token_kind *b) {
    int order = b->can_win - a->can_win;
    order = order ? order : a->is_blank - b->is_blank;
    return order ? order : b->count - a->count;
}

static int compare_kinds(const void *first, const void *second) {
    const struct token_kind *a = first;
    const struct token_kind *b = second;
    int order = compare_roles(a, b);
    return order ? order : a->value - b->value;
}

static int list_kinds(const struct climber *climber, struct token_kind *kinds) {
    int count = 0;
    for (int place = 0; place < climber->movable_count; place++) {
        int value = climber->question.board.values[climber->movable[place]];
        struct token_kind *kind = kinds;
        while (kind < kinds + count && kind->value != value)
            kind++;
        if (kind == kinds + count)
            kinds[count++] = (struct token_kind){value, .is_blank = value == climber->order->blank};
        kind->count++;
        kind->can_win =
            value < climber->question.letter_count && kind->count >= climber->goals.size;
    }
    sort_items(kinds, (size_t)count, sizeof *kinds, compare_kinds);
    return count;
}

static void begin_token(struct sweep *sweep) {
    struct laid_token *token = &sweep->tokens[++sweep->depth];
    uint64_t free = ((UINT64_C(1) << sweep->count) - 1) & ~token[-1].taken;
    token->untried = free & UINT64_MAX << (sweep->tokens[token->follows].place + 1);
}

void sweep_begin(struct sweep *sweep, struct climber *climber) {
    ASSERT(climber->movable_count <= MOST_SWEPT_CELLS);
    *sweep = (struct sweep){.climber = climber, .tokens = {{.place = -1}}};
    table_reset(&sweep->ends, climber->board.work, 1, 1, 0);
    struct token_kind kinds[MOST_SWEPT_CELLS];
    int kind_count = list_kinds(climber, kinds);
    for (const struct token_kind *kind = kinds; kind < kinds + kind_count; kind++) {
        // Letters in one role begin in order, as any other order only relabels them.
        bool has_twin = kind > kinds && compare_roles(kind - 1, kind) == 0;
        int follows = has_twin ? sweep->count + 1 - kind->count : 0;
        for (int i = 0; i < kind->count; i++, follows = sweep->count)
            sweep->tokens[++sweep->count] = (struct laid_token){
                kind->value, kind->can_win, .begins_letter = i == 0, .follows = follows};
        sweep->last_to_win = kind->can_win ? sweep->count : sweep->last_to_win;
    }
    begin_token(sweep);
}

static int rate_places(struct climber *climber, uint64_t held) {
    int cells[MOST_SWEPT_CELLS];
    int count = 0;
    for (; held; held &= held - 1)
        cells[count++] = climber->movable[first_bit(held)];
    struct arena_mark mark = work_mark(climber->board.work);
    struct matcher matcher =
        matcher_create(&climber->board, (struct tokens){cells, count}, climber->goals.size);
    struct minimum minimum = letter_minimum(&matcher, &climber->goals, true);
    work_release(climber->board.work, mark);
    if (minimum.swaps == CANNOT_WIN || minimum.swaps > climber->order->swaps)
        return 0;
    return minimum.swaps < climber->order->swaps ? TOO_SOON : minimum.goals.count;
}

static int count_ends(struct sweep *sweep, const struct laid_token *token, int *steps) {
    if (!token->can_win || count_bits(token->held) < sweep->climber->goals.size)
        return 0;
    const uint64_t *known = table_find(&sweep->ends, &token->held);
    if (known)
        return (int)*known;
    *steps -= RATING_STEPS;
    int ends = rate_places(sweep->climber, token->held);
    *table_add(&sweep->ends, &token->held) = (uint64_t)ends;
    return ends;
}

// Lays a token on its next place. False if no board that meets the order begins so.
static bool lay_token(struct sweep *sweep, struct laid_token *token, int *steps) {
    const struct laid_token *before = token - 1;
    token->place = first_bit(token->untried);
    uint64_t place = UINT64_C(1) << token->place;
    token->untried ^= place;
    token->taken = before->taken | place;
    token->held = token->begins_letter ? place : before->held | place;
    token->earlier_ends = token->begins_letter ? before->ends : before->earlier_ends;
    token->ends = token->earlier_ends + count_ends(sweep, token, steps);
    return token->ends < (sweep->climber->order->unique ? 2 : TOO_SOON) &&
           (token->ends > 0 || sweep->depth < sweep->last_to_win);
}

bool sweep_on(struct sweep *sweep, int *steps) {
    struct climber *climber = sweep->climber;
    for (; *steps > 0 && !sweep_is_over(sweep); --*steps) {
        work_spend(climber->board.work, 8);
        struct laid_token *token = &sweep->tokens[sweep->depth];
        if (!token->untried) {
            sweep->depth--;
        } else if (lay_token(sweep, token, steps)) {
            if (sweep->depth < sweep->count) {
                begin_token(sweep);
                continue;
            }
            for (; token > sweep->tokens; token--)
                climber->question.board.values[climber->movable[token->place]] =
                    (uint16_t)token->value;
            climber_rate(climber);
            return true;
        }
    }
    return false;
}
