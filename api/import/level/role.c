#include "api/import/level/role.h"

static struct role role_from_clues(struct work *work, const struct piece *piece,
                                   const struct evidence *evidence) {
    struct finding found =
        find_clue(work, piece->is_object ? object_clues : tile_unit_clues, evidence);
    static const char *const teams[] = {[PLAYER] = "player",
                                        [ENEMY] = "enemy",
                                        [ALLY] = "ally",
                                        [START] = "player",
                                        [SQUAD] = NULL};
    return (struct role){found.sense == THING ? NO_SENSE : found.sense,
                         found.sense == SQUAD ? evidence->names[found.source] : teams[found.sense],
                         source_phrase(found.source), NULL};
}

static const char *find_entry(const struct game_facts *game, const struct piece *piece,
                              const struct evidence *evidence) {
    const char *names[] = {
        text_in(game->work, find_property(game->work, piece->properties, "like")),
        evidence->names[NAME], piece_label(piece), evidence->names[KIND]};
    const char *entry = NULL;
    for (int i = 0; i < COUNT_OF(names) && !entry; i++)
        entry = known_as(game, game->units, names[i]);
    return entry;
}

struct role guess_role(const struct game_facts *game, const struct piece *piece, bool is_area) {
    struct work *work = game->work;
    json_t *stated = stated_meanings(game, piece);
    if (json_is_string(json_array_get(stated, 0)))
        return (struct role){0};
    struct evidence evidence = evidence_of(work, piece);
    if (find_property(work, piece->properties, "team faction team_id team_index"))
        evidence.names[TEAM] = "";
    struct role role = role_from_clues(work, piece, &evidence);
    if (is_area && role.sense != STATED && json_array_size(stated) == 0)
        return (struct role){0};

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
        return (struct role){STATED, json_string_value(team), NULL, role.fields};
    if (role.sense == NO_SENSE && (entry || json_array_size(stated) > 0))
        return (struct role){ENEMY, "enemy", "its having no sign of another", role.fields};
    return role;
}
