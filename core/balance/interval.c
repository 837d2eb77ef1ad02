#include "core/balance/interval.h"

#include <math.h>

static const double Z = 1.959963984540054; // the normal distribution's 97.5th percentile

struct interval wilson_interval(int wins, int games) {
    if (games == 0)
        return (struct interval){0, 1};
    double middle = (wins + Z * Z / 2) / (games + Z * Z);
    double margin = Z * sqrt((double)wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z);
    return (struct interval){wins == 0 ? 0 : middle - margin, wins == games ? 1 : middle + margin};
}

struct interval paired_interval(int gained, int lost, int games) {
    double count = games + 2;
    double middle = (gained - lost) / count;
    double margin = Z * sqrt(((gained + lost + 2) / count - middle * middle) / count);
    return (struct interval){fmax(middle - margin, -1), fmin(middle + margin, 1)};
}

struct interval mean_interval(double sum, double squares, int count) {
    double mean = sum / count;
    double margin = Z * sqrt(fmax(squares - sum * mean, 0) / (count - 1) / count);
    return (struct interval){mean - margin, mean + margin};
}
