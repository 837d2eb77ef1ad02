// A set of names, numbered as they are added. They match in any ASCII letter case.
#pragma once

#include "api/json/reader.h"

struct name_set {
    const char *kind; // for messages: "unit type"
    const char *const *names;
    int count;
    int capacity;   // 0 while `names` is a constant, and so has only built-in ones
    int16_t *slots; // a hash table of indices + 1, once any has been added
    int declared;   // by the rules
};

#define BUILT_IN_NAMES(what, array) .kind = (what), .names = (array), .count = COUNT_OF(array)

// The index, or -1.
int find_name(const struct name_set *set, const char *name);

// The index of the name that a value holds.
int read_known_name(struct value value, const struct name_set *set);

// Does as read_known_name, for a member's key.
int read_known_key(struct value member, const struct name_set *set);

// Adds a name that is not there yet.
int add_name(struct work *work, struct name_set *set, const char *name);

// Adds all of another set, but for those that are there.
void add_names(struct work *work, struct name_set *set, const struct name_set *more);

// Refuses a name that a formula could not spell, and `default`.
void check_identifier(struct value place, const char *name, const char *kind);

// Checks a name that the rules declare, and adds it. They may declare so many.
int declare_name(struct value place, struct name_set *set, const char *name, int most);

// `Unknown KIND "NAME".`, and what was meant or else what is known.
const char *unknown_name(struct work *work, const struct name_set *set, const char *name);
