#include "core/tactics/ai/health.h"

#include <string.h>

#include "core/tactics/odds.h"

// Spelt out, so that sums are made in one order by every compiler.
enum { LANES = 4 };
typedef float lanes __attribute__((vector_size(LANES * sizeof(float))));

static int in_levels(int hp, int step) {
    return (hp + step - 1) / step;
}

void health_start(struct health *health, int hp) {
    int levels = in_levels(hp, hp_per_level(hp));
    *health = (struct health){.levels = levels, .mean = (float)levels};
    for (int level = 0; level < levels; level++)
        health->above[level] = 1;
}

static struct wound *wound_of(struct damage_distribution *volley, int levels) {
    for (int i = 0; i < volley->count; i++)
        if (volley->wounds[i].levels == levels)
            return &volley->wounds[i];
    volley->wounds[volley->count] = (struct wound){.levels = levels};
    return &volley->wounds[volley->count++];
}

static void add_wounds(struct damage_distribution *volley, const struct fight *fight, bool first,
                       bool whole) {
    struct ending endings[MOST_ENDINGS];
    int hp = fight->start.hp[DEFENDER];
    int step = hp_per_level(hp);
    for (int i = fight_endings(fight, fight->start, endings) - 1; i >= 0; i--) {
        int left = endings[i].hp[DEFENDER];
        if (left == hp)
            continue;
        int levels = left == 0 ? in_levels(hp, step)
                               : clamp_int((hp - left + step / 2) / step, 1, (hp - 1) / step);
        struct wound *wound = wound_of(volley, levels);
        float chance = (float)endings[i].probability;
        wound->first += first ? chance : 0;
        wound->whole += whole ? chance : 0;
        volley->mean += whole ? chance * (float)levels : 0;
    }
}

struct damage_distribution volley_prepare(const struct rules *rules, const struct unit *striker,
                                          struct fighter victim) {
    // No weapon strikes at a distance of 0, so the victim does not answer.
    struct fight fight = fight_prepare(rules, (struct fighter){.unit = striker}, victim, 0);
    fight.sides[ATTACKER].drains = false;
    struct damage_distribution volley = {.doubles = fight.sides[ATTACKER].doubles};
    if (volley.doubles)
        add_wounds(&volley, &fight, false, true);
    fight.strike_count = fight.strikes[0].round_length;
    add_wounds(&volley, &fight, true, !volley.doubles);
    return volley;
}

static lanes load(const float *from) {
    lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

// The volley stops after its first round with one chance, and is whole with the other.
static void suffer(struct health *health, const struct damage_distribution *volley, float first,
                   float whole) {
    float chances[MOST_WOUNDS];
    float unhurt = 1;
    for (int i = 0; i < volley->count; i++) {
        chances[i] = first * volley->wounds[i].first + whole * volley->wounds[i].whole;
        unhurt -= chances[i];
    }
    unhurt = unhurt > 0 ? unhurt : 0;
    lanes sum = {0};
    for (float *at = health->above; at < health->above + health->levels; at += 2 * LANES) {
        lanes low = unhurt * load(at);
        lanes high = unhurt * load(at + LANES);
        for (int i = 0; i < volley->count; i++) {
            low += chances[i] * load(at + volley->wounds[i].levels);
            high += chances[i] * load(at + volley->wounds[i].levels + LANES);
        }
        memcpy(at, &low, sizeof low);
        memcpy(at + LANES, &high, sizeof high);
        sum += low + high;
    }
    health->mean = (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

void health_fight(struct health *attacker, const struct damage_distribution *attack,
                  struct health *defender, const struct damage_distribution *counter) {
    float present = health_alive(attacker);
    float cut_short = 0;
    if (counter) {
        float answers = health_alive(defender);
        for (int i = 0; i < attack->count; i++)
            answers -= attack->wounds[i].first *
                       (health_alive(defender) - defender->above[attack->wounds[i].levels]);
        cut_short = attack->doubles ? health_risk(attacker, counter) : 0;
        suffer(attacker, counter, 0, answers);
    }
    suffer(defender, attack, cut_short, present - cut_short);
}
