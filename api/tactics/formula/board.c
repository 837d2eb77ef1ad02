#include "api/tactics/formula/board.h"

static int parse_radius(struct lexer *lexer) {
    expect_symbol(lexer, ",");
    struct token token = lexer->token;
    if (token.kind != TOKEN_NUMBER)
        refuse_unexpected(lexer, "a distance, as a plain number");
    if (token.number < 1 || token.number > MAX_READING_RADIUS || token.number != (int)token.number)
        refuse_token(lexer, token.start,
                     token.number > MAX_READING_RADIUS ? LIMIT_EXCEEDED : INVALID_REQUEST,
                     "A distance is a whole number from 1 to %d.", MAX_READING_RADIUS);
    return (int)take_token(lexer).number;
}

static int parse_own_stat(const struct scope *scope, struct lexer *lexer) {
    expect_symbol(lexer, ",");
    if (lexer->token.kind != TOKEN_QUOTED)
        refuse_unexpected(lexer, "one of the rules' own stats in quotes, such as 'leads'");
    struct token token = take_token(lexer);
    const char *name = token_text(lexer, token);
    int stat = find_name(&scope->ruleset->stats, name);
    if (stat < 0)
        refuse_token(lexer, token.start, INVALID_REQUEST, "%s",
                     unknown_name(&lexer->place.call->work, &scope->ruleset->stats, name));
    return FIRST_OWN_STAT + stat;
}

static int number_reading(struct scope *scope, const struct lexer *lexer, const char *at,
                          struct reading reading) {
    for (int i = 0; i < scope->reading_count; i++) {
        const struct reading *known = &scope->readings[i];
        if (known->kind == reading.kind && known->radius == reading.radius &&
            known->stat == reading.stat && known->tags == reading.tags &&
            known->statuses == reading.statuses)
            return i;
    }
    if (scope->reading_count == MOST_READINGS)
        refuse_token(lexer, at, LIMIT_EXCEEDED,
                     "The rules may read the board in %d different ways, and this is one more.",
                     MOST_READINGS);
    scope->readings[scope->reading_count] = reading;
    return scope->reading_count++;
}

int parse_reading(struct scope *scope, struct lexer *lexer) {
    static const char *const names[] = {[COUNT_FRIENDS] = "friends",
                                        [COUNT_FOES] = "foes",
                                        [AURA] = "aura",
                                        [FLANKS] = "flanks",
                                        [MOVED] = "moved"};
    struct reading reading = {0};
    while (!token_calls(lexer, names[reading.kind]))
        if (++reading.kind > MOVED)
            return -1;
    const char *at = take_token(lexer).start;
    expect_symbol(lexer, "(");
    int whose = parse_whose(scope, lexer);
    if (reading.kind == AURA)
        reading.stat = parse_own_stat(scope, lexer);
    if (reading.kind <= AURA)
        reading.radius = parse_radius(lexer);
    if (reading.kind < AURA && take_if(lexer, ","))
        parse_tag(scope, lexer, &reading.tags, &reading.statuses);
    expect_symbol(lexer, ")");
    return add_input(&scope->builder, OP_READ, SOURCE_READINGS + whose,
                     number_reading(scope, lexer, at, reading) * (int)sizeof(int), 0);
}
