#include "api/limits.h"

const struct limits default_limits = {.body_bytes = 8 << 20,
                                      .reply_bytes = 64 << 20,
                                      .memory_bytes = 512 << 20,
                                      .time_limit_ms = 30000};
