#include "core/tactics/ai/attack_cells.h"

#include "core/tactics/ai/weights.h"

static bool is_better(const struct reach *reach, struct attack_cell a, struct attack_cell b) {
    return a.merit != b.merit ? a.merit > b.merit
                              : reach_cost(reach, a.cell) < reach_cost(reach, b.cell);
}

static void insert(struct attack_cells *posts, const struct reach *reach, struct attack_cell post) {
    int place = posts->count;
    for (; place > 0 && is_better(reach, post, posts->best[place - 1]); place--)
        if (place < MOST_POSTS)
            posts->best[place] = posts->best[place - 1];
    if (place < MOST_POSTS)
        posts->best[place] = post;
    posts->count = min_int(posts->count + 1, MOST_POSTS);
}

void posts_find(struct attack_cells *posts, struct planning_group *group, int attacker,
                const struct reach *reach, int target, struct cell at) {
    const struct weapon *weapon = &group->members[attacker].unit.weapon;
    const struct unit *foe = &group->members[target].unit;
    const struct member *own = &group->members[attacker];
    float home = group_cover(group, attacker, own->unit.cell);
    struct box box = reach->box;
    posts->target = at;
    posts->attack = group_volley(group, attacker, target, at);
    posts->count = 0;
    int bottom = min_int(at.y + weapon->max_range, box.top + box.height - 1);
    for (int y = max_int(at.y - weapon->max_range, box.top); y <= bottom; y++) {
        int sideways = weapon->max_range - abs(y - at.y);
        int right = min_int(at.x + sideways, box.left + box.width - 1);
        for (struct cell cell = {max_int(at.x - sideways, box.left), y}; cell.x <= right;
             cell.x++) {
            int distance = cell_distance(cell, at);
            if (distance < weapon->min_range || !reach->cells[box_index(box, cell)].can_stop)
                continue;
            bool answers = unit_can_strike(foe, distance);
            struct attack_cell post = {.cell = cell};
            post.merit = post.shelter =
                (own->camp == THEIRS ? HOLD : 0) * (group_cover(group, attacker, cell) - home);
            if (answers) {
                post.counter = group_volley(group, target, attacker, cell);
                post.merit -= CAUTION * member_loss(own, &own->health, post.counter);
            }
            insert(posts, reach, post);
        }
        work_spend(group->turn->work, 4L * sideways + 1);
    }
}
