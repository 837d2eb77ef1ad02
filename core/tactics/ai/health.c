#include "core/tactics/ai/health.h"

#include <string.h>

#include "core/tactics/fight/odds.h"
#include "core/tactics/fight/traits.h"

static int in_levels(int hp, int step) {
    return (hp + step - 1) / step;
}

void health_start(struct health *health, int hp, int most_hp) {
    int step = hp_in_level(most_hp);
    *health = (struct health){step, in_levels(most_hp, step), .mean = (float)in_levels(hp, step)};
    for (int level = 0; level < in_levels(hp, step); level++)
        health->above[level] = 1;
}

// Joins the two neighbours that differ least for their chances. The last, which may kill, is kept.
static void merge_two(struct wound *wounds, int count) {
    int best = 0;
    float least = 0;
    for (int i = 0; i < count - 2; i++) {
        float chance =
            wounds[i].chance < wounds[i + 1].chance ? wounds[i].chance : wounds[i + 1].chance;
        float error = chance * (float)(wounds[i + 1].levels - wounds[i].levels);
        if (i == 0 || error < least) {
            least = error;
            best = i;
        }
    }
    struct wound *pair = &wounds[best];
    float chance = pair[0].chance + pair[1].chance;
    pair->levels +=
        (int)((float)(pair[1].levels - pair[0].levels) * (pair[1].chance / chance) + 0.5F);
    pair->chance = chance;
    memmove(pair + 1, pair + 2, (size_t)(count - best - 2) * sizeof *pair);
}

static struct damage_distribution losses_of(struct endings endings, enum role role, int hp,
                                            int step, double scale) {
    int top = in_levels(hp, step);
    float chances[MOST_LEVELS + 1];
    uint64_t seen = 0;
    for (const struct ending *end = endings.items; end < endings.items + endings.count; end++) {
        int lost = hp - end->hp[role];
        int levels = lost == hp  ? top
                     : lost <= 0 ? 0
                                 : min_int(max_int((lost + step / 2) / step, 1), top - 1);
        if (levels <= 0)
            continue;
        ASSERT(levels <= MOST_LEVELS);
        uint64_t bit = UINT64_C(1) << (levels - 1);
        chances[levels] = (seen & bit ? chances[levels] : 0) + (float)(end->probability * scale);
        seen |= bit;
    }
    struct wound wounds[MOST_LEVELS] = {0};
    struct damage_distribution damage = {0};
    for (; seen; seen &= seen - 1) {
        int levels = first_bit(seen) + 1;
        wounds[damage.count] = (struct wound){levels, chances[levels]};
        damage.count += chances[levels] > 0;
        damage.mean += chances[levels] * (float)levels;
    }
    for (; damage.count > MOST_WOUNDS; damage.count--)
        merge_two(wounds, damage.count);
    memcpy(damage.wounds, wounds, (size_t)damage.count * sizeof *wounds);
    return damage;
}

struct fight_losses fight_losses_of(struct work *work, const struct engagement *engagement,
                                    const int steps[ROLES]) {
    struct arena_mark mark = work_mark(work);
    struct fight fight;
    fight_prepare(&fight, work, engagement);
    const int *hp = fight.start.hp;
    struct endings endings = fight_endings(&fight, 0);
    struct fight_losses effect = {
        .dealt = losses_of(endings, DEFENDER, hp[DEFENDER], steps[DEFENDER], 1),
        .depends_on_hp = fight_reads_hp(&fight, ATTACKER) || fight_reads_hp(&fight, DEFENDER) ||
                         fight_is_long(&fight)};
    if (fight.sides[DEFENDER].strikes > 0) {
        struct endings opening = fight_opening(&fight);
        double lives = 0;
        for (int i = 0; i < opening.count; i++)
            lives += opening.items[i].hp[DEFENDER] > 0 ? opening.items[i].probability : 0;
        effect.opening = losses_of(opening, DEFENDER, hp[DEFENDER], steps[DEFENDER], 1);
        effect.taken =
            losses_of(endings, ATTACKER, hp[ATTACKER], steps[ATTACKER], lives > 0 ? 1 / lives : 0);
    }
    work_release(work, mark);
    return effect;
}

void health_suffer(struct health *health, const struct damage_distribution *damage, float chance) {
    float chances[MOST_WOUNDS];
    float unhurt = 1;
    for (int i = 0; i < damage->count; i++) {
        chances[i] = chance * damage->wounds[i].chance;
        unhurt -= chances[i];
    }
    unhurt = unhurt > 0 ? unhurt : 0;
    lanes sum = {0};
    for (float *at = health->above; at < health->above + health->levels; at += 2 * LANES) {
        lanes low = lanes_scaled(unhurt, at);
        lanes high = lanes_scaled(unhurt, at + LANES);
        for (int i = 0; i < damage->count; i++) {
            const float *from = at + damage->wounds[i].levels;
            low = lanes_sum(low, lanes_scaled(chances[i], from));
            high = lanes_sum(high, lanes_scaled(chances[i], from + LANES));
        }
        memcpy(at, &low, sizeof low);
        memcpy(at + LANES, &high, sizeof high);
        sum = lanes_sum(sum, lanes_sum(low, high));
    }
    float parts[LANES];
    memcpy(parts, &sum, sizeof parts);
    health->mean = (parts[0] + parts[1]) + (parts[2] + parts[3]);
}

void health_fight(struct health *attacker, struct health *defender,
                  const struct fight_losses *effect) {
    float present = health_alive(attacker);
    if (effect->taken.count > 0)
        health_suffer(attacker, &effect->taken,
                      health_alive(defender) - health_risk(defender, &effect->opening));
    health_suffer(defender, &effect->dealt, present);
}

void health_regain(struct health *health, int hp) {
    int shift = (hp + (hp > 0 ? 1 : -1) * (health->step / 2)) / health->step;
    float before[MOST_LEVELS];
    memcpy(before, health->above, sizeof before);
    health->mean = before[0];
    for (int level = 1; level < health->levels; level++) {
        int from = max_int(level - shift, 0);
        health->above[level] = from < MOST_LEVELS ? before[from] : 0;
        health->mean += health->above[level];
    }
}
