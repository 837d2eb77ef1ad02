// Positions are visited a layer (one swap) at a time, each with the number of ways to reach it.
// Only those from which the goal can be finished with no swap wasted are kept.
#include "core/swap/paths.h"

#include "core/base/bits.h"

// A position has fewer than 2^16 predecessors, so counts below this cannot overflow in one layer.
static const uint64_t NEARLY_FULL_LIMB = UINT64_C(1) << 48;

struct step {
    int from, to;
};

static void take_step(uint64_t *position, struct step step) {
    flip_bit(position, step.from);
    flip_bit(position, step.to);
}

// Whether a step keeps the position finishable for sure: the token already had to end on the goal,
// and can still reach the same goal cells.
static bool loses_nothing(const struct admissible_graph *graph, struct step step) {
    return step.from >= graph->zero_count &&
           graph->cells[step.from].reaches == graph->cells[step.to].reaches;
}

static int list_steps(const struct admissible_graph *graph, const uint64_t *position,
                      struct step *steps) {
    int count = 0;
    for (int word = 0; word < graph->words; word++) {
        for (uint64_t bits = position[word]; bits; bits &= bits - 1) {
            int from = word * 64 + first_bit(bits);
            for (int k = 0; k < graph->cells[from].successor_count; k++) {
                steps[count] = (struct step){from, graph->cells[from].successors[k]};
                count += !has_bit(position, steps[count].to);
            }
        }
    }
    return count;
}

static void expand(const struct admissible_graph *graph, uint64_t targets,
                   const struct table *layer, int index, struct table *next, struct step *steps) {
    uint64_t *position = table_record(layer, index);
    struct bigint ways = ways_to(layer, index);
    int count = list_steps(graph, position, steps);
    for (int i = 0; i < count; i++) {
        if (!(graph->cells[steps[i].to].reaches & targets))
            continue;
        take_step(position, steps[i]);
        uint64_t *sum = table_find(next, position);
        if (!sum && (loses_nothing(graph, steps[i]) || graph_can_finish(graph, targets, position)))
            sum = table_add(next, position);
        if (sum)
            bigint_add((struct bigint){sum, next->record_words - next->key_words}, ways);
        take_step(position, steps[i]);
    }
    work_spend(next->work, (int64_t)count * (8 + graph->words + graph->goal_size + ways.size));
}

struct table count_paths(struct work *work, const struct admissible_graph *graph,
                         const struct graph_part *part) {
    struct step *steps = NEW_ARRAY(work, struct step, graph->count * DIRECTIONS);
    struct table layer = {0};
    struct table next = {0};
    table_reset(&layer, work, graph->words, 1, 1);
    *table_add(&layer, part->start) = 1;
    for (int swap = 0; swap < part->swaps; swap++) {
        int limbs = ways_to(&layer, 0).size;
        uint64_t top_limbs = 0;
        for (int i = 0; i < layer.count; i++)
            top_limbs |= ways_to(&layer, i).limbs[limbs - 1];
        table_reset(&next, work, graph->words, limbs + (top_limbs >= NEARLY_FULL_LIMB),
                    layer.count);
        for (int i = 0; i < layer.count; i++)
            expand(graph, part->targets, &layer, i, &next, steps);
        struct table spent = layer;
        layer = next;
        next = spent;
    }
    return layer;
}
