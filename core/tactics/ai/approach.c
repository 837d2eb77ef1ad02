// Dijkstra's algorithm, outward from the foes.
#include "core/tactics/ai/approach.h"

#include "core/tactics/ai/weights.h"

struct entry {
    int64_t cost; // for a neighbour to go by way of this cell
    struct cell cell;
};

struct heap {
    struct entry *entries;
    int count;
};

static void push(struct heap *heap, struct entry entry) {
    int at = heap->count++;
    for (; at > 0 && heap->entries[(at - 1) / 2].cost > entry.cost; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

static struct entry pop(struct heap *heap) {
    struct entry *entries = heap->entries;
    struct entry first = entries[0];
    struct entry last = entries[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1].cost < entries[child].cost;
        if (entries[child].cost >= last.cost)
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}

static bool is_member(const struct unit *unit, enum team team) {
    return unit_is_alive(unit) && unit->team == team;
}

static int handicap(const struct battle *battle, enum team team, struct cell foe) {
    int total = 0;
    int members = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        if (is_member(&battle->units[i], team)) {
            total += cell_distance(battle->units[i].cell, foe);
            members++;
        }
    }
    return (int)(RALLY * (float)total / (float)max_int(members, 1));
}

const int64_t *approach_costs(struct work *work, const struct battle *battle, enum team team,
                              enum unit_type type) {
    const struct grid *map = &battle->map;
    int64_t *costs = NEW_UNSET(work, int64_t, grid_area(map));
    struct arena_mark mark = work_mark(work);
    struct heap heap = {NEW_ARRAY(work, struct entry, grid_area(map) + battle->unit_count), 0};
    int unmet = 0;
    int longest_move = 0;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count;
         unit++) {
        if (unit_is_alive(unit) && teams_are_foes(team, unit->team)) {
            push(&heap, (struct entry){handicap(battle, team, unit->cell), unit->cell});
            work_spend(work, battle->unit_count);
        } else if (is_member(unit, team) && unit->type == type) {
            unmet++;
            longest_move = max_int(longest_move, unit->move);
        }
    }

    for (int64_t enough = INT64_MAX; heap.count > 0 && heap.entries[0].cost <= enough;) {
        struct entry from = pop(&heap);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct cell cell = cell_step(from.cell, direction);
            if (!grid_contains(map, cell) || costs[grid_index(map, cell)] != UNMEASURED)
                continue;
            costs[grid_index(map, cell)] = from.cost;
            int toll = battle->rules->terrain[grid_at(map, cell)].cost[type];
            push(&heap, (struct entry){from.cost + toll, cell});
            int other = battle_occupant(battle, cell);
            if (other != NOBODY && battle->units[other].team == team &&
                battle->units[other].type == type && --unmet == 0)
                enough = from.cost + longest_move;
        }
        work_spend(work, 16);
    }
    work_release(work, mark);
    return costs;
}
