#include "core/tactics/ai/outlook.h"

#include <math.h>

#include "core/tactics/ai/greedy.h"
#include "core/tactics/ai/weights.h"

struct outlook *outlook_create(struct skirmish *skirmish) {
    struct outlook *outlook = NEW_ARRAY(skirmish->campaign->work, struct outlook, 1);
    rehearsal_begin(&outlook->rehearsal, skirmish);
    outlook_press(outlook, 0);
    return outlook;
}

void outlook_press(struct outlook *outlook, int pressure) {
    float lead = outlook->rehearsal.skirmish->lead;
    outlook->pressure = (float)pressure;
    outlook->zeal = AGGRESSION * (1 + BOLDNESS * (lead > 1 ? sqrtf(lead) - 1 : 0)) *
                    (1 + PRESS_ZEAL * outlook->pressure);
}

// From 0 toward 1: the first blow counts most.
static float engagement(float dealt) {
    return dealt / (dealt + HALF_INITIATIVE);
}

static struct verdict look_ahead(struct outlook *outlook, const struct scheme *scheme) {
    struct rehearsal *rehearsal = &outlook->rehearsal;
    float zeal = outlook->zeal;
    float now[CAMPS] = {0};
    rehearse_attacks(rehearsal, scheme, now);
    struct phase reply = greedy_phase(rehearsal, THEIRS, CAUTION);
    struct phase next = greedy_phase(rehearsal, OURS, OWN_CAUTION / zeal);
    int movers = rehearsal->skirmish->movers;
    float progress = 0;
    float cover = 0;
    for (int i = 0; i < movers; i++) {
        progress += rehearsal->stops[i]->progress;
        cover += rehearsal->stops[i]->cover;
    }

    struct verdict verdict = {0};
    float *terms = verdict.terms;
    terms[TERM_DAMAGE] = zeal * now[THEIRS];
    terms[TERM_COUNTER] = -now[OURS];
    terms[TERM_DANGER] = -REPLY_LOSS * reply.losses[OURS] - EXPOSURE * reply.open;
    terms[TERM_RIPOSTE] = zeal * REPLY_GAIN * reply.losses[THEIRS];
    terms[TERM_FOLLOW_UP] = zeal * (FOLLOW_UP_GAIN * next.losses[THEIRS] + MENACE * next.open) -
                            FOLLOW_UP_LOSS * next.losses[OURS];
    terms[TERM_INITIATIVE] =
        outlook->pressure *
        (INITIATIVE * engagement(now[THEIRS]) + NEXT_INITIATIVE * engagement(next.losses[THEIRS]));
    terms[TERM_APPROACH] = APPROACH * (1 + PRESS_APPROACH * outlook->pressure) * progress;
    terms[TERM_COVER] = COVER * cover;
    for (int term = 0; term < TERMS; term++)
        verdict.score += terms[term];

    float hoped = now[THEIRS] + reply.losses[THEIRS] + next.losses[THEIRS];
    verdict.reckless = now[OURS] + reply.losses[OURS] > STAKE + DEAREST_TRADE * hoped;
    verdict.stalls =
        now[THEIRS] <= STALL_DAMAGE && progress <= STALL_PROGRESS * (float)movers && !reply.sallies;
    return verdict;
}

struct verdict outlook_judge(struct outlook *outlook, struct scheme *scheme) {
    struct rehearsal *rehearsal = &outlook->rehearsal;
    struct verdict verdict = rehearse_moves(rehearsal, scheme)
                                 ? look_ahead(outlook, scheme)
                                 : (struct verdict){.score = -INFINITY};
    rehearsal_rewind(rehearsal);
    work_spend(rehearsal->field->work, 32L * rehearsal->skirmish->count);
    return verdict;
}
