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
