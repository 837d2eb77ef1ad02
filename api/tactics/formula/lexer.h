// The tokens of one formula's text.
#pragma once

#include "api/json/reader.h"

enum token_kind { TOKEN_END, TOKEN_NUMBER, TOKEN_WORD, TOKEN_QUOTED, TOKEN_SYMBOL };

struct token {
    enum token_kind kind;
    const char *start, *end; // in the text
    double number;
};

struct lexer {
    struct value place;
    const char *text;
    struct token token; // the one to come
};

// `place` holds a string.
struct lexer lexer_open(struct value place);

// Takes the token to come.
struct token take_token(struct lexer *lexer);

// Whether the token to come is this symbol or word, in any letter case; and takes it if so.
bool token_is(const struct lexer *lexer, const char *text);
bool take_if(struct lexer *lexer, const char *text);

// Whether the token to come is this word, with a bracket after it.
bool token_calls(const struct lexer *lexer, const char *word);

// Takes a symbol that must come next.
void expect_symbol(struct lexer *lexer, const char *symbol);

// A word, or what is between quotes.
const char *token_text(const struct lexer *lexer, struct token token);

// The message gets the column, and the text there.
PRINTF_LIKE(4, 5)
noreturn void refuse_token(const struct lexer *lexer, const char *at, enum problem_code code,
                           const char *format, ...);

// For the token to come, where something else should be.
noreturn void refuse_unexpected(const struct lexer *lexer, const char *wanted);
