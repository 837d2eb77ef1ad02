// The first byte picks a format, and the rest is a grid as one string. If that can be read, the
// same grid must come from it as an array of rows, and from its values as an array of arrays.
#include "api/grid/read.h"

#include "api/text/lines.h"
#include "tests/fuzz/fuzz.h"

// A number stands for itself, and any other symbol for its last byte.
static int value_of(void *context, const char *symbol) {
    (void)context;
    size_t length = strlen(symbol);
    if (length > 3 || symbol[0] == '?' || strcmp(symbol, "\ufeff") == 0)
        return UNKNOWN_SYMBOL;
    return strspn(symbol, "0123456789") == length ? (int)strtol(symbol, NULL, 10)
                                                  : (unsigned char)symbol[length - 1];
}

static json_t *as_rows(struct text rest) {
    json_t *rows = json_array();
    for (struct text line; next_line(&rest, &line);)
        json_array_append_new(rows, json_stringn_nocheck(line.bytes, line.length));
    return rows;
}

static json_t *as_arrays(const struct grid *grid) {
    json_t *rows = json_array();
    for (int i = 0; i < grid_area(grid); i++) {
        if (i % grid->width == 0)
            json_array_append_new(rows, json_array());
        json_array_append_new(json_array_get(rows, (size_t)(i / grid->width)),
                              json_integer(grid->values[i]));
    }
    return rows;
}

struct trial {
    struct call call;
    bool readable;
};

static struct grid read_form(struct call *call, json_t *json) {
    char bits = call->request->body.bytes[0];
    struct grid_format format = {value_of,
                                 .hint = "",
                                 .most_side = 20,
                                 .most_cells = 100,
                                 .declared_punctuation = bits & 1 ? (unsigned)bits >> 3 : 0,
                                 .has_otherwise = bits & 2,
                                 .verbatim = bits & 4};
    struct value body = root_value(call, json_pack("{so}", "grid", json));
    return read_grid(member(&body, "grid"), &format);
}

static void read_every_form(void *context) {
    struct trial *trial = context;
    struct text text = text_after(trial->call.request->body, 1);
    struct grid grid = read_form(&trial->call, json_stringn_nocheck(text.bytes, text.length));
    trial->readable = true;
    json_t *forms[] = {as_rows(text), as_arrays(&grid)};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        struct grid other = read_form(&trial->call, forms[i]);
        CHECK(other.width == grid.width && other.height == grid.height);
        CHECK(memcmp(other.values, grid.values, (size_t)grid_area(&grid) * sizeof(uint16_t)) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    struct request request = fuzz_request(NULL, data, size);
    struct trial trial = {.readable = false};
    struct problem problem;
    call_begin(&trial.call, &request, &problem);
    bool finished = call_run(&trial.call, read_every_form, &trial);
    CHECK(finished == trial.readable);
    struct reply reply = call_end(&trial.call, finished);
    if (!finished)
        check_json_reply(reply);
    return 0;
}
