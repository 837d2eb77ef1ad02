// What the bot values, measured in the steps that it would walk for each thing.
#pragma once

// The chance of being caught with no way out of each kind (see struct ways_out). The chance falls
// fast with each further way out.
struct chances {
    double alone, unblocked, sure;
};

struct move_weights {
    double life, kill;
    struct chances own, rival;
    double exposure; // for a rival whose every cell within two steps will burn
    double block, enemy, pickup;
    double bomb;      // for each that is still in hand
    double pessimism; // how far the rivals' worst reply counts, beside the mean
    double later;     // how much the next tick counts, beside this one
    double whim;      // the most that chance adds to a score near a rival, which breaks standoffs

    // A walk to these is worth so many steps more than a walk to a rival.
    int to_pickup, to_each_target;
};

static const struct move_weights move_weights = {
    .life = 200,
    .kill = 60,
    .own = {0.05, 0.5, 0.1},
    .rival = {0.3, 0.2, 0.02},
    .exposure = 40,
    .block = 4,
    .enemy = 5,
    .pickup = 6,
    .bomb = 0.8,
    .pessimism = 0.4,
    .later = 0.8,
    .whim = 3,
    .to_pickup = 8,
    .to_each_target = 1,
};
