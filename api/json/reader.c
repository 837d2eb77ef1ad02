#include "api/json/reader.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "api/text/spelling.h"

static json_t *unless_null(json_t *json) {
    return json_is_null(json) ? NULL : json;
}

struct value root_value(struct call *call, json_t *json) {
    return (struct value){.call = call, .json = unless_null(json)};
}

// Appends the value's JSON Pointer, cut short if a key is absurdly long, and gives the new length.
static size_t put_pointer(const struct value *value, char *pointer) {
    enum { ROOM = PROBLEM_TEXT_BYTES - 16 };
    size_t length = value->parent ? put_pointer(value->parent, pointer) : 0;
    if (value->parent && length < ROOM) {
        pointer[length++] = '/';
        if (!value->key)
            length += (size_t)snprintf(pointer + length, 12, "%d", value->index);
        for (const char *next = value->key; next && *next && length < ROOM; next++) {
            bool special = *next == '~' || *next == '/';
            pointer[length++] = (char)(special ? '~' : *next);
            if (special)
                pointer[length++] = *next == '~' ? '0' : '1';
        }
    }
    pointer[length] = '\0';
    return length;
}

void refuse_at(struct value value, enum problem_code code, const char *format, ...) {
    struct problem *problem = value.call->problem;
    problem->code = code;
    problem->has_pointer = true;
    put_pointer(&value, problem->pointer);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    work_abort(&value.call->work, WORK_REFUSED);
}

// How a message names the value.
static const char *label(struct value value) {
    enum { ROOM = 128 };
    char *text = NEW_ARRAY(&value.call->work, char, ROOM);
    if (value.key)
        (void)snprintf(text, ROOM, "\"%.64s\"", value.key);
    else if (value.parent)
        (void)snprintf(text, ROOM, "Item %d of \"%.64s\"", value.index,
                       value.parent->key ? value.parent->key : "the row");
    else
        return "The body";
    return text;
}

static noreturn void refuse_type(struct value value, const char *wanted) {
    static const char *const kinds[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "an array", [JSON_STRING] = "a string",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number",  [JSON_TRUE] = "true",
        [JSON_FALSE] = "false"};
    if (value.key)
        require(value);
    refuse_at(value, INVALID_REQUEST, "%s must be %s, not %s.", label(value), wanted,
              value.json ? kinds[json_typeof(value.json)] : "null");
}

static bool is_known(const struct object *object, const char *key) {
    for (int i = 0; i < object->known_count; i++)
        if (strcmp(object->known[i], key) == 0)
            return true;
    return false;
}

static noreturn void refuse_unknown(const struct object *object, const char *key,
                                    const char *meant) {
    struct value value = member(&object->value, key);
    if (meant)
        refuse_at(value, INVALID_REQUEST, "Unknown field \"%.64s\". Did you mean \"%s\"?", key,
                  meant);
    refuse_at(value, INVALID_REQUEST, "Unknown field \"%.64s\".", key);
}

// The fields still to be read are not known yet, so only an unmistakable slip counts: "y" is no
// misspelling of "x", nor "unit" of "units".
static bool is_slip_for(const char *given, const char *name) {
    int distance = spelling_distance(given, name);
    return distance == 0 ||
           (distance == 1 && strlen(name) > 2 && strncmp(given, name, strlen(given)) != 0);
}

void require(struct value value) {
    if (value.json)
        return;
    if (value.owner) {
        const char *key;
        json_t *json;
        json_object_foreach (value.owner->value.json, key, json)
            if (!is_known(value.owner, key) && is_slip_for(key, value.key))
                refuse_unknown(value.owner, key, value.key);
    }
    refuse_at(value, INVALID_REQUEST, "%s is required.", label(value));
}

struct object open_optional_object(struct value value) {
    if (value.json && !json_is_object(value.json))
        refuse_type(value, "an object");
    struct object object;
    object.value = value;
    object.known_count = 0;
    object.base = NULL;
    object.unread = json_object_size(value.json);
    return object;
}

