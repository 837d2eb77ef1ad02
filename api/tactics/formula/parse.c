// Precedence climbing. Only brackets and definitions recurse, and the depth of both is limited.
#include "api/tactics/formula/parse.h"

#include <limits.h>

#include "api/tactics/formula/board.h"
#include "api/tactics/formula/tables.h"
#include "api/text/spelling.h"

enum { MOST_TOTAL_DEPTH = 4 * MAX_FORMULA_DEPTH }; // through definitions

// Precedences, from the loosest.
enum { OR, AND, NOT, COMPARISON, SUM, PRODUCT, NEGATION };

static const struct {
    const char *symbol;
    int precedence;
    enum opcode opcode;
} operators[] = {
    {"+", SUM, OP_ADD},
    {"-", SUM, OP_SUBTRACT},
    {"*", PRODUCT, OP_MULTIPLY},
    {"/", PRODUCT, OP_DIVIDE},
    {"//", PRODUCT, OP_FLOOR_DIVIDE},
    {"%", PRODUCT, OP_REMAINDER},
    {"==", COMPARISON, OP_EQUAL},
    {"!=", COMPARISON, OP_UNEQUAL},
    {"<", COMPARISON, OP_LESS},
    {"<=", COMPARISON, OP_AT_MOST},
    {">", COMPARISON, OP_GREATER},
    {">=", COMPARISON, OP_AT_LEAST},
    {"and", AND, OP_AND},
    {"or", OR, OP_OR},
};

static const struct function {
    const char *name;
    enum opcode opcode;
    int fewest, most; // arguments
} functions[] = {
    {"if", OP_IF, 3, 3},       {"min", OP_MIN, 2, INT_MAX}, {"max", OP_MAX, 2, INT_MAX},
    {"clamp", OP_CLAMP, 3, 3}, {"abs", OP_ABS, 1, 1},       {"floor", OP_FLOOR, 1, 1},
    {"ceil", OP_CEIL, 1, 1},   {"round", OP_ROUND, 1, 1},
};

static const char *const words[] = {
    "base", "self", "other", "roll", "dealt", "attacking", "distance", "has",  "not",  "and",
    "or",   "if",   "min",   "max",  "clamp", "abs",       "floor",    "ceil", "round"};

const struct name_set formula_words = {BUILT_IN_NAMES("word", words)};

struct parser {
    struct scope *scope;
    struct lexer lexer;
    int depth; // of brackets in this text
};

static void count_operations(struct scope *scope, int count) {
    scope->size += count;
    if (scope->size > MAX_FORMULA_OPERATIONS)
        refuse_at(
            scope->place, LIMIT_EXCEEDED,
            "With its definitions written out, this has more than the limit of %d operations.",
            MAX_FORMULA_OPERATIONS);
}

static int emit(struct parser *parser, enum opcode opcode, int a, int b, int c) {
    count_operations(parser->scope, 1);
    return add_operation(&parser->scope->builder, opcode, a, b, c);
}

static struct operand parse_from(struct parser *parser, int lowest);

// What stands between brackets, or between the commas of a call.
static struct operand parse_inner(struct parser *parser) {
    if (++parser->depth > MAX_FORMULA_DEPTH || ++parser->scope->depth > MOST_TOTAL_DEPTH)
        refuse_token(&parser->lexer, parser->lexer.token.start, LIMIT_EXCEEDED,
                     "Brackets may go %d deep, and %d with those of the definitions used.",
                     MAX_FORMULA_DEPTH, MOST_TOTAL_DEPTH);
    struct operand inner = parse_from(parser, OR);
    parser->depth--;
    parser->scope->depth--;
    return inner;
}

static int parse_call(struct parser *parser, const struct function *function, const char *at) {
    struct lexer *lexer = &parser->lexer;
    int arguments[3] = {0};
    int count = 0;
    expect_symbol(lexer, "(");
    do {
        int argument = as_number(lexer, parse_inner(parser));
        if (count >= 2 && function->most == INT_MAX) { // min(a, b, c) is min(min(a, b), c)
            arguments[0] = emit(parser, function->opcode, arguments[0], arguments[1], arguments[0]);
            arguments[1] = argument;
        } else if (count < 3) {
            arguments[count] = argument;
        }
        count++;
    } while (take_if(lexer, ","));
    expect_symbol(lexer, ")");
    if (count < function->fewest || count > function->most)
        refuse_token(lexer, at, INVALID_REQUEST, "%s takes %d%s argument%s, not %d.",
                     function->name, function->fewest, function->most == INT_MAX ? " or more" : "",
                     function->fewest == 1 ? "" : "s", count);
    return emit(parser, function->opcode, arguments[0], arguments[function->fewest >= 2],
                arguments[function->fewest == 3 ? 2 : 0]);
}

