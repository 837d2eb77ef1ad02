// 95% intervals for what games of chance show.
#pragma once

struct interval {
    double low, high;
};

// Wilson's, for a share; from 0 to 1 if there were no games.
struct interval wilson_interval(int wins, int games);

// Bonett and Price's, for the difference between two shares on the same games. Only the games that
// one won and the other did not tell of it.
struct interval paired_interval(int gained, int lost, int games);

// For the mean of many values, from their sum and that of their squares. There must be two.
struct interval mean_interval(double sum, double squares, int count);
