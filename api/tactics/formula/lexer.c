#include "api/tactics/formula/lexer.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

static int characters(const char *start, const char *end) {
    int count = 0;
    for (; start < end; start++)
        count += (*start & 0xc0) != 0x80;
    return count;
}

void refuse_token(const struct lexer *lexer, const char *at, enum problem_code code,
                  const char *format, ...) {
    char message[PROBLEM_TEXT_BYTES * 7 / 8];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    int column = characters(lexer->text, at) + 1;
    lexer->place.call->problem->column = column;
    if (!*at)
        refuse_at(lexer->place, code, "At column %d, the end of the formula: %s", column, message);
    refuse_at(lexer->place, code, "At column %d, \"%.24s%s\": %s", column, at,
              strlen(at) > 24 ? "..." : "", message);
}

void refuse_unexpected(const struct lexer *lexer, const char *wanted) {
    refuse_token(lexer, lexer->token.start, INVALID_REQUEST, "Expected %s.", wanted);
}

static noreturn void refuse_character(const struct lexer *lexer, const char *at) {
    static const char *const meant[][2] = {{"&", "Write \"and\"."},
                                           {"|", "Write \"or\"."},
                                           {"!", "Write \"not\"."},
                                           {"=", "To compare, write \"==\"."},
                                           {"?", "Write if(test, then, else)."},
                                           {"^", "There are no powers: multiply."},
                                           {"**", "There are no powers: multiply."},
                                           {"×", "Write \"*\"."},
                                           {"−", "Write the plain minus sign, \"-\"."},
                                           {"÷", "Write \"/\"."},
                                           {"‘", "Put a name between plain single quotes."}};
    const char *hint = "It has no meaning in a formula.";
    for (int i = 0; i < COUNT_OF(meant); i++)
        hint = strncmp(at, meant[i][0], strlen(meant[i][0])) == 0 ? meant[i][1] : hint;
    refuse_token(lexer, at, INVALID_REQUEST, "Unexpected character. %s", hint);
}

static const char *skip_digits(const char *at) {
    return at + strspn(at, "0123456789");
}

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static struct token scan_number(const struct lexer *lexer, const char *at) {
    const char *end = skip_digits(at);
    end = *end == '.' ? skip_digits(end + 1) : end;
    if (is_word_byte(*end) || *end == '.')
        refuse_token(lexer, at, INVALID_REQUEST, "A number is digits, with at most one point.%s",
                     *end == 'd' ? " Give dice in \"dice\", and read their total as roll." : "");
    double number = strtod(at, NULL);
    if (number > MAX_FORMULA_NUMBER)
        refuse_token(lexer, at, LIMIT_EXCEEDED, "The limit for a number is %d.",
                     MAX_FORMULA_NUMBER);
    return (struct token){TOKEN_NUMBER, at, end, number};
}

static struct token scan(const struct lexer *lexer, const char *at) {
    at += strspn(at, " \t\r\n");
    const char *end = at;
    if (!*at)
        return (struct token){TOKEN_END, at, at, 0};
    if (isdigit((unsigned char)at[*at == '.']))
        return scan_number(lexer, at);
    if (is_word_byte(*at)) {
        while (is_word_byte(*end))
            end++;
        if (end - at > MAX_TEXT_BYTES)
            refuse_token(lexer, at, INVALID_REQUEST, "No name is this long.");
        return (struct token){TOKEN_WORD, at, end, 0};
    }
    if (*at == '\'' || *at == '"') {
        end = strchr(at + 1, *at);
        if (!end)
            refuse_token(lexer, at, INVALID_REQUEST, "This quote is never closed.");
        return (struct token){TOKEN_QUOTED, at, end + 1, 0};
    }
    if ((at[1] == '=' && strchr("=!<>", *at)) || (at[0] == '/' && at[1] == '/'))
        return (struct token){TOKEN_SYMBOL, at, at + 2, 0};
    if (!strchr("+-*/%<>()[],.", *at) || (at[0] == '*' && at[1] == '*'))
        refuse_character(lexer, at);
    return (struct token){TOKEN_SYMBOL, at, at + 1, 0};
}

struct lexer lexer_open(struct value place) {
    struct lexer lexer = {place, .text = json_string_value(place.json)};
    size_t length = json_string_length(place.json);
    if (strlen(lexer.text) != length)
        refuse_at(place, INVALID_REQUEST, "A formula must not contain U+0000.");
    if (characters(lexer.text, lexer.text + length) > MAX_FORMULA_LENGTH)
        refuse_at(place, LIMIT_EXCEEDED, "The formula is longer than the limit of %d characters.",
                  MAX_FORMULA_LENGTH);
    work_spend(&place.call->work, 8 * (int64_t)length);
    lexer.token = scan(&lexer, lexer.text);
    return lexer;
}

struct token take_token(struct lexer *lexer) {
    struct token token = lexer->token;
    lexer->token = scan(lexer, token.end);
    return token;
}

bool token_is(const struct lexer *lexer, const char *text) {
    size_t length = (size_t)(lexer->token.end - lexer->token.start);
    return length > 0 && (lexer->token.start[0] | 0x20) == (text[0] | 0x20) &&
           strncasecmp(lexer->token.start, text, length) == 0 && !text[length];
}

bool token_calls(const struct lexer *lexer, const char *word) {
    return token_is(lexer, word) && lexer->token.end[strspn(lexer->token.end, " \t\r\n")] == '(';
}

bool take_if(struct lexer *lexer, const char *text) {
    bool found = token_is(lexer, text);
    if (found)
        take_token(lexer);
    return found;
}

void expect_symbol(struct lexer *lexer, const char *symbol) {
    if (!take_if(lexer, symbol))
        refuse_token(lexer, lexer->token.start, INVALID_REQUEST, "Expected \"%s\".", symbol);
}

const char *token_text(const struct lexer *lexer, struct token token) {
    int quote = token.kind == TOKEN_QUOTED;
    size_t length = (size_t)(token.end - token.start - 2 * quote);
    char *text = NEW_ARRAY(&lexer->place.call->work, char, length + 1);
    text[length] = '\0';
    return memcpy(text, token.start + quote, length);
}
