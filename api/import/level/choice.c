#include "api/import/level/choice.h"

#include <limits.h>
#include <stdio.h>

#include "api/text/spelling.h"

struct level_choice read_level_choice(struct object *body) {
    static const char *const ways[] = {"label", "tile"};
    struct level_choice choice = {.level = field(body, "level")};
    choice.layers = field(body, "layers");
    choice.by = field(body, "by");
    choice.by_tile = read_choice_or(choice.by, ways, COUNT_OF(ways), 0) == 1;
    if (choice.layers.json) {
        choice.layer_names = json_object();
        for (int i = 0, count = read_array(choice.layers, 1, INT_MAX); i < count; i++)
            json_object_set_nocheck(choice.layer_names, read_string(item(&choice.layers, i)),
                                    json_true());
    }
    return choice;
}

bool is_layer_chosen(const struct level_choice *choice, const char *name) {
    return json_object_get(choice->layer_names, name) != NULL;
}

static noreturn void refuse_name(struct value value, const char *kind, json_t *offered) {
    const char *given = read_string(value);
    int count = (int)json_array_size(offered);
    const char **names = NEW_ARRAY(&value.call->work, const char *, count);
    char list[PROBLEM_TEXT_BYTES / 2] = "";
    for (int i = 0; i < count; i++) {
        names[i] = json_string_value(json_array_get(offered, (size_t)i));
        size_t length = strlen(list);
        (void)snprintf(list + length, sizeof list - length, "%s\"%.64s\"", i ? ", " : "", names[i]);
    }
    const char *meant = nearest_name(given, names, count);
    if (meant)
        refuse_at(value, INVALID_REQUEST, "There is no %s \"%.64s\". Did you mean \"%.64s\"?", kind,
                  given, meant);
    refuse_at(value, INVALID_REQUEST, "There is no %s \"%.64s\". The file offers %s.", kind, given,
              count ? list : "none");
}

void check_chosen_layers(const struct level_choice *choice, json_t *offered) {
    json_t *known = json_object();
    size_t i;
    json_t *name;
    json_array_foreach (offered, i, name)
        json_object_set_nocheck(known, json_string_value(name), json_true());
    json_array_foreach (choice->layers.json, i, name)
        if (!json_object_get(known, json_string_value(name)))
            refuse_name(item(&choice->layers, (int)i), "layer", offered);
}

int find_chosen_level(const struct level_choice *choice, json_t *identifiers) {
    if (json_is_string(choice->level.json)) {
        size_t i;
        json_t *identifier;
        json_array_foreach (identifiers, i, identifier)
            if (json_equal(identifier, choice->level.json))
                return (int)i;
        refuse_name(choice->level, "level", identifiers);
    }
    int last = max_int((int)json_array_size(identifiers) - 1, 0);
    int index = read_int_or(choice->level, 0, INT_MAX, 0);
    if (index > last)
        refuse_at(choice->level, INVALID_REQUEST, "There is no level %d: the last is %d.", index,
                  last);
    return index;
}
