// A game's formulas, compiled together into one list of operations with no loops or jumps. An
// operation's operands come before it, and one that several formulas need stands once.
//
// The whole list is worked out once for each side of a fight. That also finds what each formula
// can still depend on in this very fight, so that only those operations are ever done again.
#pragma once

#include "core/base/work.h"

enum formula {
    FORMULA_ROUNDS,
    FORMULA_STRIKES,
    FORMULA_PRIORITY,
    FORMULA_HIT,
    FORMULA_CRIT,
    FORMULA_DAMAGE,
    FORMULA_CRIT_DAMAGE,
    FORMULA_DRAIN,
    FIGHT_FORMULAS,
    FORMULA_CHANCE = FIGHT_FORMULAS, // one for each status
    FORMULA_REGAIN,
    FORMULA_MOVE,
    FORMULA_RECOVER, // one for each status
    FORMULAS,
};

enum { MOST_STATUSES = 32, MOST_READINGS = 32 }; // a set of either is one 32-bit word
enum { NOT_GIVEN = -1 };

// What changes during a fight. Each OTHER_ variable comes just after its OWN_ twin.
enum variable { OWN_HP, OTHER_HP, OWN_LANDED, OTHER_LANDED, ROLL, DEALT, VARIABLES };

// Where a formula's other inputs are read from. Add 1 for the other fighter's.
enum source {
    SOURCE_UNIT = 0, // its definition
    SOURCE_UNIT_STATS = 2,
    SOURCE_WEAPON = 4,
    SOURCE_WEAPON_STATS = 6,
    SOURCE_FACTS = 8, // a struct fight_facts
    SOURCE_READINGS = 10,
    SOURCES = 12,
};

enum opcode {
    OP_NUMBER,
    OP_VARIABLE, // a is which
    OP_READ,     // the int at byte b of source a
    OP_HAS,      // bit c of the 64-bit word at byte b of source a
    // For the rest, a, b and c are earlier operations. Those not needed repeat a.
    OP_LOOK_UP,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_FLOOR_DIVIDE,
    OP_REMAINDER,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_NOT,
    OP_AND,
    OP_OR,
    OP_IF,
    OP_MIN,
    OP_MAX,
    OP_CLAMP,
    OP_NEGATE,
    OP_ABS,
    OP_FLOOR,
    OP_CEIL,
    OP_ROUND,
};

struct operation {
    uint8_t opcode;
    uint8_t reads; // a bit for each variable that it may depend on
    int a, b, c;
    union {
        double number;
        const double *const *table; // indexed by a, then b
    };
};

struct formulas {
    const struct operation *operations;
    int count;
    struct compiled_formula {
        int result;       // an operation whose value is whole and within the formula's range
        const int *steps; // the operations behind it that may depend on a variable, in order
        int step_count;
        bool given; // false if the rules leave the formula at its base
    } each[FORMULAS];
    int by_status[MOST_STATUSES]; // the result of its `chance` or `recover`, or NOT_GIVEN
    // What the formulas depend on beyond the two units.
    bool reads_distance, reads_cover, reads_terrain, reads_round;
    uint32_t readings; // a set of the rules' readings of the board
};

// The operations' values for one side of one fight.
struct formula_values {
    double *values;
    uint8_t *reads; // as in an operation, but less the branches that this fight rules out
};

struct formula_values formulas_allocate(struct work *work, const struct formulas *formulas);

void formulas_evaluate(const struct formulas *formulas, struct formula_values side,
                       const void *const sources[SOURCES], const int variables[VARIABLES]);

// One formula's value again, after variables have changed.
int formula_update(const struct formulas *formulas, struct formula_values side,
                   enum formula formula, const int variables[VARIABLES]);
