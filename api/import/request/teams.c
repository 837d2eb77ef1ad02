#include "api/import/request/teams.h"

#include "core/base/numbers.h"

// Respells the units' teams, and gives the set of those that are not declared.
static json_t *find_new_teams(struct work *work, json_t *units, const json_t *declared) {
    json_t *known = json_object();
    json_t *fresh = json_object();
    size_t i;
    json_t *json;
    json_array_foreach (declared, i, json) {
        json_t *name = json_object_get(json, "name");
        json_object_set(known, snake_case(work, text_or_empty(work, name)), name);
    }
    json_array_foreach (units, i, json) {
        const char *team = snake_case(work, text_or_empty(work, json_object_get(json, "team")));
        json_t *name = json_object_get(known, team);
        json_object_set(json, "team", name ? name : json_string(team));
        if (!name)
            json_object_set(fresh, team, json_true());
    }
    return fresh;
}

// The usual teams keep their order and sides. Others follow as they come in the file.
void declare_teams(struct notes *notes, json_t *request) {
    static const char *const usual[][2] = {
        {"player", "player"}, {"enemy", "enemy"}, {"ally", "player"}};
    json_t *declared = json_object_get(request, "teams");
    json_t *fresh = find_new_teams(notes->work, json_object_get(request, "units"), declared);
    json_t *teams = declared ? declared : json_array();
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (json_object_del(fresh, usual[i][0]) == 0)
            json_array_append_new(teams,
                                  json_pack("{s:s,s:s}", "name", usual[i][0], "side", usual[i][1]));
    const char *name;
    json_t *json;
    json_object_foreach (fresh, name, json) {
        json_array_append_new(teams, json_pack("{s:s}", "name", name));
        add_note(notes,
                 "The team \"%.64s\" is taken as a side of its own, with phase %zu of the round.",
                 name, json_array_size(teams));
    }
    if (json_object_size(fresh) > 0)
        json_object_set(request, "teams", teams);
}
