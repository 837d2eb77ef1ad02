#include "core/tactics/threat/harm.h"

#include <string.h>

#include "core/base/random.h"

// Chances that differ by less than this share are the same but for rounding.
static const double ROUNDING = 1e-13;

struct envelope envelope_create(struct work *work, int hp) {
    double *tails = NEW_ZEROED(work, double, 3 * (hp + 2));
    return (struct envelope){work, hp, .chances = NEW_ZEROED(work, double, 2 * (hp + 1)),
                             .tails = {tails, tails + hp + 2}, .any_tail = tails + 2 * (hp + 2)};
}

void envelope_clear(struct envelope *envelope) {
    envelope->count = 0;
    memset(envelope->tails[0], 0, 3 * (size_t)(envelope->hp + 2) * sizeof(double));
}

static double *begin_adding(struct envelope *envelope) {
    return memset(envelope->chances, 0, 2 * (size_t)(envelope->hp + 1) * sizeof(double));
}

static void raise_tails(struct envelope *envelope) {
    double sums[2] = {0, 0};
    for (int damage = envelope->hp; damage >= 0; damage--) {
        for (int dies = 0; dies < 2; dies++) {
            sums[dies] += envelope->chances[2 * damage + dies];
            envelope->tails[dies][damage] = max_double(envelope->tails[dies][damage], sums[dies]);
        }
        envelope->any_tail[damage] = max_double(envelope->any_tail[damage], sums[0] + sums[1]);
    }
    envelope->count++;
    work_spend(envelope->work, 2L * envelope->hp);
}

void envelope_add_endings(struct envelope *envelope, struct endings endings, int before) {
    double *chances = begin_adding(envelope);
    for (const struct ending *end = endings.items; end < endings.items + endings.count; end++)
        chances[2 * clamp_int(before - end->hp[DEFENDER], 0, envelope->hp) +
                (end->hp[ATTACKER] == 0)] += end->probability;
    raise_tails(envelope);
}

void envelope_add_harms(struct envelope *envelope, const struct harms *harms) {
    double *chances = begin_adding(envelope);
    for (const struct harm *harm = harms->items; harm < harms->items + harms->count; harm++)
        chances[2 * harm->damage + harm->foe_dies] = harm->probability;
    raise_tails(envelope);
}

// The envelope's chance of at least `damage`, with the foe living or dying. The foe dies with the
// highest chance of any input. If that leaves too little chance for the tail where it lives, the
// excess goes to the tail where it dies.
static double tail_of(const struct envelope *envelope, int dies, int damage) {
    double lives = max_double(1 - envelope->tails[1][0], 0);
    double tail = envelope->tails[dies][damage];
    if (damage == 0)
        return dies ? tail : lives;
    if (!dies)
        return tail < lives ? tail : lives;
    return envelope->tails[1][0] > 0 ? max_double(tail, envelope->any_tail[damage] - lives) : 0;
}

static double chance_of(const struct envelope *envelope, int damage, int dies) {
    if (envelope->count == 1)
        return envelope->chances[2 * damage + dies];
    return tail_of(envelope, dies, damage) - tail_of(envelope, dies, damage + 1);
}

struct harms envelope_harms(const struct envelope *envelope) {
    int count = 0;
    for (int i = 0; i < 2 * (envelope->hp + 1); i++)
        count += chance_of(envelope, i / 2, i % 2) > 0;
    struct harm *items = NEW_ARRAY(envelope->work, struct harm, count);
    double *at_least = NEW_ARRAY(envelope->work, double, envelope->hp + 1);
    double sum = 0;
    for (int i = 2 * envelope->hp + 1, next = count; i >= 0; i--) {
        double chance = chance_of(envelope, i / 2, i % 2);
        if (chance > 0) {
            items[--next] = (struct harm){i / 2, i % 2, chance};
            sum += chance;
        }
        at_least[i / 2] = sum;
    }
    work_spend(envelope->work, 4L * envelope->hp);
    return (struct harms){items, count, at_least};
}

bool harms_cover(const struct harms *a, const struct harms *b) {
    // The chance for `b` only falls past one of its own damages, so those are the ones to check.
    for (int i = 0; i < b->count; i++) {
        int damage = b->items[i].damage;
        if (a->at_least[damage] < b->at_least[damage] * (1 - ROUNDING))
            return false;
    }
    return true;
}

bool harms_equal(const struct harms *a, const struct harms *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        double ratio = a->items[i].probability / b->items[i].probability;
        same = a->items[i].damage == b->items[i].damage &&
               a->items[i].foe_dies == b->items[i].foe_dies && ratio > 1 - ROUNDING &&
               ratio < 1 + ROUNDING;
    }
    return same;
}

uint64_t harms_hash(const struct harms *harms) {
    uint64_t hash = 0;
    for (const struct harm *harm = harms->items; harm < harms->items + harms->count; harm++)
        hash = scramble(hash + (uint64_t)(2 * harm->damage + harm->foe_dies)) +
               (uint64_t)(harm->probability * 1e9 + 0.37);
    return hash;
}