static int parse_look_up(struct parser *parser, struct definition *table, const char *at) {
    struct scope *scope = parser->scope;
    struct lexer *lexer = &parser->lexer;
    struct operand keys[2] = {0};
    int count = 0;
    for (; count < 2 && take_if(lexer, "["); count++) {
        keys[count] = as_name(scope, lexer, parse_inner(parser), A_QUOTED_NAME);
        expect_symbol(lexer, "]");
    }
    if (count == 0 || (table->table_depth > 0 && count != table->table_depth))
        refuse_token(lexer, at, INVALID_REQUEST, "The table needs %s, as in %s%s[other.type].",
                     table->table_depth == 2 ? "two names" : "one name", table->place.key,
                     table->table_depth == 2 ? "[self.weapon.type]" : "");
    const double *const **laid = &table->tables[keys[0].kind][keys[1].kind];
    for (int i = 0; i < count && !*laid; i++)
        if (!table_takes(table->place, i, names_of_kind(scope, keys[i].kind)))
            refuse_token(lexer, keys[i].start, INVALID_REQUEST,
                         "This is a %s, and no%s key of the table \"%s\" is one.",
                         names_of_kind(scope, keys[i].kind)->kind,
                         count == 1 ? ""
                         : i == 0   ? " outer"
                                    : " inner",
                         table->place.key);
    if (!*laid)
        *laid = lay_out_table(table->place, scope->ruleset, names_of_kind(scope, keys[0].kind),
                              count == 2 ? names_of_kind(scope, keys[1].kind) : NULL);
    count_operations(scope, 1);
    return add_look_up(&scope->builder, *laid, keys[0].index,
                       count == 2 ? keys[1].index : add_number(&scope->builder, 0));
}

static noreturn void refuse_word(const struct parser *parser, const char *at, const char *name) {
    const struct scope *scope = parser->scope;
    bool is_stat = find_field(unit_fields, name) || find_name(&scope->ruleset->stats, name) >= 0;
    if (is_stat || find_field(weapon_fields, name))
        refuse_token(&parser->lexer, at, INVALID_REQUEST,
                     "Unknown name \"%s\". Did you mean \"self.%s%s\"?", name,
                     is_stat ? "" : "weapon.", name);
    const char *meant = nearest_name(name, scope->names.names, scope->names.count);
    meant = meant ? meant : nearest_name(name, words, COUNT_OF(words));
    refuse_token(&parser->lexer, at, INVALID_REQUEST, "Unknown name \"%s\". %s%s%s", name,
                 meant ? "Did you mean \"" : "Give it a meaning in \"define\".", meant ? meant : "",
                 meant ? "\"?" : "");
}

static struct operand parse_word(struct parser *parser) {
    struct lexer *lexer = &parser->lexer;
    const char *at = lexer->token.start;
    struct operand result = {.index = parse_reading(parser->scope, lexer)};
    if (result.index >= 0 || parse_input(parser->scope, lexer, &result))
        return result;
    for (int i = 0; i < COUNT_OF(functions); i++)
        if (take_if(lexer, functions[i].name))
            return (struct operand){.index = parse_call(parser, &functions[i], at)};
    const char *name = token_text(lexer, lexer->token);
    int index = find_name(&parser->scope->names, name);
    if (index < 0 && find_name(&formula_words, name) >= 0)
        refuse_unexpected(lexer, "a number, a name or a bracket");
    if (index < 0)
        refuse_word(parser, at, name);
    take_token(lexer);
    struct definition *definition = &parser->scope->definitions[index];
    if (definition->table_depth >= 0)
        return (struct operand){.index = parse_look_up(parser, definition, at)};
    if (definition->state == BEING_READ)
        refuse_token(lexer, at, INVALID_REQUEST, "\"%s\" is defined in terms of itself.", name);
    return parse_definition(parser->scope, definition);
}

