// Each known value is cut out of the text, and a short string stands in for it while jansson parses
// the rest. The search does not know JSON, so the cut counts only if every stand-in then turns up
// as the `rules` or `catalog` of a body. Otherwise the whole text is parsed as usual.
#include "api/kept.h"

#include "api/json/memory.h"
#include "api/json/parse.h"
#include "api/tactics/rules/read.h"

enum { MOST_BYTES = 4 << 20 }; // of memory, for each field
enum { MISSES_TO_KEEP = 8 };   // so that games that are seen once do not push the others out
enum { MOST_BRACKETS = 2000 }; // so that no value can pass jansson's depth limit once it is nested

enum key { RULES, CATALOG, NO_KEY };
static const char *const key_names[] = {"rules", "catalog"};

// JSON has one way to write U+0001. A stand-in is that character and the digit of its field.
#define MARK "\\u0001"
static const char stand_in[] = "\"" MARK "0\"";
enum { STAND_IN_BYTES = sizeof stand_in - 1 };

// The rest of the text from the first such byte; empty if there is none.
static struct text skip_to(struct text text, char byte) {
    const char *found = text.length > 0 ? memchr(text.bytes, byte, text.length) : NULL;
    return found ? text_after(text, (size_t)(found - text.bytes)) : (struct text){0};
}

static bool starts_with(struct text text, struct text start) {
    return start.length <= text.length && memcmp(text.bytes, start.bytes, start.length) == 0;
}

static bool has_mark(struct text text) {
    for (; (text = skip_to(text, '\\')).length > 0; text = text_after(text, 1))
        if (starts_with(text, (struct text){MARK, strlen(MARK)}))
            return true;
    return false;
}

// The key that ends the text from `start` to `end`, with its colon.
static enum key key_before(const char *start, const char *end) {
    while (end > start && ((unsigned char)end[-1] <= ' ' || end[-1] == ':' || end[-1] == '"'))
        end--;
    for (enum key key = 0; key < NO_KEY; key++) {
        size_t length = strlen(key_names[key]);
        if ((size_t)(end - start) > length && *(end - length - 1) == '"' &&
            memcmp(end - length, key_names[key], length) == 0)
            return key;
    }
    return NO_KEY;
}

struct keeping {
    struct call call;
    enum key key;
    struct text text; // from the value to the end of the request, and then the value alone
    struct kept_value value;
};

static void read_value(void *context) {
    struct keeping *keeping = context;
    json_error_t error;
    json_t *json =
        json_loadb(keeping->text.bytes, keeping->text.length,
                   JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DISABLE_EOF_CHECK, &error);
    size_t length = json ? (size_t)error.position : 0;
    int brackets = 0;
    for (size_t i = 0; i < length; i++)
        brackets += keeping->text.bytes[i] == '{' || keeping->text.bytes[i] == '[';
    if (length < STAND_IN_BYTES || brackets > MOST_BRACKETS)
        return;
    char *bytes = NEW_ARRAY(&keeping->call.work, char, length);
    keeping->text = (struct text){memcpy(bytes, keeping->text.bytes, length), length};
    if (keeping->key == RULES)
        keeping->value.ruleset = read_rules(root_value(&keeping->call, json));
    keeping->value.json = json;
}

// Reads the value that starts `rest` into memory of its own, in place of the oldest field. Keeps
// nothing if the value has a fault, or if the call is using that field.
static void keep(struct call *call, enum key key, struct text rest) {
    struct kept *kept = call->request->kept;
    unsigned place = kept->next++ % KEPT_FIELDS;
    if (call->kept[place].json)
        return;
    size_t room = call->work.arena.cap - call->work.arena.held;
    struct problem problem;
    struct keeping keeping = {{work_create(room < MOST_BYTES ? room : MOST_BYTES),
                               .problem = &problem, .request = call->request},
                              .key = key,
                              .text = rest};
    json_use_work(&keeping.call.work);
    work_run(&keeping.call.work, read_value, &keeping);
    json_use_work(&call->work);
    work_destroy(keeping.value.json ? &kept->fields[place].work : &keeping.call.work);
    if (keeping.value.json)
        kept->fields[place] = (struct kept_field){keeping.call.work, keeping.text, keeping.value};
    work_poll(&call->work);
}

