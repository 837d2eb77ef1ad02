// Reads the parts of a parsed file. Unlike a request, a file may have fields that mean nothing
// here, and its numbers may be strings, as they are in XML. The first fault refuses the call.
#pragma once

#include "api/import/file/strings.h"
#include "api/json/reader.h"

struct document {
    struct value value; // where the request holds it
    const char *path;   // from the folder of the level's own file; "" for that file
};

// An object in a document.
struct element {
    const struct document *document;
    json_t *json;     // NULL if absent
    const char *name; // for messages, such as `Layer "Ground"`
};

static inline struct work *element_work(struct element element) {
    return &element.document->value.call->work;
}

// The message follows the names of the file and the element.
PRINTF_LIKE(3, 4)
noreturn void refuse_in(struct element element, enum problem_code code, const char *format, ...);

// NULL if absent or null.
json_t *element_get(struct element element, const char *key);

struct element element_child(struct element element, const char *key);

// The length of a list, which is 0 if it is absent.
int element_count(struct element element, const char *key);
struct element element_item(struct element element, const char *key, int index);

// An empty string counts as absent.
const char *element_text(struct element element, const char *key, const char *fallback);
bool element_flag(struct element element, const char *key, bool fallback);
double element_number(struct element element, const char *key, double fallback);
// One of a list of two numbers.
double element_pair(struct element element, const char *key, int index);
int element_int(struct element element, const char *key, int low, int high);
int element_int_or(struct element element, const char *key, int low, int high, int fallback);
