#include "core/tactics/ai/posts.h"

#include "core/tactics/ai/weights.h"

static bool is_better(const struct reach *reach, struct post a, struct post b) {
    return a.merit != b.merit ? a.merit > b.merit
                              : reach_cost(reach, a.cell) < reach_cost(reach, b.cell);
}

static void insert(struct posts *posts, const struct reach *reach, struct post post) {
    int place = posts->count;
    for (; place > 0 && is_better(reach, post, posts->best[place - 1]); place--)
        if (place < MOST_POSTS)
            posts->best[place] = posts->best[place - 1];
    if (place < MOST_POSTS)
        posts->best[place] = post;
    posts->count = min_int(posts->count + 1, MOST_POSTS);
}

void posts_find(struct posts *posts, struct skirmish *skirmish, int attacker,
                const struct reach *reach, int target, struct cell at) {
    const struct weapon *weapon = &skirmish->members[attacker].unit.weapon;
    const struct unit *foe = &skirmish->members[target].unit;
    const struct member *own = &skirmish->members[attacker];
    float home = skirmish_cover(skirmish, attacker, own->unit.cell);
    struct box box = reach->box;
    posts->target = at;
    posts->attack = skirmish_volley(skirmish, attacker, target, at);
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
            struct post post = {.cell = cell};
            post.merit = post.shelter = (own->camp == THEIRS ? HOLD : 0) *
                                        (skirmish_cover(skirmish, attacker, cell) - home);
            if (answers) {
                post.counter = skirmish_volley(skirmish, target, attacker, cell);
                post.merit -= CAUTION * member_loss(own, &own->health, post.counter);
            }
            insert(posts, reach, post);
        }
        work_spend(skirmish->campaign->work, 4L * sideways + 1);
    }
}
