// The `catalog` of a request: units, weapons and items by name, for others to be `like`.
#pragma once

#include "api/tactics/name_set.h"

enum entry_kind { UNIT_ENTRY, WEAPON_ENTRY, ITEM_ENTRY, ENTRY_KINDS };

struct catalog {
    struct value value;
    struct shelf {
        struct value value;
        struct name_set names;
    } shelves[ENTRY_KINDS];
};

// An entry's own fields are checked when something is like it. NULL if the value is absent.
const struct catalog *read_catalog(struct value value);

// Opens an object in place, with the entry that its `like` names as the base. A weapon or an item
// may be just an entry's name.
void open_with_base(struct object *object, struct value value, const struct catalog *catalog,
                    enum entry_kind kind);

// The first of an object and its bases that has either field; else the object.
const struct object *layer_with(const struct object *object, const char *key,
                                const char *other_key);
