#include "api/kept.h"

#include "api/json/memory.h"
#include "api/json/parse.h"
#include "api/routes.h"
#include "api/tactics/rules/read.h"
#include "api/text/lines.h"

enum { MOST_BYTES = 4 << 20 }; // of memory, for each field
enum { MISSES_TO_KEEP = 8 };   // so that games that are seen once do not push the others out

static const struct key {
    const char *name, *quoted;
} keys[] = {{"rules", "\"rules\""}, {"catalog", "\"catalog\""}};

// Stands in for a kept value while the rest of the body is parsed.
static const char stand_in[] = ":\"\\u0001\"";

// The rest of the text from where the words first stand; empty if they do not.
static struct text find(struct text text, const char *words) {
    size_t length = strlen(words);
    for (const char *next; text.length > 0 && (next = memchr(text.bytes, words[0], text.length));
         text = text_after(text, 1)) {
        text = text_after(text, (size_t)(next - text.bytes));
        if (text.length >= length && memcmp(text.bytes, words, length) == 0)
            return text;
    }
    return (struct text){0};
}

static const struct kept_field *recall(const struct kept *kept, struct text rest) {
    for (const struct kept_field *field = kept->fields; field < kept->fields + KEPT_FIELDS; field++)
        if (field->text.length > 0 && field->text.length <= rest.length &&
            memcmp(field->text.bytes, rest.bytes, field->text.length) == 0)
            return field;
    return NULL;
}

// The text with the field, which starts `rest`, cut down to its key and the stand-in.
static struct text cut_out(struct work *work, struct text text, struct text rest,
                           const struct key *key, const struct kept_field *field) {
    size_t before = text.length - rest.length + strlen(key->quoted);
    struct text after = text_after(rest, field->text.length);
    size_t length = before + strlen(stand_in) + after.length;
    char *bytes = NEW_ARRAY(work, char, length);
    memcpy(bytes, text.bytes, before);
    memcpy(bytes + before, stand_in, sizeof stand_in - 1);
    memcpy(bytes + length - after.length, after.bytes, after.length);
    return (struct text){bytes, length};
}

struct keeping {
    struct call call;
    const struct key *key;
    struct text rest;
    struct kept_field field;
};

static void read_field(void *context) {
    struct keeping *keeping = context;
    struct text value = find(keeping->rest, ":");
    value = text_after(value, value.length > 0);
    json_error_t error;
    json_t *json =
        json_loadb(value.bytes, value.length,
                   JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DISABLE_EOF_CHECK, &error);
    if (!json_is_object(json))
        return;
    size_t length = keeping->rest.length - value.length + (size_t)error.position;
    char *bytes = memcpy(NEW_ARRAY(&keeping->call.work, char, length), keeping->rest.bytes, length);
    keeping->field = (struct kept_field){
        .ruleset = keeping->key == keys ? read_rules(root_value(&keeping->call, json)) : NULL};
    keeping->field.text = (struct text){bytes, length};
    keeping->field.json = json;
}

// Reads the field again in memory of its own. One with a fault is not kept.
static void keep(struct call *call, const struct key *key, struct text rest) {
    struct kept *kept = call->request->kept;
    struct problem problem;
    struct keeping keeping = {
        {work_create(MOST_BYTES), .problem = &problem, .request = call->request},
        .key = key,
        .rest = rest};
    json_use_work(&keeping.call.work);
    work_run(&keeping.call.work, read_field, &keeping);
    json_use_work(&call->work);
    if (!keeping.field.json) {
        work_destroy(&keeping.call.work);
        return;
    }
    struct kept_field *field = &kept->fields[kept->next++ % KEPT_FIELDS];
    work_destroy(&field->work);
    *field = keeping.field;
    field->work = keeping.call.work;
}

// Whether this is a key whose value is an object.
static bool opens_object(struct text rest, const struct key *key) {
    if (rest.length == 0)
        return false;
    rest = skip_blanks(text_after(rest, strlen(key->quoted)), 0);
    if (rest.length == 0 || rest.bytes[0] != ':')
        return false;
    rest = skip_blanks(text_after(rest, 1), 0);
    return rest.length > 0 && rest.bytes[0] == '{';
}

// NULL unless each field was a member of the body itself, and the rest is sound.
static json_t *parse_around(struct text text, const struct kept_field *const fields[]) {
    json_t *json =
        json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL);
    for (int i = 0; i < COUNT_OF(keys) && json; i++) {
        if (!fields[i])
            continue;
        const char *found = json_string_value(json_object_get(json, keys[i].name));
        if (!found || found[0] != 1)
            return NULL;
        json_object_set_nocheck(json, keys[i].name, fields[i]->json);
    }
    return json;
}

json_t *parse_with_kept(struct call *call) {
    struct kept *kept = call->request->kept;
    struct text body = call->request->body;
    if (!kept || call->request->route->patience != BRIEF || find(body, "\\u0001").length > 0)
        return parse_json(call, body);
    const struct kept_field *fields[COUNT_OF(keys)] = {0};
    const struct key *missed = NULL;
    struct text text = body;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        struct text rest = find(text, keys[i].quoted);
        if (opens_object(rest, &keys[i]) && (fields[i] = recall(kept, rest)))
            text = cut_out(&call->work, text, rest, &keys[i], fields[i]);
        else if (!missed && opens_object(rest, &keys[i]))
            missed = &keys[i];
    }
    if (missed && kept->misses++ % MISSES_TO_KEEP == 0) {
        json_t *json = parse_json(call, body); // shares nothing, since a field may be pushed out
        keep(call, missed, find(body, missed->quoted));
        return json;
    }
    json_t *json = text.bytes == body.bytes ? NULL : parse_around(text, fields);
    if (!json)
        return parse_json(call, body);
    if (fields[0])
        call->kept_rules = (struct kept_rules){fields[0]->json, fields[0]->ruleset};
    return json;
}

void kept_destroy(struct kept *kept) {
    for (int i = 0; i < KEPT_FIELDS; i++)
        work_destroy(&kept->fields[i].work);
}
