// Which field of a unit, a weapon or an item a property or a table's column stands for.
#pragma once

#include "api/import/file/strings.h"

enum field_kind {
    TEXT_FIELD,
    BEHAVIOR_FIELD,
    NUMBER_FIELD,
    SIGNED_FIELD,
    POSITIVE_FIELD,
    FLAG_FIELD,
    RANGE_FIELD, // gives the fields min_range and max_range
    LIST_FIELD,  // names set apart by commas, or JSON
    OBJECT_FIELD,
    AREA_FIELD, // such as "burst 1", or JSON
    CELL_FIELD, // only a level can tell its value
};

// For a weapon that is given a might and no more.
#define USUAL_WEAPON_TYPE "sword"
enum { USUAL_HIT = 100 };

struct known_field {
    const char *part; // "unit", "weapon", "bonus" or "item"
    const char *name, *other_names;
    enum field_kind kind;
    bool goes_bare; // on a unit, the key needs no "weapon." in front
};

// These give NULL if there is none. The fields of a unit include "weapon.might" and "bonus.hit".
const struct known_field *find_known_field(struct work *work, const char *part, const char *key);
const struct known_field *find_unit_field(struct work *work, const char *key);

// Whether the key is the field's name, and no other spelling of it.
bool is_own_name(const struct known_field *field, const char *key);

// The name of a unit's field that the key may be a slip for, or NULL.
const char *nearest_unit_field(const char *key);

// The value as a request has it, from text as people write it. NULL if it cannot be that field's.
json_t *field_value(struct work *work, const struct known_field *field, json_t *given);

// A 0 is what an editor saves where no round, distance or object was filled in.
bool is_left_at_zero(struct work *work, const struct known_field *field, const json_t *given);

// What the field takes, such as "a whole number from 0 to 999".
const char *field_needs(struct work *work, const struct known_field *field);

// `owner` is the unit, or the weapon or item itself.
void put_field(json_t *owner, const struct known_field *field, json_t *value);

// An object within another, which is made if it is absent.
json_t *part_of(json_t *owner, const char *key);

// From a number, or from text such as "80%", "+2" or "5,0". NULL if it is no whole number.
json_t *whole_number(struct work *work, json_t *given);
