#include "core/tactics/ai/anneal.h"

#include <string.h>

#include "core/base/random.h"
#include "core/tactics/ai/weights.h"

enum {
    MOST_OPTIONS = 256, // of each kind for a mover: more than a move of 10 has cells
    MOST_PRESSURE = 16,
};

struct annealer {
    struct outlook *outlook;
    int movers;
    struct choices choices[MOST_MOVERS];
    struct random random;
};

static bool one_in(struct annealer *annealer, int chances) {
    return random_below(&annealer->random, chances) == 0;
}

// Any option, but an early one more often.
static const struct option *draw(struct annealer *annealer, struct option_list list) {
    int bound = 1 + random_below(&annealer->random, list.count);
    return &list.options[one_in(annealer, 2) ? bound - 1 : random_below(&annealer->random, bound)];
}

static const struct option *draw_any(struct annealer *annealer, int mover) {
    const struct choices *choices = &annealer->choices[mover];
    bool attacks = choices->attacks.count > 0 && one_in(annealer, 2);
    struct option_list list = attacks ? choices->attacks : choices->waits;
    return list.count > 0 ? draw(annealer, list) : &choices->stay;
}

// The mover that is ordered to a cell, other than one.
static int claimant(const struct annealer *annealer, const struct scheme *scheme, struct cell cell,
                    int except) {
    for (int mover = 0; mover < annealer->movers; mover++)
        if (mover != except && cell_equal(scheme->options[mover]->stop->cell, cell))
            return mover;
    return NOBODY;
}

// Orders a mover to attack a target from a cell that nobody claims, if it can.
static bool join_attack(struct annealer *annealer, struct scheme *scheme, int mover, int target) {
    struct option_list attacks = annealer->choices[mover].attacks;
    const struct option *found = NULL;
    for (const struct option *option = attacks.options; option < attacks.options + attacks.count;
         option++) {
        if (option->target == target &&
            claimant(annealer, scheme, option->stop->cell, mover) == NOBODY) {
            found = scheme->options[mover] = option;
            if (one_in(annealer, 2))
                break;
        }
    }
    return found;
}

static void reschedule(struct scheme *scheme, int movers, int mover, int place) {
    uint8_t *sequence = scheme->sequence;
    uint8_t *from = memchr(sequence, mover, (size_t)movers);
    memmove(from, from + 1, (size_t)(sequence + movers - 1 - from));
    memmove(sequence + place + 1, sequence + place, (size_t)(movers - 1 - place));
    sequence[place] = (uint8_t)mover;
}

static void vary(struct annealer *annealer, struct scheme *scheme) {
    struct random *random = &annealer->random;
    int movers = annealer->movers;
    int mover = random_below(random, movers);
    bool attacked = scheme->options[mover]->target != NOBODY;
    if (attacked && one_in(annealer, 8)) {
        reschedule(scheme, movers, mover, random_below(random, movers));
        return;
    }
    const struct option *option = scheme->options[mover] = draw_any(annealer, mover);
    if (option->target != NOBODY)
        reschedule(scheme, movers, mover, random_below(random, movers));

    int ousted = claimant(annealer, scheme, option->stop->cell, mover);
    if (ousted != NOBODY && !join_attack(annealer, scheme, ousted, scheme->options[ousted]->target))
        scheme->options[ousted] = draw_any(annealer, ousted);

    // A kill that takes several units may pay for none of them alone.
    if (option->target != NOBODY && one_in(annealer, 3))
        for (int other = 0; other < movers; other++)
            if (other != mover && scheme->options[other]->target != option->target &&
                one_in(annealer, 2))
                join_attack(annealer, scheme, other, option->target);
}

// A client asks again after each fight, so a unit that only moves should keep its choice open.
static void put_waits_last(struct annealer *annealer, struct scheme *scheme) {
    struct scheme sorted = *scheme;
    for (int i = 0; i < annealer->movers; i++) {
        int mover = scheme->sequence[i];
        if (scheme->options[mover]->target != NOBODY)
            continue;
        struct scheme trial = sorted;
        reschedule(&trial, annealer->movers, mover, annealer->movers - 1);
        if (outlook_judge(annealer->outlook, &trial).score >=
            outlook_judge(annealer->outlook, &sorted).score)
            sorted = trial;
    }
    *scheme = sorted;
}

static struct scheme anneal(struct annealer *annealer, struct scheme scheme, int trials) {
    struct outlook *outlook = annealer->outlook;
    float score = outlook_judge(outlook, &scheme).score;
    struct scheme best = scheme;
    float best_score = score;
    for (int left = trials; left > 0; left--) {
        struct scheme trial = scheme;
        vary(annealer, &trial);
        float trial_score = outlook_judge(outlook, &trial).score;
        // A uniform threshold, not the usual exponential one: exp differs between C libraries.
        float cooling = (float)left / (float)trials;
        float luck = (float)random_below(&annealer->random, CERTAIN) / CERTAIN;
        if (trial_score < score - HEAT * cooling * cooling * luck * luck)
            continue;
        scheme = trial;
        score = trial_score;
        if (score > best_score) {
            best = scheme;
            best_score = score;
        }
    }
    return best;
}

// Prudence alone would wait for ever on a foe that will not come. So a turn that gets nowhere is
// planned again under rising pressure, short of throwing units away.
static struct scheme break_standoff(struct annealer *annealer, struct scheme scheme, int trials) {
    struct outlook *outlook = annealer->outlook;
    for (int pressure = 1; pressure <= MOST_PRESSURE && outlook_judge(outlook, &scheme).stalls;
         pressure *= 2) {
        outlook_press(outlook, pressure);
        struct scheme bolder = anneal(annealer, scheme, trials);
        if (outlook_judge(outlook, &bolder).reckless) {
            outlook_press(outlook, pressure / 2);
            break;
        }
        scheme = bolder;
    }
    return scheme;
}

struct scheme anneal_scheme(struct outlook *outlook, int trials) {
    struct skirmish *skirmish = outlook->rehearsal.skirmish;
    struct annealer *annealer = NEW_ZEROED(skirmish->campaign->work, struct annealer, 1);
    annealer->outlook = outlook;
    annealer->movers = skirmish->movers;
    struct scheme scheme = {0};
    for (int mover = 0; mover < skirmish->movers; mover++) {
        annealer->choices[mover] = options_list(skirmish, mover, MOST_OPTIONS);
        scheme.options[mover] = &annealer->choices[mover].stay;
        scheme.sequence[mover] = (uint8_t)mover;
    }
    trials *= skirmish->movers;
    scheme = anneal(annealer, scheme, trials);
    if (skirmish->campaign->opening)
        scheme = break_standoff(annealer, scheme, trials / 2);
    put_waits_last(annealer, &scheme);
    return scheme;
}
