#include "api/tactics/formula/compile.h"

#include "api/tactics/formula/parse.h"
#include "api/tactics/formula/tables.h"
#include "core/tactics/fight/base.h"

enum { MOST_DAMAGE = 99999 };

static const struct {
    int low, high;
} ranges[FORMULAS] = {
    [FORMULA_ROUNDS] = {0, 16},
    [FORMULA_STRIKES] = {1, 16},
    [FORMULA_PRIORITY] = {-MAX_OWN_STAT, MAX_OWN_STAT},
    [FORMULA_HIT] = {0, 100},
    [FORMULA_CRIT] = {0, 100},
    [FORMULA_DAMAGE] = {0, MOST_DAMAGE},
    [FORMULA_CRIT_DAMAGE] = {0, MOST_DAMAGE},
    [FORMULA_DRAIN] = {0, MAX_STAT},
    [FORMULA_CHANCE] = {0, 100},
    [FORMULA_REGAIN] = {-MAX_STAT, MAX_STAT},
    [FORMULA_MOVE] = {0, MAX_STAT},
    [FORMULA_RECOVER] = {0, 100},
};

static void read_definitions(const struct value *value, struct scope *scope) {
    size_t count = json_object_size(value->json);
    scope->definitions = NEW_ZEROED(&value->call->work, struct definition,
                                    count < MAX_DEFINITIONS ? count : MAX_DEFINITIONS);
    for (struct members all = members_of(value); next_member(&all);) {
        if (find_name(&formula_words, all.value.key) >= 0)
            refuse_at(all.value, INVALID_REQUEST, "\"%s\" already has a meaning in formulas.",
                      all.value.key);
        struct definition *definition = &scope->definitions[declare_name(
            all.value, &scope->names, all.value.key, MAX_DEFINITIONS)];
        definition->place = all.value;
        definition->table_depth =
            json_is_object(all.value.json) ? check_table(all.value, scope->ruleset) : -1;
    }
}

static int add_fact(struct builder *builder, size_t offset) {
    return add_input(builder, OP_READ, SOURCE_FACTS, (int)offset, 0);
}

static int add_base(struct scope *scope, enum formula formula, const int results[FORMULAS]) {
    struct builder *builder = &scope->builder;
    if (formula == FORMULA_CRIT_DAMAGE)
        return add_operation(builder, OP_MULTIPLY, results[FORMULA_DAMAGE],
                             add_number(builder, scope->ruleset->rules.crit_multiplier),
                             results[FORMULA_DAMAGE]);
    if (formula != FORMULA_DRAIN)
        return add_fact(builder, offsetof(struct fight_facts, bases) + formula * sizeof(int));
    int drains = add_fact(builder, offsetof(struct fight_facts, drains));
    int dealt = add_input(builder, OP_VARIABLE, DEALT, 0, 0);
    return add_operation(builder, OP_IF, drains, dealt, add_number(builder, 0));
}

static void enter(struct scope *scope, enum formula formula, struct value place) {
    scope->formula = formula;
    scope->place = place;
    scope->size = 0;
    for (int i = 0; i < scope->names.count; i++)
        scope->definitions[i].state = UNREAD;
}

static int compile_one(struct scope *scope, enum formula formula, struct value place,
                       const int results[FORMULAS]) {
    struct builder *builder = &scope->builder;
    enter(scope, formula, place);
    int value = scope->base = add_base(scope, formula, results);
    if (place.json) {
        value = parse_formula(scope, place);
        value = add_operation(builder, OP_FLOOR, value, value, value);
    } else if (formula < FORMULA_HIT || formula > FORMULA_CRIT_DAMAGE) {
        return value; // such a base is always within range
    }
    int low = add_number(builder, ranges[formula].low);
    return add_operation(builder, OP_CLAMP, value, low, add_number(builder, ranges[formula].high));
}

// The formulas of a fight, or the formulas outside a fight.
struct program {
    enum formula first, last;
    enum formula per_status; // the one that each status has for itself
};

// NULL if the rules give none of them.
static const struct formulas *compile_program(struct scope *scope, struct program program,
                                              const struct value places[FORMULAS],
                                              const struct value *statuses) {
    int results[FORMULAS];
    int by_status[MOST_STATUSES];
    bool any = false;
    for (enum formula formula = 0; formula < FORMULAS; formula++) {
        bool is_in = formula >= program.first && formula <= program.last;
        results[formula] =
            is_in ? compile_one(scope, formula, places[formula], results) : NOT_GIVEN;
        any |= is_in && places[formula].json;
    }
    struct members all = members_of(statuses);
    for (int i = 0; i < MOST_STATUSES; i++) {
        struct value place = next_member(&all)
                                 ? member(&all.value, formula_names[program.per_status])
                                 : (struct value){0};
        by_status[i] =
            place.json ? compile_one(scope, program.per_status, place, results) : NOT_GIVEN;
        any |= place.json != NULL;
    }
    if (!any)
        return NULL;
    struct formulas *compiled = NEW_ZEROED(&statuses->call->work, struct formulas, 1);
    builder_finish(&scope->builder, results, by_status, compiled);
    for (enum formula formula = program.first; formula <= program.last; formula++)
        compiled->each[formula].given = places[formula].json != NULL;
    return compiled;
}

void compile_formulas(struct value formulas, struct value definitions, struct value statuses,
                      struct ruleset *ruleset) {
    struct work *work = &formulas.call->work;
    struct rules *rules = &ruleset->rules;
    struct object object = open_optional_object(formulas);
    struct value places[FORMULAS] = {0};
    for (int i = 0; i < FORMULAS; i++)
        if (i != FORMULA_CHANCE && i != FORMULA_RECOVER)
            places[i] = field(&object, formula_names[i]);
    close_object(&object);

    struct scope scope = {ruleset, builder_create(work), .names = {.kind = "definition"},
                          .readings = NEW_ARRAY(work, struct reading, MOST_READINGS)};
    read_definitions(&definitions, &scope);
    rules->formulas = compile_program(
        &scope, (struct program){FORMULA_ROUNDS, FORMULA_DRAIN, FORMULA_CHANCE}, places, &statuses);
    rules->felt |= scope.statuses;
    rules->upkeep = compile_program(
        &scope, (struct program){FORMULA_REGAIN, FORMULA_MOVE, FORMULA_RECOVER}, places, &statuses);
    rules->moves_vary |= places[FORMULA_MOVE].json != NULL;
    rules->readings = scope.readings;
    rules->reading_count = scope.reading_count;
    for (int i = 0; i < scope.reading_count; i++)
        rules->felt |= scope.readings[i].statuses;
    for (int i = 0; rules->formulas && i < FIGHT_FORMULAS; i++)
        ruleset->reads_roll |=
            rules->formulas->operations[rules->formulas->each[i].result].reads >> ROLL & 1;

    for (struct definition *each = scope.definitions; each < scope.definitions + scope.names.count;
         each++) {
        if (each->table_depth < 0 && !each->used) {
            enter(&scope, FORMULAS, each->place);
            parse_definition(&scope, each);
        }
    }
}
