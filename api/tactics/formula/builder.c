#include "api/tactics/formula/builder.h"

#include <string.h>

#include "core/tactics/fight/base.h"

enum { KEY_WORDS = 3, OPERATION_WORDS = (sizeof(struct operation) + 7) / 8 };

struct builder builder_create(struct work *work) {
    struct builder builder = {0};
    table_reset(&builder.operations, work, KEY_WORDS, 1 + OPERATION_WORDS, 64);
    return builder;
}

static struct operation operation_at(const struct builder *builder, int index) {
    struct operation operation;
    memcpy(&operation, table_record(&builder->operations, index) + KEY_WORDS + 1, sizeof operation);
    return operation;
}

static int add(struct builder *builder, struct operation operation, uint64_t constant) {
    const uint64_t key[KEY_WORDS] = {(uint64_t)operation.opcode << 32 | (uint32_t)operation.a,
                                     (uint64_t)operation.b << 32 | (uint32_t)operation.c, constant};
    uint64_t *value = table_find(&builder->operations, key);
    if (!value) {
        value = table_add(&builder->operations, key);
        value[0] = (uint64_t)builder->operations.count - 1;
        memcpy(value + 1, &operation, sizeof operation);
    }
    return (int)value[0];
}

int add_number(struct builder *builder, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return add(builder, (struct operation){OP_NUMBER, .number = number}, bits);
}

int add_input(struct builder *builder, enum opcode opcode, int a, int b, int c) {
    uint8_t reads = (uint8_t)(opcode == OP_VARIABLE ? 1 << a : 0);
    return add(builder, (struct operation){(uint8_t)opcode, reads, a, b, .c = c}, 0);
}

int add_operation(struct builder *builder, enum opcode opcode, int a, int b, int c) {
    uint8_t reads = operation_at(builder, a).reads | operation_at(builder, b).reads |
                    operation_at(builder, c).reads;
    return add(builder, (struct operation){(uint8_t)opcode, reads, a, b, .c = c}, 0);
}

int add_look_up(struct builder *builder, const double *const *table, int row, int column) {
    return add(builder, (struct operation){OP_LOOK_UP, 0, row, column, row, .table = table},
               (uintptr_t)table);
}

// For each operation, the set of formulas that need it.
static uint16_t *find_users(const struct builder *builder, const int results[FORMULAS],
                            const int by_status[MOST_STATUSES]) {
    uint16_t *users = NEW_ZEROED(builder->operations.work, uint16_t, builder->operations.count);
    for (int formula = 0; formula < FORMULAS; formula++)
        if (results[formula] != NOT_GIVEN)
            users[results[formula]] |= (uint16_t)(1 << formula);
    for (int i = 0; i < MOST_STATUSES; i++)
        if (by_status[i] != NOT_GIVEN)
            users[by_status[i]] |= 1 << FORMULA_CHANCE;
    for (int i = builder->operations.count - 1; i >= 0; i--) {
        struct operation operation = operation_at(builder, i);
        if (operation.opcode >= OP_LOOK_UP) {
            users[operation.a] |= users[i];
            users[operation.b] |= users[i];
            users[operation.c] |= users[i];
        }
    }
    return users;
}

static void note_reading(struct formulas *formulas, struct operation operation) {
    if (operation.opcode != OP_READ || operation.a < SOURCE_FACTS)
        return;
    size_t offset = (size_t)operation.b;
    if (operation.a >= SOURCE_READINGS) {
        formulas->readings |= UINT32_C(1) << offset / sizeof(int);
        return;
    }
    formulas->reads_round |= offset == offsetof(struct fight_facts, round);
    formulas->reads_distance |= offset == offsetof(struct fight_facts, distance);
    formulas->reads_terrain |= offset == offsetof(struct fight_facts, terrain);
    formulas->reads_cover |= offset - offsetof(struct fight_facts, cover) < sizeof(struct cover);
}

void builder_finish(const struct builder *builder, const int results[FORMULAS],
                    const int by_status[MOST_STATUSES], struct formulas *formulas) {
    struct work *work = builder->operations.work;
    int count = builder->operations.count;
    const uint16_t *users = find_users(builder, results, by_status);
    int *places = NEW_ARRAY(work, int, count);
    struct operation *kept = NEW_ARRAY(work, struct operation, count);
    formulas->operations = kept;
    for (int i = 0; i < count; i++) {
        struct operation operation = operation_at(builder, i);
        if (!users[i])
            continue;
        if (operation.opcode >= OP_LOOK_UP) {
            operation.a = places[operation.a];
            operation.b = places[operation.b];
            operation.c = places[operation.c];
        }
        note_reading(formulas, operation);
        places[i] = formulas->count;
        kept[formulas->count++] = operation;
    }
    for (int i = 0; i < MOST_STATUSES; i++)
        formulas->by_status[i] = by_status[i] == NOT_GIVEN ? NOT_GIVEN : places[by_status[i]];
    for (int formula = 0; formula < FORMULAS; formula++) {
        if (results[formula] == NOT_GIVEN)
            continue;
        struct compiled_formula *compiled = &formulas->each[formula];
        compiled->result = places[results[formula]];
        int *steps = NEW_ARRAY(work, int, compiled->result + 1);
        compiled->steps = steps;
        for (int i = 0; i <= results[formula]; i++)
            if (users[i] >> formula & 1 && kept[places[i]].reads)
                steps[compiled->step_count++] = places[i];
    }
    work_spend(work, 16L * count);
}
