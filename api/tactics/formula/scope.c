#include "api/tactics/formula/scope.h"

#include "core/tactics/fight/base.h"

const char *const formula_names[FORMULAS] = {"rounds", "strikes", "priority",    "hit",
                                             "crit",   "damage",  "crit_damage", "drain",
                                             "chance", "regain",  "move",        "recover"};

const struct name_set *names_of_kind(const struct scope *scope, enum value_kind kind) {
    const struct ruleset *ruleset = scope->ruleset;
    return kind == A_UNIT_TYPE     ? &ruleset->unit_types
           : kind == A_WEAPON_TYPE ? &ruleset->weapon_types
                                   : &ruleset->terrains;
}

int as_number(const struct lexer *lexer, struct operand operand) {
    if (operand.kind != A_NUMBER)
        refuse_token(lexer, operand.start, INVALID_REQUEST,
                     "This is a name, not a number. It can be compared with == or !=, or index a "
                     "table.");
    return operand.index;
}

static int known_index(const struct lexer *lexer, const char *at, const struct name_set *set,
                       const char *name) {
    int index = find_name(set, name);
    if (index < 0)
        refuse_token(lexer, at, INVALID_REQUEST, "%s",
                     unknown_name(&lexer->place.call->work, set, name));
    return index;
}

struct operand as_name(struct scope *scope, const struct lexer *lexer, struct operand operand,
                       enum value_kind kind) {
    if (operand.kind == A_NUMBER)
        refuse_token(lexer, operand.start, INVALID_REQUEST,
                     "This is a number, where a name such as other.type or 'forest' belongs.");
    if (operand.kind != A_QUOTED_NAME)
        return operand;
    if (kind == A_QUOTED_NAME)
        for (kind = A_TERRAIN;
             kind > A_UNIT_TYPE && find_name(names_of_kind(scope, kind), operand.name) < 0;)
            kind--;
    int index = known_index(lexer, operand.start, names_of_kind(scope, kind), operand.name);
    return (struct operand){kind, add_number(&scope->builder, index), NULL, operand.start};
}

// Refuses a word unless the formula is in a range of them.
static void allow_in(const struct scope *scope, const struct lexer *lexer, const char *at,
                     enum formula first, enum formula last, const char *word) {
    if (scope->formula == FORMULAS || (scope->formula >= first && scope->formula <= last))
        return;
    const char *name = formula_names[scope->formula];
    if (lexer->place.json == scope->place.json)
        refuse_token(lexer, at, INVALID_REQUEST, "%s has no value in the formula \"%s\".", word,
                     name);
    refuse_at(scope->place, INVALID_REQUEST,
              "%s has no value in the formula \"%s\", which reads it through the definition "
              "\"%s\", at column %d of that.",
              word, name, lexer->place.key, (int)(at - lexer->text) + 1);
}

int parse_whose(const struct scope *scope, struct lexer *lexer) {
    const char *at = lexer->token.start;
    if (take_if(lexer, "self"))
        return 0;
    if (!take_if(lexer, "other"))
        refuse_unexpected(lexer, "self or other");
    allow_in(scope, lexer, at, FORMULA_ROUNDS, FORMULA_CHANCE, "other");
    return 1;
}

static noreturn void refuse_field(const struct scope *scope, const struct lexer *lexer,
                                  const char *at, const struct formula_field *fields,
                                  const char *name) {
    struct work *work = &lexer->place.call->work;
    struct name_set known = {.kind = fields == weapon_fields ? "stat of a weapon" : "stat"};
    for (int i = 0; i < scope->ruleset->stats.count; i++)
        add_name(work, &known, scope->ruleset->stats.names[i]);
    if (fields == unit_fields)
        add_name(work, &known, "weapon");
    for (; fields->name; fields++)
        add_name(work, &known, fields->name);
    refuse_token(lexer, at, INVALID_REQUEST, "%s", unknown_name(work, &known, name));
}

