#include "api/import/file/element.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

// Room for any tile id, and far from overflow in any sum of positions.
static const double LARGEST_NUMBER = 1e10;

void refuse_in(struct element element, enum problem_code code, const char *format, ...) {
    char fault[PROBLEM_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    const struct document *document = element.document;
    if (document->path[0])
        refuse_at(document->value, code, "%s in \"%.200s\" %s", element.name, document->path,
                  fault);
    refuse_at(document->value, code, "%s %s", element.name, fault);
}

static noreturn void refuse_kind(struct element element, const char *key, const char *wanted) {
    refuse_in(element, INVALID_REQUEST, "needs %s for \"%.64s\".", wanted, key);
}

json_t *element_get(struct element element, const char *key) {
    work_spend(element_work(element), 16);
    json_t *json = json_object_get(element.json, key);
    return json_is_null(json) ? NULL : json;
}

struct element element_child(struct element element, const char *key) {
    element.json = element_get(element, key);
    if (element.json && !json_is_object(element.json))
        refuse_kind(element, key, "an object");
    return element;
}

int element_count(struct element element, const char *key) {
    json_t *list = element_get(element, key);
    if (list && !json_is_array(list))
        refuse_kind(element, key, "a list");
    return (int)json_array_size(list);
}

struct element element_item(struct element element, const char *key, int index) {
    element.json = json_array_get(element_get(element, key), (size_t)index);
    if (!json_is_object(element.json))
        refuse_kind(element, key, "a list of objects");
    return element;
}

const char *element_text(struct element element, const char *key, const char *fallback) {
    json_t *json = element_get(element, key);
    if (json && !json_is_string(json) && !json_is_number(json))
        refuse_kind(element, key, "text");
    const char *text = text_in(element_work(element), json);
    return text ? text : fallback;
}

bool element_flag(struct element element, const char *key, bool fallback) {
    json_t *json = typed_value(element_get(element, key));
    if (json && !json_is_boolean(json) && !json_is_number(json))
        refuse_kind(element, key, "true or false");
    return json ? json_is_true(json) || json_number_value(json) != 0 : fallback;
}

double element_number(struct element element, const char *key, double fallback) {
    json_t *json = typed_value(element_get(element, key));
    if (json && (!json_is_number(json) || fabs(json_number_value(json)) > LARGEST_NUMBER))
        refuse_kind(element, key, "a number of at most ten digits");
    return json ? json_number_value(json) : fallback;
}

double element_pair(struct element element, const char *key, int index) {
    const json_t *item = json_array_get(element_get(element, key), (size_t)index);
    if (!json_is_number(item) || fabs(json_number_value(item)) >= LARGEST_NUMBER / 10)
        refuse_kind(element, key, "two numbers of at most nine digits");
    return json_number_value(item);
}

int element_int(struct element element, const char *key, int low, int high) {
    double number = element_number(element, key, NAN);
    if (number != floor(number))
        refuse_kind(element, key, "a whole number");
    if (number < low)
        refuse_in(element, INVALID_REQUEST, "has \"%s\" %.0f; the least is %d.", key, number, low);
    if (number > high)
        refuse_in(element, LIMIT_EXCEEDED, "has \"%s\" %.0f; the limit is %d.", key, number, high);
    return (int)number;
}

int element_int_or(struct element element, const char *key, int low, int high, int fallback) {
    return element_get(element, key) ? element_int(element, key, low, high) : fallback;
}
