// What the threats would do to one unit, on whichever cell it ends.
#pragma once

#include "core/tactics/ai/threats.h"

struct outlook {
    float death;
    float lost;    // the share of its whole HP in the foes' phase, and what statuses would cost it
    float riposte; // the shares of theirs that its counters take
};

struct exposure {
    struct threats *threats;
    struct unit unit; // unhurt, so that its fights are the same from one decision to the next
    struct health health;
    float attention[MOST_THREATS]; // the chance that each lives, and turns on this unit; 1 at first
    struct blow_of {
        int threat, terrain; // the threat's number + 1
        struct damage_distribution damage;
        float riposte, affliction;
    } blows[32];
    struct known_outlook {
        uint64_t strikers;
        int terrain;
        struct outlook outlook;
    } known[16];
};

void exposure_begin(struct exposure *exposure, struct threats *threats, const struct unit *unit);

// Those of a set of threats that would find room to strike the unit on a cell.
uint64_t with_room(struct exposure *exposure, uint64_t strikers, struct cell cell);

// From some health, which is used up.
struct outlook outlook_from(struct exposure *exposure, uint64_t strikers, struct cell cell,
                            struct health *health);

// From the health that it has. `attention` must not change once this has been asked.
struct outlook outlook_of(struct exposure *exposure, uint64_t strikers, struct cell cell);

static inline struct outlook outlook_at(struct exposure *exposure, struct cell cell) {
    return outlook_of(exposure, with_room(exposure, threats_on(exposure->threats, cell), cell),
                      cell);
}

// The same after an attack on one target, who is then finished off by others with some chance.
struct outlook outlook_after(struct exposure *exposure, const struct battle *battle,
                             struct action attack, float finished);