static struct operand parse_field(struct scope *scope, struct lexer *lexer) {
    struct builder *builder = &scope->builder;
    int whose = parse_whose(scope, lexer);
    expect_symbol(lexer, ".");
    bool of_weapon = take_if(lexer, "weapon");
    if (of_weapon)
        expect_symbol(lexer, ".");
    if (lexer->token.kind != TOKEN_WORD)
        refuse_unexpected(lexer, "the name of a stat");
    struct token token = take_token(lexer);
    const char *name = token_text(lexer, token);
    const struct formula_field *fields = of_weapon ? weapon_fields : unit_fields;
    const struct formula_field *field = find_field(fields, name);
    if (field && field->source == SOURCES) {
        if (field->offset == OWN_LANDED)
            allow_in(scope, lexer, token.start, FORMULA_ROUNDS, FORMULA_CHANCE, "landed");
        return (struct operand){.index =
                                    add_input(builder, OP_VARIABLE, field->offset + whose, 0, 0)};
    }
    if (field)
        return (struct operand){
            field->kind,
            .index = add_input(builder, OP_READ, field->source + whose, field->offset, 0)};
    int stat = find_name(&scope->ruleset->stats, name);
    if (stat < 0)
        refuse_field(scope, lexer, token.start, fields, name);
    stat += of_weapon ? 0 : FIRST_OWN_STAT;
    int source = of_weapon ? SOURCE_WEAPON_STATS : SOURCE_UNIT_STATS;
    return (struct operand){
        .index = add_input(builder, OP_READ, source + whose, stat * (int)sizeof(int), 0)};
}

void parse_tag(const struct scope *scope, struct lexer *lexer, uint64_t *tags, uint32_t *statuses) {
    if (lexer->token.kind != TOKEN_QUOTED)
        refuse_unexpected(lexer, "a tag in quotes, such as 'dragon'");
    struct token token = take_token(lexer);
    add_tag_or_status(scope->ruleset, token_text(lexer, token), tags, statuses);
    if (*tags || *statuses)
        return;
    struct name_set both = {.kind = "tag"};
    add_names(&lexer->place.call->work, &both, &scope->ruleset->tags);
    add_names(&lexer->place.call->work, &both, &scope->ruleset->statuses);
    known_index(lexer, token.start, &both, token_text(lexer, token));
}

static int parse_has(struct scope *scope, struct lexer *lexer) {
    expect_symbol(lexer, "(");
    int whose = parse_whose(scope, lexer);
    bool of_weapon = take_if(lexer, ".");
    if (of_weapon)
        expect_symbol(lexer, "weapon");
    expect_symbol(lexer, ",");
    uint64_t tags = 0;
    uint32_t statuses = 0;
    parse_tag(scope, lexer, &tags, &statuses);
    expect_symbol(lexer, ")");
    if (statuses && of_weapon)
        return add_number(&scope->builder, 0);
    scope->statuses |= statuses;
    int source = statuses ? SOURCE_FACTS : of_weapon ? SOURCE_WEAPON : SOURCE_UNIT;
    size_t offset = statuses    ? offsetof(struct fight_facts, statuses)
                    : of_weapon ? offsetof(struct weapon, tags)
                                : offsetof(struct unit_definition, tags);
    return add_input(&scope->builder, OP_HAS, source + whose, (int)offset,
                     first_bit(tags | statuses));
}

bool parse_input(struct scope *scope, struct lexer *lexer, struct operand *result) {
    static const struct {
        const char *word;
        enum formula first, last;
        enum opcode opcode;
        int a, b;
    } words[] = {
        {"roll", FORMULA_DAMAGE, FORMULA_DRAIN, OP_VARIABLE, ROLL, 0},
        {"dealt", FORMULA_DRAIN, FORMULA_DRAIN, OP_VARIABLE, DEALT, 0},
        {"attacking", FORMULA_ROUNDS, FORMULA_CHANCE, OP_READ, SOURCE_FACTS,
         offsetof(struct fight_facts, attacking)},
        {"distance", FORMULA_ROUNDS, FORMULA_CHANCE, OP_READ, SOURCE_FACTS,
         offsetof(struct fight_facts, distance)},
        {"round", FORMULA_ROUNDS, FORMULA_RECOVER, OP_READ, SOURCE_FACTS,
         offsetof(struct fight_facts, round)},
    };
    const char *at = lexer->token.start;
    *result = (struct operand){.index = -1};
    if (token_is(lexer, "self") || token_is(lexer, "other"))
        *result = parse_field(scope, lexer);
    else if (take_if(lexer, "has"))
        result->index = parse_has(scope, lexer);
    else if (take_if(lexer, "base"))
        result->index = scope->base;
    for (int i = 0; result->index < 0 && i < COUNT_OF(words); i++) {
        if (!token_calls(lexer, "round") && take_if(lexer, words[i].word)) {
            allow_in(scope, lexer, at, words[i].first, words[i].last, words[i].word);
            result->index = add_input(&scope->builder, words[i].opcode, words[i].a, words[i].b, 0);
        }
    }
    result->start = at;
    return result->index >= 0;
}
