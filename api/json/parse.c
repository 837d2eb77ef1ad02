#include "api/json/parse.h"

#include "api/text/lines.h"

// jansson says what it expected. For the usual slips, this says what was found instead.
static const char *cause_of(struct text text, const json_error_t *error) {
    if (json_error_code(error) == json_error_invalid_utf8 || memchr(text.bytes, 0, text.length))
        return "the text is not UTF-8. If it is UTF-16, in another encoding or compressed with "
               "gzip, save it as plain UTF-8";
    if (json_error_code(error) == json_error_stack_overflow)
        return "arrays and objects are nested past the limit of 2048 deep";
    size_t end = (size_t)error->position; // just past the token at fault
    if (end == 0 || end > text.length ||
        json_error_code(error) == json_error_premature_end_of_input)
        return error->text;
    char last = text.bytes[end - 1];
    struct text before = trim_blanks((struct text){text.bytes, end - 1}, 0);
    if (end >= 2 && text.bytes[end - 2] == '\\') // a bad escape, within a string
        return error->text;
    if (last == '/' || last == '#')
        return "JSON has no comments";
    if (last == '\'')
        return "strings take double quotes, not single ones";
    if ((last == ']' || last == '}') && before.length > 0 && before.bytes[before.length - 1] == ',')
        return "a trailing comma; JSON allows none after the last item";
    return error->text;
}

json_t *parse_json(struct call *call, struct text text) {
    text = without_bom(text);
    if (skip_blanks(text, 0).length == 0)
        refuse(call, MALFORMED_JSON, "The body is empty (line 1, column 0). Send a JSON object.");
    size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_ALLOW_NUL;
    json_error_t error;
    struct arena_mark mark = work_mark(&call->work);
    json_t *json = json_loadb(text.bytes, text.length, flags, &error);
    // An integer past 64 bits is still JSON. Read as a real, it is refused by its field's range.
    if (!json && json_error_code(&error) == json_error_numeric_overflow) {
        work_release(&call->work, mark);
        json = json_loadb(text.bytes, text.length, flags | JSON_DECODE_INT_AS_REAL, &error);
    }
    if (json)
        return json;
    if (json_error_code(&error) == json_error_numeric_overflow)
        refuse(call, LIMIT_EXCEEDED, "The number at line %d, column %d is past the limit of 1e308.",
               error.line, error.column);
    refuse(call, MALFORMED_JSON, "Not valid JSON at line %d, column %d: %s.", error.line,
           error.column, cause_of(text, &error));
}
