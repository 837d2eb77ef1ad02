#include "api/tactics/name_set.h"

#include <stdio.h>
#include <strings.h>

#include "api/text/spelling.h"

static int16_t *slot_for(const struct name_set *set, const char *name) {
    uint32_t hash = 0;
    for (const char *next = name; *next; next++)
        hash = (hash + ((unsigned char)*next | 0x20U)) * 0x9e3779b1U;
    uint32_t mask = 2 * (uint32_t)set->capacity - 1;
    uint32_t slot = hash >> 16 & mask;
    while (set->slots[slot] && strcasecmp(set->names[set->slots[slot] - 1], name) != 0)
        slot = (slot + 1) & mask;
    return &set->slots[slot];
}

int find_name(const struct name_set *set, const char *name) {
    if (set->slots)
        return *slot_for(set, name) - 1;
    for (int i = 0; i < set->count; i++)
        if (((name[0] ^ set->names[i][0]) & ~0x20) == 0 && strcasecmp(name, set->names[i]) == 0)
            return i;
    return -1;
}

int add_name(struct work *work, struct name_set *set, const char *name) {
    if (set->count >= set->capacity) {
        for (set->capacity = 16; set->capacity <= set->count;)
            set->capacity *= 2;
        const char **names = NEW_ARRAY(work, const char *, set->capacity);
        set->slots = NEW_ZEROED(work, int16_t, 2 * set->capacity);
        for (int i = 0; i < set->count; i++)
            names[i] = set->names[i];
        set->names = names;
        for (int i = 0; i < set->count; i++)
            *slot_for(set, names[i]) = (int16_t)(i + 1);
    }
    ((const char **)set->names)[set->count++] = name;
    *slot_for(set, name) = (int16_t)set->count;
    return set->count - 1;
}

void add_names(struct work *work, struct name_set *set, const struct name_set *more) {
    for (int i = 0; i < more->count; i++)
        if (find_name(set, more->names[i]) < 0)
            add_name(work, set, more->names[i]);
}

const char *unknown_name(struct work *work, const struct name_set *set, const char *name) {
    enum { ROOM = PROBLEM_TEXT_BYTES * 3 / 4, MOST_LISTED = 12 };
    char *text = NEW_ARRAY(work, char, ROOM);
    const char *meant = nearest_name(name, set->names, set->count);
    (void)snprintf(text, ROOM, "Unknown %s \"%.64s\". %s%.64s%s%s", set->kind, name,
                   meant ? "Did you mean \"" : "", meant ? meant : "", meant ? "\"? " : "",
                   set->count > 0 ? "It is one of" : "None has been declared.");
    for (int i = 0; i < set->count && i < MOST_LISTED; i++) {
        size_t length = strlen(text);
        (void)snprintf(text + length, ROOM - length, " \"%.32s\"%s", set->names[i],
                       i == set->count - 1    ? "."
                       : i == MOST_LISTED - 1 ? " and others."
                                              : ",");
    }
    return text;
}

static int known_or_refused(struct value place, const struct name_set *set, const char *name) {
    int index = find_name(set, name);
    if (index < 0)
        refuse_at(place, INVALID_REQUEST, "%s", unknown_name(&place.call->work, set, name));
    return index;
}

int read_known_name(struct value value, const struct name_set *set) {
    return known_or_refused(value, set, read_string(value));
}

int read_known_key(struct value member, const struct name_set *set) {
    return known_or_refused(member, set, member.key);
}

void check_identifier(struct value place, const char *name, const char *kind) {
    static const char letters[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (strlen(name) > MAX_TEXT_BYTES)
        refuse_at(place, LIMIT_EXCEEDED, "The name is longer than the limit of %d bytes.",
                  MAX_TEXT_BYTES);
    if (!name[0] || name[strspn(name, letters)] || (name[0] >= '0' && name[0] <= '9'))
        refuse_at(place, INVALID_REQUEST,
                  "\"%s\" cannot name a %s: use letters, digits and _, and start with no digit.",
                  name, kind);
    if (strcasecmp(name, "default") == 0)
        refuse_at(place, INVALID_REQUEST, "\"default\" is reserved, and cannot name a %s.", kind);
}

int declare_name(struct value place, struct name_set *set, const char *name, int most) {
    check_identifier(place, name, set->kind);
    if (find_name(set, name) >= 0)
        refuse_at(place, INVALID_REQUEST,
                  "There is already a %s \"%s\". Names match in any letter case.", set->kind, name);
    if (set->declared++ == most)
        refuse_at(place, LIMIT_EXCEEDED, "One %s too many: the limit is %d of your own.", set->kind,
                  most);
    return add_name(&place.call->work, set, name);
}
