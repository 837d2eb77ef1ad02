// Meets in the middle. For each way to split the attackers into a first and a second half, the
// chances after each order of the first and the prospects before each order of the second are
// worked out once, and a dot product joins them. No whole order is ever played out.
#include "core/tactics/chain/order.h"

#include <math.h>

enum { MOST_HALF_ORDERS = 24 }; // 4!, for half of MOST_ATTACKERS_TO_ORDER

static const double TIE = 1e-9;

// An order is packed an attacker to a hex digit, first attacker highest, so that a lower number is
// an order of lower indices.
struct judged_order {
    uint32_t order;
    double merits[MERITS];
};

struct half {
    struct judged_order own; // merits are those of a first half's fights
    // For each state: a first half's chance of ending in it, or a second half's merits from it.
    const double *by_state;
};

struct meeting {
    struct transitions *transitions;
    int count, middle;
    int found_within[MOST_ATTACKERS_TO_ORDER + 1]; // the states that so many fights can lead to
    struct half firsts[MOST_HALF_ORDERS], seconds[MOST_HALF_ORDERS];
    int first_count, second_count;
    struct judged_order *orders;
    int order_count;
};

static uint32_t placed(const struct meeting *meeting, int attacker, int turn) {
    ASSERT(turn < meeting->count);
    return (uint32_t)attacker << 4 * (meeting->count - 1 - turn);
}

static void extend_first(struct meeting *meeting, struct half half, unsigned left, int turn) {
    if (!left)
        meeting->firsts[meeting->first_count++] = half;
    for (unsigned rest = left; rest; rest &= rest - 1) {
        int attacker = first_bit(rest);
        double *after =
            NEW_ZEROED(meeting->transitions->work, double, meeting->found_within[turn + 1]);
        struct half longer = {half.own, after};
        longer.own.order |= placed(meeting, attacker, turn);
        transitions_advance(meeting->transitions, attacker, half.by_state,
                            meeting->found_within[turn], after, longer.own.merits);
        extend_first(meeting, longer, left ^ 1U << attacker, turn + 1);
    }
}

// A fight's own merits, and those to be expected from the states that it leads to.
static void merits_before(const struct transition *transition, const double *restrict after,
                          double *restrict merits) {
    for (int merit = 0; merit < MERITS; merit++)
        merits[merit] = transition_merit(transition, merit);
    for (int i = 0; i < transition->count; i++) {
        struct outcome outcome = transition->outcomes[i];
        for (int merit = 0; merit < MERITS; merit++)
            merits[merit] += outcome.probability * after[outcome.state * MERITS + merit];
    }
}

static void extend_second(struct meeting *meeting, struct half half, unsigned left, int turn) {
    if (!left)
        meeting->seconds[meeting->second_count++] = half;
    for (unsigned rest = left; rest; rest &= rest - 1) {
        int attacker = first_bit(rest);
        int states = meeting->found_within[turn];
        double *before = NEW_ARRAY(meeting->transitions->work, double, (states * MERITS));
        int64_t outcomes = 0;
        for (int state = 0; state < states; state++) {
            const struct transition *transition =
                transition_for(meeting->transitions, attacker, state);
            merits_before(transition, half.by_state, &before[state * MERITS]);
            outcomes += transition->count;
        }
        work_spend(meeting->transitions->work, outcomes * MERITS);
        struct half longer = {{half.own.order | placed(meeting, attacker, turn), {0}}, before};
        extend_second(meeting, longer, left ^ 1U << attacker, turn - 1);
    }
}

static void join(struct meeting *meeting, const struct half *first, const struct half *second) {
    struct judged_order whole = first->own;
    whole.order |= second->own.order;
    for (int state = 0; state < meeting->found_within[meeting->middle]; state++)
        for (int merit = 0; merit < MERITS; merit++)
            whole.merits[merit] +=
                first->by_state[state] * second->by_state[state * MERITS + merit];
    meeting->orders[meeting->order_count++] = whole;
    work_spend(meeting->transitions->work, meeting->found_within[meeting->middle]);
}

static void judge_split(struct meeting *meeting, unsigned first_half, unsigned second_half) {
    struct work *work = meeting->transitions->work;
    struct arena_mark mark = work_mark(work);
    const double *nothing =
        NEW_ZEROED(work, double, meeting->found_within[meeting->count] * MERITS);
    meeting->first_count = meeting->second_count = 0;
    extend_first(meeting, (struct half){.by_state = (const double[]){[STATE_FIRST] = 1}},
                 first_half, 0);
    extend_second(meeting, (struct half){.by_state = nothing}, second_half, meeting->count - 1);
    for (int i = 0; i < meeting->first_count; i++)
        for (int k = 0; k < meeting->second_count; k++)
            join(meeting, &meeting->firsts[i], &meeting->seconds[k]);
    work_release(work, mark);
}

// Keeps the orders that tie for the most of a merit.
static int keep_best(struct judged_order *orders, int count, enum merit merit) {
    double most = -INFINITY;
    for (int i = 0; i < count; i++)
        most = orders[i].merits[merit] > most ? orders[i].merits[merit] : most;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (orders[i].merits[merit] >= most - TIE)
            orders[kept++] = orders[i];
    return kept;
}

void find_best_order(struct transitions *transitions, int *order) {
    int count = transitions->question->link_count;
    struct meeting meeting = {transitions, count, count / 2, .found_within = {STATE_FIRST + 1}};
    // Every transition is worked out now, since a split gives back the memory that it takes.
    int permutations = 1;
    for (int turn = 0; turn < count; turn++) {
        for (int attacker = 0; attacker < count; attacker++)
            meeting.found_within[turn + 1] =
                transitions_prepare(transitions, attacker, NULL, meeting.found_within[turn]);
        permutations *= turn + 1;
    }
    meeting.orders = NEW_ARRAY(transitions->work, struct judged_order, permutations);
    unsigned everyone = (1U << count) - 1;
    for (unsigned first_half = 0; first_half <= everyone; first_half++)
        if (count_bits(first_half) == meeting.middle)
            judge_split(&meeting, first_half, everyone ^ first_half);

    int tied = meeting.order_count;
    for (enum merit merit = KILLS; merit < MERITS; merit++)
        tied = keep_best(meeting.orders, tied, merit);
    uint32_t best = UINT32_MAX;
    for (int i = 0; i < tied; i++)
        best = meeting.orders[i].order < best ? meeting.orders[i].order : best;
    for (int turn = count - 1; turn >= 0; turn--, best >>= 4)
        order[turn] = (int)(best & 15);
}
