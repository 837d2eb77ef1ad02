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
    [FORMULA_REGAIN] = {-MAX_STAT, MAX_STAT},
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

void compile_formulas(struct value formulas, struct value definitions, struct ruleset *ruleset) {
    struct work *work = &formulas.call->work;
    struct object object = open_optional_object(formulas);
    struct value places[FORMULAS];
    for (int i = 0; i < FORMULAS; i++)
        places[i] = field(&object, formula_names[i]);
    close_object(&object);

    struct scope scope = {ruleset, builder_create(work), .names = {.kind = "definition"}};
    read_definitions(&definitions, &scope);
    struct formulas *compiled = NEW_ZEROED(work, struct formulas, 1);
    int results[FORMULAS] = {0};
    bool any = false;
    for (enum formula formula = 0; formula < FORMULAS; formula++) {
        results[formula] = compile_one(&scope, formula, places[formula], results);
        any |= compiled->each[formula].given = places[formula].json != NULL;
    }
    for (struct definition *each = scope.definitions; each < scope.definitions + scope.names.count;
         each++) {
        if (each->table_depth < 0 && !each->used) {
            enter(&scope, FORMULAS, each->place);
            parse_definition(&scope, each);
        }
    }
    if (!any)
        return;
    builder_finish(&scope.builder, results, compiled);
    ruleset->rules.formulas = compiled;
    for (int i = 0; i < FORMULAS; i++)
        ruleset->reads_roll |= compiled->operations[compiled->each[i].result].reads >> ROLL & 1;
}
