// 95% intervals for what games of chance show.
#pragma once

struct interval {
    double low, high;
};

// Wilson's, for a share; from 0 to 1 if there were no games.
struct interval wilson_interval(int wins, int games);
