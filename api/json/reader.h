// Reads a request's fields. The first fault refuses the call, with its JSON Pointer, and does not
// return, so a decoder is a flat list of fields:
//
//     struct object unit = open_object(field(body, "attacker"));
//     out->hp = read_int(field(&unit, "hp"), 0, MAX_STAT);
//     out->luck = read_int_or(field(&unit, "luck"), 0, MAX_STAT, 0);
//     close_object(&unit);
#pragma once

#include <jansson.h>

#include "api/call.h"

struct object;

// A place in the request. It points to its parent, which must outlive it.
struct value {
    struct call *call;
    json_t *json; // NULL if absent or null
    const struct value *parent;
    const struct object *owner; // the parent, if that is an open object
    const char *key;            // NULL in an array
    int index;
};

enum { MOST_FIELDS = 48 };

// Knows which fields were asked for, so that close_object can refuse the others.
struct object {
    struct value value;
    const char *known[MOST_FIELDS];
    int known_count;
    size_t unread;
    struct object *base; // gives the fields that this one lacks; or NULL
};

struct value root_value(struct call *call, json_t *json);

PRINTF_LIKE(3, 4)
noreturn void refuse_at(struct value value, enum problem_code code, const char *format, ...);

// Refuses an absent value.
void require(struct value value);

struct object open_object(struct value value);
// An absent value reads as an object with no fields.
struct object open_optional_object(struct value value);
struct value field(struct object *object, const char *key);
void close_object(const struct object *object);

// For objects whose keys are the user's, and for pointing at a field after the fact.
struct value member(const struct value *object, const char *key);

// Visits the members of an object, if there is one, but for those that are null:
//     for (struct members all = members_of(&value); next_member(&all);) use(all.value);
struct members {
    struct value value; // its key is the member's
    void *next;
};

struct members members_of(const struct value *object);
bool next_member(struct members *all);

// For a key that another has, in another letter case.
noreturn void refuse_given_twice(struct value member);

// The length of an array.
int read_array(struct value value, int fewest, int most);
struct value item(const struct value *array, int index);

// Below the range is invalid_request; above it, limit_exceeded.
int64_t read_int64(struct value value, int64_t low, int64_t high);
int read_int(struct value value, int low, int high);
int read_int_or(struct value value, int low, int high, int fallback);
double read_real_or(struct value value, double low, double high, double fallback);
bool read_bool_or(struct value value, bool fallback);

// At most MAX_TEXT_BYTES, and with no NUL.
const char *read_string(struct value value);

// A string, or an integer as its digits.
const char *read_name(struct value value);

// The index of one of the names, in any letter case.
int read_choice(struct value value, const char *const *names, int count);
int read_choice_or(struct value value, const char *const *names, int count, int fallback);

// The fields x and y of an object, which must lie on the grid.
struct cell read_position(struct object *object, const struct grid *grid);
struct cell read_cell(struct value value, const struct grid *grid);
