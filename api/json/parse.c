#include "api/json/parse.h"

#include "api/text/lines.h"

// jansson's hooks are global and take no context: this is how they find the request.
static _Thread_local struct work *current_work;

// jansson can crash on a NULL from its allocator; an abort of the work jumps past it instead.
static void *allocate(size_t size) {
    if (!current_work)
        return malloc(size);
    work_spend(current_work, 32 + (int64_t)size / 8);
    return work_alloc(current_work, 1, size);
}

static void release(void *memory) {
    if (!current_work)
        free(memory);
}

__attribute__((constructor)) static void install_hooks(void) {
    json_set_alloc_funcs(allocate, release);
    json_object_seed(0);
}

void json_use_work(struct work *work) {
    current_work = work;
}

json_t *parse_json(struct call *call, struct text text) {
    text = without_bom(text);
    if (skip_blanks(text, false).length == 0)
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
           error.column, error.text);
}

// The length of the string that starts the text, quotes included.
static size_t string_length(struct text text) {
    size_t end = 1;
    while (end < text.length && text.bytes[end] != '"')
        end += text.bytes[end] == '\\' ? 2 : 1;
    return end < text.length ? end + 1 : text.length;
}

static int time_limit_in(struct text value, const struct limits *limits) {
    char number[64] = {0};
    if (value.length >= sizeof number)
        value.length = sizeof number - 1;
    char *end;
    double limit = strtod(memcpy(number, value.bytes, value.length), &end);
    if (end == number)
        return default_time_limit(limits);
    bool whole = *end != '\0'; // else the number may go on
    return whole && limit >= 1 && limit < limits->time_limit_ms ? (int)limit
                                                                : limits->time_limit_ms;
}

int peek_time_limit(struct text body, const struct limits *limits) {
    static const char key[] = "\"time_limit_ms\"";
    for (int depth = 0; body.length > 0;) {
        char first = body.bytes[0];
        depth += (first == '{' || first == '[') - (first == '}' || first == ']');
        struct text token = {body.bytes, first == '"' ? string_length(body) : 1};
        body = text_after(body, token.length);
        if (first != '"' || depth != 1)
            continue;
        body = skip_blanks(body, false);
        if (body.length == 0 || body.bytes[0] != ':')
            continue;
        if (memchr(token.bytes, '\\', token.length)) // an escaped key could be the one
            return limits->time_limit_ms;
        if (token.length == sizeof key - 1 && memcmp(token.bytes, key, token.length) == 0)
            return time_limit_in(skip_blanks(text_after(body, 1), false), limits);
    }
    return default_time_limit(limits);
}