static struct operand parse_primary(struct parser *parser) {
    struct lexer *lexer = &parser->lexer;
    struct token token = lexer->token;
    struct operand result;
    if (token.kind == TOKEN_WORD) {
        result = parse_word(parser);
    } else if (token.kind == TOKEN_NUMBER) {
        result = (struct operand){
            .index = add_number(&parser->scope->builder, take_token(lexer).number)};
    } else if (token.kind == TOKEN_QUOTED) {
        result = (struct operand){A_QUOTED_NAME, .name = token_text(lexer, take_token(lexer))};
    } else if (take_if(lexer, "(")) {
        result = parse_inner(parser);
        expect_symbol(lexer, ")");
    } else {
        refuse_unexpected(lexer, "a number, a name or a bracket");
    }
    result.start = token.start;
    return result;
}

static struct operand parse_prefixed(struct parser *parser, int lowest) {
    struct lexer *lexer = &parser->lexer;
    const char *at = lexer->token.start;
    bool logical = lowest <= NOT && token_is(lexer, "not");
    int count = 0;
    while (take_if(lexer, logical ? "not" : "-"))
        count++;
    struct operand operand = logical ? parse_from(parser, COMPARISON) : parse_primary(parser);
    for (; count > 0; count--) {
        int index = as_number(lexer, operand);
        operand = (struct operand){
            .index = emit(parser, logical ? OP_NOT : OP_NEGATE, index, index, index), .start = at};
    }
    return operand;
}

static int combine(struct parser *parser, enum opcode opcode, struct operand a, struct operand b) {
    struct scope *scope = parser->scope;
    const struct lexer *lexer = &parser->lexer;
    if ((opcode != OP_EQUAL && opcode != OP_UNEQUAL) || a.kind == A_NUMBER || b.kind == A_NUMBER) {
        int first = as_number(lexer, a);
        return emit(parser, opcode, first, as_number(lexer, b), first);
    }
    bool both_quoted = a.kind == A_QUOTED_NAME && b.kind == A_QUOTED_NAME;
    a = as_name(scope, lexer, a, b.kind);
    b = as_name(scope, lexer, b, both_quoted ? A_QUOTED_NAME : a.kind);
    if (a.kind != b.kind && both_quoted)
        return add_number(&scope->builder, opcode == OP_UNEQUAL);
    if (a.kind != b.kind)
        refuse_token(lexer, a.start, INVALID_REQUEST, "A %s cannot be compared with a %s.",
                     names_of_kind(scope, a.kind)->kind, names_of_kind(scope, b.kind)->kind);
    return emit(parser, opcode, a.index, b.index, a.index);
}

static struct operand parse_from(struct parser *parser, int lowest) {
    struct lexer *lexer = &parser->lexer;
    struct operand left = parse_prefixed(parser, lowest);
    for (bool compared = false;;) {
        int i = 0;
        while (i < COUNT_OF(operators) && !token_is(lexer, operators[i].symbol))
            i++;
        if (i == COUNT_OF(operators) || operators[i].precedence < lowest)
            return left;
        if (compared && operators[i].precedence == COMPARISON)
            refuse_token(lexer, lexer->token.start, INVALID_REQUEST,
                         "Comparisons cannot be chained. Write a < b and b < c.");
        compared = operators[i].precedence == COMPARISON;
        take_token(lexer);
        struct operand right = parse_from(parser, operators[i].precedence + 1);
        left = (struct operand){.index = combine(parser, operators[i].opcode, left, right),
                                .start = left.start};
    }
}

static struct operand parse_whole(struct scope *scope, struct value place, bool must_be_number) {
    if (json_is_number(place.json))
        return (struct operand){
            .index = add_number(&scope->builder,
                                read_real_or(place, -MAX_FORMULA_NUMBER, MAX_FORMULA_NUMBER, 0))};
    if (!json_is_string(place.json))
        refuse_at(place, INVALID_REQUEST, "A formula is a string, or a plain number.");
    struct parser parser = {scope, lexer_open(place), 0};
    struct operand result = parse_from(&parser, OR);
    if (parser.lexer.token.kind != TOKEN_END)
        refuse_unexpected(&parser.lexer,
                          token_is(&parser.lexer, "if")
                              ? "an operator. For a choice, write if(test, then, else)"
                              : "an operator, or the end of the formula");
    if (must_be_number)
        as_number(&parser.lexer, result);
    return result;
}

int parse_formula(struct scope *scope, struct value place) {
    return parse_whole(scope, place, true).index;
}

struct operand parse_definition(struct scope *scope, struct definition *definition) {
    if (definition->state == READ) {
        count_operations(scope, definition->size);
        return definition->value;
    }
    int before = scope->size;
    definition->state = BEING_READ;
    definition->value = parse_whole(scope, definition->place, false);
    definition->state = READ;
    definition->used = true;
    definition->size = scope->size - before;
    return definition->value;
}
