// A request's rules, with the names that go with them. Names end in api/: core/ has only numbers.
#pragma once

#include "api/tactics/catalog.h"
#include "api/tactics/name_set.h"
#include "core/tactics/rules.h"

struct ruleset {
    struct rules rules;
    struct name_set unit_types, weapon_types, terrains, tags, stats, statuses;
    const struct catalog *catalog; // NULL for none
    int stat_defaults[MOST_STATS];
    const struct dice *dice;       // for a weapon that gives none
    bool reads_roll;               // some formula does
    const struct dice **dice_seen; // by count and faces; NULL until needed
};

// Sets the name's bit in `tags` if it names a tag, and in `statuses` if it names a status.
static inline void add_tag_or_status(const struct ruleset *ruleset, const char *name,
                                     uint64_t *tags, uint32_t *statuses) {
    int tag = find_name(&ruleset->tags, name);
    int status = find_name(&ruleset->statuses, name);
    *tags |= tag >= 0 ? UINT64_C(1) << tag : 0;
    *statuses |= status >= 0 ? UINT32_C(1) << status : 0;
}
