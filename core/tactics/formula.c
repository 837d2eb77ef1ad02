#include "core/tactics/formula.h"

#include <math.h>

#include "core/base/numbers.h"

static const double LARGEST = 1e15;
static const double MARGIN = 1e-9; // values this close are equal, so that 0.29 * 100 is 29

static double bounded(double value) {
    return min_double(max_double(value, -LARGEST), LARGEST);
}

static bool is_true(double value) {
    return fabs(value) > MARGIN;
}

static double round_down(double value) {
    value += MARGIN;
    double whole = (double)(int64_t)value;
    return whole > value ? whole - 1 : whole;
}

static double quotient(double a, double b) {
    return is_true(b) ? bounded(a / b) : 0;
}

static double modulo(double a, double b) {
    double rest = is_true(b) ? a - b * round_down(quotient(a, b)) : 0;
    return is_true(rest) ? bounded(rest) : 0;
}

static ALWAYS_INLINE double compute(const struct operation *operation, const double *values) {
    double a = values[operation->a];
    double b = values[operation->b];
    // clang-format off
    switch ((enum opcode)operation->opcode) {
    case OP_LOOK_UP:      return operation->table[(int)a][(int)b];
    case OP_ADD:          return bounded(a + b);
    case OP_SUBTRACT:     return bounded(a - b);
    case OP_MULTIPLY:     return bounded(a * b);
    case OP_DIVIDE:       return quotient(a, b);
    case OP_FLOOR_DIVIDE: return round_down(quotient(a, b));
    case OP_REMAINDER:    return modulo(a, b);
    case OP_EQUAL:        return !is_true(a - b);
    case OP_UNEQUAL:      return is_true(a - b);
    case OP_LESS:         return b - a > MARGIN;
    case OP_AT_MOST:      return a - b <= MARGIN;
    case OP_GREATER:      return a - b > MARGIN;
    case OP_AT_LEAST:     return b - a <= MARGIN;
    case OP_NOT:          return !is_true(a);
    case OP_AND:          return is_true(a) && is_true(b);
    case OP_OR:           return is_true(a) || is_true(b);
    case OP_IF:           return is_true(a) ? b : values[operation->c];
    case OP_MIN:          return min_double(a, b);
    case OP_MAX:          return max_double(a, b);
    case OP_CLAMP:        return min_double(max_double(a, b), values[operation->c]);
    case OP_NEGATE:       return -a;
    case OP_ABS:          return fabs(a);
    case OP_FLOOR:        return round_down(a);
    case OP_CEIL:         return -round_down(-a);
    default:              return round_down(a + 0.5);
    }
    // clang-format on
}

// Whether an operand that cannot change decides the result alone.
static bool decides(enum opcode opcode, struct formula_values side, int operand) {
    double value = side.values[operand];
    return !side.reads[operand] && (opcode == OP_OR ? is_true(value)
                                                    : (opcode == OP_AND && !is_true(value)) ||
                                                          (opcode == OP_MULTIPLY && value == 0));
}

static uint8_t still_reads(const struct operation *operation, struct formula_values side) {
    enum opcode opcode = operation->opcode;
    if (opcode == OP_VARIABLE)
        return operation->reads;
    if (opcode == OP_IF && !side.reads[operation->a])
        return side.reads[is_true(side.values[operation->a]) ? operation->b : operation->c];
    if (decides(opcode, side, operation->a) || decides(opcode, side, operation->b))
        return 0;
    return side.reads[operation->a] | side.reads[operation->b] | side.reads[operation->c];
}

static double input(const struct operation *operation, const void *const sources[SOURCES],
                    const int variables[VARIABLES]) {
    if (operation->opcode == OP_NUMBER)
        return operation->number;
    if (operation->opcode == OP_VARIABLE)
        return variables[operation->a];
    const void *field = (const char *)sources[operation->a] + operation->b;
    if (operation->opcode == OP_READ)
        return *(const int *)field;
    return (int)(*(const uint64_t *)field >> operation->c & 1);
}

struct formula_values formulas_allocate(struct work *work, const struct formulas *formulas) {
    return (struct formula_values){NEW_ARRAY(work, double, formulas->count),
                                   NEW_ARRAY(work, uint8_t, formulas->count)};
}

void formulas_evaluate(const struct formulas *formulas, struct formula_values side,
                       const void *const sources[SOURCES], const int variables[VARIABLES]) {
    const struct operation *operation = formulas->operations;
    for (int i = 0, count = formulas->count; i < count; i++, operation++) {
        side.values[i] = operation->opcode < OP_LOOK_UP ? input(operation, sources, variables)
                                                        : compute(operation, side.values);
        side.reads[i] = operation->reads ? still_reads(operation, side) : 0;
    }
}

int formula_update(const struct formulas *formulas, struct formula_values side,
                   enum formula formula, const int variables[VARIABLES]) {
    const struct compiled_formula *compiled = &formulas->each[formula];
    for (const int *step = compiled->steps; step < compiled->steps + compiled->step_count; step++) {
        const struct operation *operation = &formulas->operations[*step];
        if (side.reads[*step])
            side.values[*step] = operation->opcode == OP_VARIABLE ? variables[operation->a]
                                                                  : compute(operation, side.values);
    }
    return (int)side.values[compiled->result];
}
