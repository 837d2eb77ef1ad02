#include "api/import/under.h"

#include <stdbool.h>
#include <string.h>

#include "api/limits.h"

// Where an object lies in a request, which decides how it merges.
enum place { REQUEST, RULES, CATALOG, SHELF, ENTRY, NAMED, ELSEWHERE };

static enum place place_within(enum place place, const char *key) {
    if (place == REQUEST)
        return strcmp(key, "rules") == 0     ? RULES
               : strcmp(key, "catalog") == 0 ? CATALOG
                                             : ELSEWHERE;
    if (place == CATALOG || place == SHELF)
        return place + 1;
    return place == ELSEWHERE ? ELSEWHERE : NAMED;
}

struct folded {
    char text[MAX_TEXT_BYTES + 2];
};

// A name that does not fit is too long for any route, and so need not match rightly.
static const char *fold(struct folded *folded, const char *name) {
    size_t i = 0;
    for (; name && name[i] && i <= MAX_TEXT_BYTES; i++)
        folded->text[i] = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
    folded->text[i] = '\0';
    return folded->text;
}

// Each key of an object, by its lower case.
static json_t *index_keys(json_t *object) {
    json_t *keys = json_object();
    struct folded folded;
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        json_object_set_new_nocheck(keys, fold(&folded, key), json_string_nocheck(key));
    return keys;
}

// Without those that have turned out to be unit types or statuses, which one table cannot know of
// another.
static void add_up_tags(json_t *rules, const json_t *lower) {
    const json_t *lists[] = {lower, json_object_get(rules, "tags")};
    if (!json_is_array(lists[1]))
        return;
    json_t *taken = index_keys(json_object_get(rules, "unit_types"));
    json_object_update_new(taken, index_keys(json_object_get(rules, "statuses")));
    json_t *tags = json_array();
    struct folded folded;
    size_t i;
    json_t *tag;
    for (int k = 0; k < 2; k++)
        json_array_foreach (lists[k], i, tag) {
            if (!json_object_get(taken, fold(&folded, json_string_value(tag))))
                json_array_append(tags, tag);
            json_object_set_nocheck(taken, folded.text, json_true());
        }
    json_decref(taken);
    json_object_set_new(rules, "tags", tags);
}

static json_t *merge(json_t *lower, json_t *upper, enum place place);

// Changes `merged`, which begins as a copy of the lower.
static void merge_members(json_t *merged, json_t *upper, enum place place) {
    if (place == ENTRY && (json_object_get(upper, "weapon") || json_object_get(upper, "weapons"))) {
        json_object_del(merged, "weapon");
        json_object_del(merged, "weapons");
    }
    json_t *keys = place == REQUEST || place == ELSEWHERE ? NULL : index_keys(merged);
    struct folded folded;
    const char *key;
    json_t *value;
    json_object_foreach (upper, key, value) {
        const char *known = json_string_value(json_object_get(keys, fold(&folded, key)));
        json_t *below = json_object_get(merged, known ? known : key);
        json_t *both = merge(below, value, place_within(place, key));
        if (known && strcmp(known, key) != 0)
            json_object_del(merged, known);
        json_object_set_new_nocheck(merged, key, both);
        json_object_del(keys, folded.text); // a name that the upper has twice is still an error
    }
    json_decref(keys);
}

static json_t *as_changes(json_t *rules) {
    return json_is_string(rules) ? json_pack("{s:O}", "base", rules) : json_incref(rules);
}

static json_t *merge(json_t *lower, json_t *upper, enum place place) {
    if (!lower || !upper || json_is_null(upper))
        return json_incref(lower ? lower : upper);
    lower = place == RULES ? as_changes(lower) : json_incref(lower);
    upper = place == RULES ? as_changes(upper) : json_incref(upper);
    bool are_objects = json_is_object(lower) && json_is_object(upper);
    json_t *merged = are_objects ? json_copy(lower) : json_incref(upper);
    if (are_objects)
        merge_members(merged, upper, place);
    if (are_objects && place == RULES)
        add_up_tags(merged, json_object_get(lower, "tags"));
    json_decref(lower);
    json_decref(upper);
    return merged;
}

// Both are copied first, so that the caller may change any part of the result.
json_t *lay_under(const json_t *lower, const json_t *upper) {
    json_t *own_lower = json_deep_copy(lower);
    json_t *own_upper = json_deep_copy(upper);
    json_t *merged = merge(own_lower, own_upper, REQUEST);
    json_decref(own_lower);
    json_decref(own_upper);
    return merged;
}
