#include "core/bomb/plan/cover.h"

void cover_list_targets(struct work *work, struct set_cover *cover) {
    struct list *targets = NEW_ZEROED(work, struct list, cover->targets.count);
    cover->pairs = 0;
    for (int candidate = 0; candidate < cover->candidates.count; candidate++) {
        struct list hits = cover->candidates.lists[candidate];
        for (int i = 0; i < hits.count; i++)
            targets[hits.items[i]].count++;
        cover->pairs += hits.count;
        work_spend(work, hits.count);
    }
    int *room = NEW_ARRAY(work, int, cover->pairs);
    for (int target = 0; target < cover->targets.count; target++) {
        targets[target].items = room;
        room += targets[target].count;
        targets[target].count = 0;
    }
    for (int candidate = 0; candidate < cover->candidates.count; candidate++) {
        struct list hits = cover->candidates.lists[candidate];
        for (int i = 0; i < hits.count; i++) {
            struct list *hitters = &targets[hits.items[i]];
            hitters->items[hitters->count++] = candidate;
        }
        work_spend(work, 2L * hits.count);
    }
    cover->targets.lists = targets;
}

// A new cover of some candidates and the targets that they hit. `numbers` maps old targets to new
// ones: the entries of those targets must be -1, and are filled in.
static struct set_cover cover_part(struct work *work, const struct set_cover *cover,
                                   struct list candidates, int *numbers) {
    struct set_cover part = {.candidates.count = candidates.count};
    part.candidates.lists = NEW_ARRAY(work, struct list, candidates.count);
    part.cells = NEW_ARRAY(work, struct packed_cell, candidates.count);
    for (int candidate = 0; candidate < candidates.count; candidate++) {
        struct list hits = cover->candidates.lists[candidates.items[candidate]];
        int *items = NEW_ARRAY(work, int, hits.count);
        for (int i = 0; i < hits.count; i++) {
            if (numbers[hits.items[i]] < 0)
                numbers[hits.items[i]] = part.targets.count++;
            items[i] = numbers[hits.items[i]];
        }
        part.candidates.lists[candidate] = (struct list){items, hits.count};
        part.cells[candidate] = cover->cells[candidates.items[candidate]];
        work_spend(work, 2L * hits.count);
    }
    cover_list_targets(work, &part);
    return part;
}

struct set_cover cover_compact(struct work *work, const struct set_cover *cover) {
    struct list kept = {NEW_ARRAY(work, int, cover->candidates.count), 0};
    for (int candidate = 0; candidate < cover->candidates.count; candidate++)
        if (cover->candidates.lists[candidate].count > 0)
            kept.items[kept.count++] = candidate;
    return cover_part(work, cover, kept, NEW_UNSET(work, int, cover->targets.count));
}

// Union-find, in which a group's leader is its lowest member.
static int leader_of(int *leaders, int member) {
    while (leaders[member] != member)
        member = leaders[member] = leaders[leaders[member]];
    return member;
}

static int *group_candidates(struct work *work, const struct set_cover *cover) {
    int *leaders = NEW_ARRAY(work, int, cover->candidates.count);
    for (int candidate = 0; candidate < cover->candidates.count; candidate++)
        leaders[candidate] = candidate;
    for (int target = 0; target < cover->targets.count; target++) {
        struct list hitters = cover->targets.lists[target];
        for (int i = 1; i < hitters.count; i++) {
            int a = leader_of(leaders, hitters.items[0]);
            int b = leader_of(leaders, hitters.items[i]);
            leaders[max_int(a, b)] = min_int(a, b);
        }
        work_spend(work, 2L * hitters.count);
    }
    return leaders;
}

int cover_split(struct work *work, const struct set_cover *cover, struct set_cover **parts) {
    int count = cover->candidates.count;
    int *leaders = group_candidates(work, cover);
    int *next = NEW_UNSET(work, int, count); // chains each group in order, from its leader
    int part_count = 0;
    for (int candidate = count - 1; candidate >= 0; candidate--) {
        int leader = leader_of(leaders, candidate);
        if (leader != candidate) {
            next[candidate] = next[leader];
            next[leader] = candidate;
        }
        part_count += leader == candidate && cover->candidates.lists[candidate].count > 0;
        work_spend(work, 2);
    }

    struct set_cover *part = *parts = NEW_ARRAY(work, struct set_cover, part_count);
    int *numbers = NEW_UNSET(work, int, cover->targets.count);
    int *members = NEW_ARRAY(work, int, count);
    for (int leader = 0; leader < count; leader++) {
        if (leaders[leader] != leader || cover->candidates.lists[leader].count == 0)
            continue;
        struct list group = {members, 0};
        for (int candidate = leader; candidate >= 0; candidate = next[candidate])
            members[group.count++] = candidate;
        *part++ = cover_part(work, cover, group, numbers);
    }
    return part_count;
}