// The field whose text starts `rest`, or -1. The call now uses that field, and pays for its memory.
static int recall(struct call *call, struct text rest) {
    for (int i = 0; i < KEPT_FIELDS; i++) {
        const struct kept_field *field = &call->request->kept->fields[i];
        work_spend(&call->work, (int64_t)field->text.length / 64);
        if (field->text.length > 0 && starts_with(rest, field->text) &&
            (call->kept[i].json || arena_charge(&call->work.arena, field->work.arena.held))) {
            call->kept[i] = field->value;
            return i;
        }
    }
    return -1;
}

static int recall_or_keep(struct call *call, enum key key, struct text rest) {
    int field = recall(call, rest);
    if (field >= 0 || call->request->kept->misses++ % MISSES_TO_KEEP != 0)
        return field;
    keep(call, key, rest);
    return recall(call, rest);
}

// Replaces the text by a copy with stand-ins, if any value is known. Gives the number of stand-ins.
static int cut_known_values(struct call *call, struct text *text) {
    struct text uncopied = *text;
    char *copy = NULL;
    size_t length = 0;
    int count = 0;
    for (struct text rest = *text, value; (value = skip_to(rest, '{')).length > 0;) {
        enum key key = key_before(rest.bytes, value.bytes);
        int field = key == NO_KEY ? -1 : recall_or_keep(call, key, value);
        work_spend(&call->work, 8);
        rest = text_after(value, field < 0 ? 1 : call->request->kept->fields[field].text.length);
        if (field < 0)
            continue;
        size_t before = uncopied.length - value.length;
        copy = copy ? copy : NEW_ARRAY(&call->work, char, text->length);
        memcpy(copy + length, uncopied.bytes, before);
        memcpy(copy + length + before, stand_in, STAND_IN_BYTES);
        length += before + STAND_IN_BYTES;
        copy[length - 2] = (char)('0' + field);
        uncopied = rest;
        count++;
    }
    if (copy) {
        memcpy(copy + length, uncopied.bytes, uncopied.length);
        *text = (struct text){copy, length + uncopied.length};
    }
    return count;
}

// Puts the kept values in place of a body's stand-ins, and gives their number.
static int restore_body(const struct call *call, json_t *body) {
    int count = 0;
    for (enum key key = 0; key < NO_KEY; key++) {
        const char *found = json_string_value(json_object_get(body, key_names[key]));
        if (found && found[0] == '\1') {
            json_object_set_nocheck(body, key_names[key], call->kept[found[1] - '0'].json);
            count++;
        }
    }
    return count;
}

// A line has its body under "body", and so has each item of a batch.
static int restore_all(const struct call *call, json_t *root) {
    json_t *body = json_object_get(root, "body") ? json_object_get(root, "body") : root;
    const json_t *items = json_object_get(body, "requests");
    int count = restore_body(call, body);
    for (size_t i = 0; i < json_array_size(items); i++)
        count += restore_body(call, json_object_get(json_array_get(items, i), "body"));
    return count;
}

json_t *parse_with_kept(struct call *call) {
    struct text whole = call->request->body;
    struct text text = without_bom(whole);
    struct arena_mark mark = work_mark(&call->work);
    int count = call->request->kept && !has_mark(text) ? cut_known_values(call, &text) : 0;
    if (count == 0)
        return parse_json(call, whole);
    json_t *json =
        json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL);
    if (restore_all(call, json) == count)
        return json;
    work_release(&call->work, mark);
    return parse_json(call, whole);
}

void kept_destroy(struct kept *kept) {
    for (int i = 0; i < KEPT_FIELDS; i++)
        work_destroy(&kept->fields[i].work);
}
