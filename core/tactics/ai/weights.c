#include "core/tactics/ai/weights.h"

#define WEIGHT_VALUE(name, value) value,
const float fitted_weights[WEIGHTS] = {CAREFUL_WEIGHTS(WEIGHT_VALUE) SEARCH_WEIGHTS(WEIGHT_VALUE)};
