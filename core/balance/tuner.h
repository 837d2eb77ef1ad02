// Chooses how many games to play at which settings of a knob, to draw its curve or to find where
// the win rate meets a target. Settings are steps from 0, and all play the same games.
#pragma once

#include <stdbool.h>

enum { MOST_TRIALS = 48 };

struct trial {
    int step, games, wins;
};

struct tuner {
    int last_step;
    int most_games; // at one setting
    double target, tolerance;
    // Adds the games from `first` to before `end` to a trial. False if it was cut short.
    bool (*play)(void *context, struct trial *trial, int first, int end);
    void *context;

    struct trial trials[MOST_TRIALS]; // by step; each has had a game
    int count;
};

static inline double trial_rate(const struct trial *trial) {
    return (double)trial->wins / trial->games;
}

// These three are false if they were cut short.

// Covers the range evenly, with no regard to the target.
bool tuner_survey(struct tuner *tuner);
bool tuner_search(struct tuner *tuner);
// Plays a step on games that no trial has seen, since the best of many trials was partly lucky.
bool tuner_confirm(const struct tuner *tuner, struct trial *fresh);

// The most games that a survey takes, or a search and its confirming together.
int tuner_most_games(const struct tuner *tuner, bool searching);

// The trial nearest the target. There must be one.
const struct trial *tuner_best(const struct tuner *tuner);

// The first of two steps in a row between which the rate leaps across the target, or NULL.
const struct trial *tuner_cliff(const struct tuner *tuner);
