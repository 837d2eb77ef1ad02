// The limits on a request: the fixed ones, and those that the operator sets.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    MAX_GRID_SIDE = 1024,
    MAX_GRID_CELLS = MAX_GRID_SIDE * MAX_GRID_SIDE, // also the most for radius, fuse and bombs
    MAX_UNITS = 1024,
    MAX_STAT = 999,
    MAX_MULTIPLIER = 10,
    MAX_WEIGHT = 10, // of a stat in a rating
    MAX_WEAPON_RANGE = 32,
    MAX_TERRAINS = 1024,
    MAX_OWN_STAT = 9999,
    MAX_DICE = 10,
    MAX_FACES = 100,
    MAX_DEFINITIONS = 64,
    MAX_AREA_SIZE = 32,
    MAX_READING_RADIUS = 32,
    MAX_CATALOG_ENTRIES = 4096, // of each kind
    MAX_CATALOG_DEPTH = 16,     // of entries that are like others
    MAX_ACTIONS = 100000,
    MAX_FORMULA_LENGTH = 2000,
    MAX_FORMULA_DEPTH = 64,        // of brackets
    MAX_FORMULA_OPERATIONS = 4096, // with its definitions written out
    MAX_FORMULA_NUMBER = 1000000000,
    MAX_TOP = 1000,
    MAX_CHAIN = 16,
    MAX_EFFORT = 10,
    MAX_GAMES = 100000,
    MAX_ROUNDS = 1000,
    MAX_BATCH = 1000,
    MAX_TEXT_BYTES = 256, // an id, a name or a symbol
    DEFAULT_TIME_LIMIT_MS = 2000,
};

// The largest integer that every JSON reader holds exactly.
#define MAX_SAFE_INTEGER ((INT64_C(1) << 53) - 1)

struct limits {
    size_t body_bytes, reply_bytes, memory_bytes;
    int time_limit_ms;
};

extern const struct limits default_limits;

static inline int default_time_limit(const struct limits *limits) {
    return limits->time_limit_ms < DEFAULT_TIME_LIMIT_MS ? limits->time_limit_ms
                                                         : DEFAULT_TIME_LIMIT_MS;
}