struct object open_object(struct value value) {
    if (!value.json)
        refuse_type(value, "an object");
    return open_optional_object(value);
}

struct value field(struct object *object, const char *key) {
    json_t *json = object->unread > 0 ? json_object_get(object->value.json, key) : NULL;
    ASSERT(object->known_count < MOST_FIELDS);
    object->known[object->known_count++] = key;
    object->unread -= json != NULL;
    if (object->base) {
        struct value inherited = field(object->base, key);
        if (inherited.json && !unless_null(json))
            return inherited;
    }
    return (struct value){object->value.call, unless_null(json), &object->value, object, key, 0};
}

void close_object(const struct object *object) {
    if (object->base)
        close_object(object->base);
    if (object->unread == 0)
        return;
    const char *key;
    json_t *json;
    json_object_foreach (object->value.json, key, json)
        if (!is_known(object, key))
            refuse_unknown(object, key, nearest_name(key, object->known, object->known_count));
}

struct value member(const struct value *object, const char *key) {
    return (struct value){
        object->call, unless_null(json_object_get(object->json, key)), object, NULL, key, 0};
}

struct members members_of(const struct value *object) {
    open_optional_object(*object);
    return (struct members){{.call = object->call, .parent = object},
                            json_object_iter(object->json)};
}

bool next_member(struct members *all) {
    for (all->value.json = NULL; all->next && !all->value.json;) {
        all->value.key = json_object_iter_key(all->next);
        all->value.json = unless_null(json_object_iter_value(all->next));
        all->next = json_object_iter_next(all->value.parent->json, all->next);
        work_spend(&all->value.call->work, 8);
    }
    return all->value.json != NULL;
}

void refuse_given_twice(struct value member) {
    refuse_at(member, INVALID_REQUEST, "\"%.256s\" is given twice: names match in any letter case.",
              member.key);
}

int read_array(struct value value, int fewest, int most) {
    if (!json_is_array(value.json))
        refuse_type(value, "an array");
    size_t count = json_array_size(value.json);
    if (count < (size_t)fewest)
        refuse_at(value, INVALID_REQUEST, "%s needs at least %d item%s.", label(value), fewest,
                  fewest == 1 ? "" : "s");
    if (count > (size_t)most)
        refuse_at(value, LIMIT_EXCEEDED, "%s has %zu items; the limit is %d.", label(value), count,
                  most);
    return (int)count;
}

struct value item(const struct value *array, int index) {
    json_t *json = unless_null(json_array_get(array->json, (size_t)index));
    return (struct value){array->call, json, array, NULL, NULL, index};
}

// Every range lies within 2^53, so a double compares with its ends exactly.
int64_t read_int64(struct value value, int64_t low, int64_t high) {
    if (!json_is_number(value.json))
        refuse_type(value, "a whole number");
    double number = json_number_value(value.json);
    if (json_is_real(value.json) && number != floor(number))
        refuse_at(value, INVALID_REQUEST, "%s must be a whole number, not %.15g.", label(value),
                  number);
    if (number < (double)low)
        refuse_at(value, INVALID_REQUEST, "%s must be at least %" PRId64 ", not %.16g.",
                  label(value), low, number);
    if (number > (double)high)
        refuse_at(value, LIMIT_EXCEEDED, "%s is %.16g; the limit is %" PRId64 ".", label(value),
                  number, high);
    return (int64_t)number;
}

int read_int(struct value value, int low, int high) {
    return (int)read_int64(value, low, high);
}

int read_int_or(struct value value, int low, int high, int fallback) {
    return value.json ? read_int(value, low, high) : fallback;
}

double read_real_or(struct value value, double low, double high, double fallback) {
    if (!value.json)
        return fallback;
    if (!json_is_number(value.json))
        refuse_type(value, "a number");
    double number = json_number_value(value.json);
    if (number < low || number > high)
        refuse_at(value, number < low ? INVALID_REQUEST : LIMIT_EXCEEDED,
                  "%s is %.15g; it must be from %.15g to %.15g.", label(value), number, low, high);
    return number;
}

