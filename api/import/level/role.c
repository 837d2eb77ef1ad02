#include "api/import/level/role.h"

static struct unit_role role_from_clues(struct work *work, const struct piece *piece,
                                        const struct evidence *evidence) {
    struct finding found =
        find_clue(work, piece->is_object ? object_clues : tile_unit_clues, evidence);
    static const char *const teams[] = {[PLAYER] = "player",
                                        [ENEMY] = "enemy",
                                        [ALLY] = "ally",
                                        [START] = "player",
                                        [SQUAD] = NULL};
    return (struct unit_role){found.sense == THING ? NO_SENSE : found.sense,
                              found.sense == SQUAD ? evidence->names[found.source]
                                                   : teams[found.sense],
                              source_phrase(found.source), NULL};
}

static const char *find_entry(const struct game_facts *game, const struct piece *piece,
                              const struct evidence *evidence) {
    const char *names[] = {
        text_in(game->work, find_property(game->work, piece->properties, "like")),
        evidence->names[NAME], piece_label(piece), evidence->names[KIND],
        json_string_value(find_property(game->work, piece->properties, "name unit key"))};
    const char *entry = NULL;
    for (int i = 0; i < COUNT_OF(names) && !entry; i++)
        entry = known_as(game, game->units, names[i]);
    return entry;
}

static void add_signs_of_a_unit(struct work *work, struct evidence *evidence, json_t *properties) {
    const char **names = evidence->names;
    if (!names[NAME])
        names[NAME] = json_string_value(find_property(work, properties, "name"));
    if (names[CLASS] && !names[CLASS][strspn(names[CLASS], "0123456789")])
        names[NUMBER] = names[CLASS];
    if (find_property(work, properties, "team faction team_id team_index"))
        names[TEAM] = "";
    if (find_property(work, properties, "hp max_hp health max_health hit_points") &&
        find_property(work, properties,
                      "move mov movement strength str might attack damage weapon"))
        names[STATS_TO_FIGHT] = "";
}

struct unit_role guess_role(const struct game_facts *game, const struct piece *piece,
                            bool is_area) {
    struct work *work = game->work;
    json_t *stated = stated_meanings(game, piece);
    if (json_is_string(json_array_get(stated, 0)))
        return (struct unit_role){0};
    struct evidence evidence = evidence_of(work, piece);
    add_signs_of_a_unit(work, &evidence, piece->properties);
    struct unit_role role = role_from_clues(work, piece, &evidence);
    if (is_area && role.sense != STATED && json_array_size(stated) == 0)
        return (struct unit_role){0};

    role.fields = json_object();
    size_t i;
    json_t *fields;
    json_array_foreach (stated, i, fields)
        json_object_update_missing(role.fields, json_deep_copy(fields));
    const char *entry = json_string_value(json_object_get(role.fields, "like"));
    if (!entry && (entry = find_entry(game, piece, &evidence)))
        json_object_set_new(role.fields, "like", json_string_nocheck(entry));
    const json_t *team = json_object_get(role.fields, "team");
    team = team ? team : entry_field(game, entry, "team");
    if (role.sense != STATED && json_is_string(team))
        return (struct unit_role){STATED, json_string_value(team), NULL, role.fields};
    if (role.sense == NO_SENSE && (entry || json_array_size(stated) > 0))
        return (struct unit_role){ENEMY, "enemy", "its having no sign of another", role.fields};
    return role;
}
