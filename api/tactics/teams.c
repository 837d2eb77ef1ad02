#include "api/tactics/teams.h"

static const char *const usual_teams[] = {"player", "enemy", "ally"};
static const char *const usual_sides[] = {"player", "enemy"};

static const char *read_label(struct value value) {
    const char *name = read_string(value);
    if (!name[0])
        refuse_at(value, INVALID_REQUEST, "A name cannot be empty.");
    return name;
}

struct named_level *read_teams(struct value value) {
    struct work *work = &value.call->work;
    struct named_level *named = NEW_ARRAY(work, struct named_level, 1);
    if (!value.json) {
        *named = (struct named_level){{.team_count = 3, .side_count = 2, .sides = {0, 1, 0}},
                                      {BUILT_IN_NAMES("team", usual_teams)},
                                      {BUILT_IN_NAMES("side", usual_sides)},
                                      false};
        return named;
    }
    *named = (struct named_level){.teams.kind = "team", .sides.kind = "side", .is_custom = true};
    named->level.team_count = read_array(value, 1, MOST_TEAMS);
    for (int team = 0; team < named->level.team_count; team++) {
        struct object object = open_object(item(&value, team));
        struct value name = field(&object, "name");
        struct value side = field(&object, "side");
        if (find_name(&named->teams, read_label(name)) >= 0)
            refuse_at(name, INVALID_REQUEST, "Two teams have the name \"%s\".", read_label(name));
        add_name(work, &named->teams, read_label(name));
        const char *side_name = read_label(side.json ? side : name);
        int known = find_name(&named->sides, side_name);
        named->level.sides[team] = known >= 0 ? known : add_name(work, &named->sides, side_name);
        close_object(&object);
    }
    named->level.side_count = named->sides.count;
    return named;
}