bool read_bool_or(struct value value, bool fallback) {
    if (value.json && !json_is_boolean(value.json))
        refuse_type(value, "true or false");
    return value.json ? json_is_true(value.json) : fallback;
}

const char *read_string(struct value value) {
    if (!json_is_string(value.json))
        refuse_type(value, "a string");
    const char *text = json_string_value(value.json);
    size_t length = json_string_length(value.json);
    if (length > MAX_TEXT_BYTES)
        refuse_at(value, LIMIT_EXCEEDED, "%s is %zu bytes long; the limit is %d.", label(value),
                  length, MAX_TEXT_BYTES);
    if (strlen(text) != length)
        refuse_at(value, INVALID_REQUEST, "%s must not contain U+0000.", label(value));
    return text;
}

const char *read_name(struct value value) {
    enum { ROOM = 24 };
    if (json_is_string(value.json))
        return read_string(value);
    if (!json_is_number(value.json))
        refuse_type(value, "a string or a whole number");
    char *digits = NEW_ARRAY(&value.call->work, char, ROOM);
    (void)snprintf(digits, ROOM, "%" PRId64,
                   read_int64(value, -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER));
    return digits;
}

int read_choice(struct value value, const char *const *names, int count) {
    const char *given = read_string(value);
    for (int i = 0; i < count; i++)
        if (strcasecmp(given, names[i]) == 0)
            return i;
    char list[PROBLEM_TEXT_BYTES / 2] = "";
    for (int i = 0; i < count; i++) {
        size_t length = strlen(list);
        (void)snprintf(list + length, sizeof list - length, "%s\"%s\"", i ? ", " : "", names[i]);
    }
    const char *meant = nearest_name(given, names, count);
    refuse_at(value, INVALID_REQUEST, "%s cannot be \"%.64s\". %s%s%sIt is one of %s.",
              label(value), given, meant ? "Did you mean \"" : "", meant ? meant : "",
              meant ? "\"? " : "", list);
}

int read_choice_or(struct value value, const char *const *names, int count, int fallback) {
    return value.json ? read_choice(value, names, count) : fallback;
}

struct cell read_position(struct object *object, const struct grid *grid) {
    int64_t x = read_int64(field(object, "x"), -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
    int64_t y = read_int64(field(object, "y"), -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
    bool x_fits = x >= 0 && x < grid->width;
    if (!x_fits || y < 0 || y >= grid->height)
        refuse_at(member(&object->value, x_fits ? "y" : "x"), INVALID_REQUEST,
                  "The cell x %" PRId64 ", y %" PRId64
                  " is off the grid, where x runs from 0 to %d and y from 0 to %d.",
                  x, y, grid->width - 1, grid->height - 1);
    return (struct cell){(int)x, (int)y};
}

struct cell read_cell(struct value value, const struct grid *grid) {
    // What replies put beside x and y, so that a cell can be sent back as it came.
    static const char *const companions[] = {"cost",      "kills",
                                             "blocks",    "steps",
                                             "enemies",   "path",
                                             "escape",    "ticks",
                                             "tick",      "trapped",
                                             "walk",      "foes",
                                             "attackers", "death_probability",
                                             "at_least",  "exact",
                                             "unit",      "target",
                                             "weapon",    "item",
                                             "score",     "terms",
                                             "combat",    "odds",
                                             "danger",    "round",
                                             "strikes",   "unit_hp",
                                             "target_hp", "count",
                                             "layer",     "name",
                                             "class",     "properties",
                                             "aim",       "kill_probability"};
    struct object object = open_object(value);
    struct cell cell = read_position(&object, grid);
    for (int i = 0; object.unread > 0 && i < COUNT_OF(companions); i++)
        field(&object, companions[i]);
    close_object(&object);
    return cell;
}
