#include "api/import/level/clues.h"

#include <string.h>

#define IN(source) (1U << (source))
#define LAYERS (IN(LAYER) | IN(LAYER_CLASS))
#define LABELS (IN(LABEL) | IN(VALUE) | IN(KIND))
#define CLASSES (IN(CLASS) | IN(KIND) | IN(TAGS))
#define RULE(what, where)                                                                          \
    { .sense = (what), .sources = (where) }
#define WORD(what, where, how, list)                                                               \
    { .sense = (what), .sources = (where), .fit = (how), .words = (list) }
#define PAIR(what, where, how, list, where_too, list_too)                                          \
    { what, how, where, where_too, list, list_too }

#define COLLISIONS                                                                                 \
    "coll collide collides collision collisions collider colliders collidable blocked blocker "    \
    "blockers blocking impassable unpassable unwalkable "
#define MASONRY "wall walls block blocks "
#define WALLS COLLISIONS MASONRY "obstacle obstacles solid solids barrier barriers "
#define NO_WAYS "non_walkable not_walkable no_walk no_go non_passable not_passable "
#define FLOORS "floor floors ground grass road roads path paths bridge bridges walkable passable "
#define STAIRS "ladder ladders stair stairs "
#define GAPS "water sea ocean lake lava chasm pit pits cliff cliffs abyss "
#define BLANKS "empty none nothing blank air clear transparent filler "
#define BACKS "bg back background backgrounds backdrop parallax shadow shadows "
#define DECOR BACKS "deco decor decoration decorations decorative fake "
#define SENSORS                                                                                    \
    "trigger triggers sensor sensors interact interaction event events camera waypoint waypoints " \
    "dialog dialogue "
#define THINGS                                                                                     \
    "path paths route routes patrol patrols zone zones area areas region regions text sign door "  \
    "doors exit goal objective portal warp teleport checkpoint chest item items pickup loot key "  \
    "coin potion health ammo light torch bullet base flag house home arrow marker stopper limit "  \
    "bounds "
#define ENEMIES                                                                                    \
    "enemy enemies foe foes monster monsters mob mobs hostile hostiles opponent opponents "
#define PLAYERS "player players "
#define ALLIES "ally allies allied friend friends friendly "
#define HEROES "hero heroes heroine party protagonist "
#define CREATURES                                                                                  \
    "boss bosses bad_guy baddie baddies villain bandit brigand goblin goblins orc orcs ogre "      \
    "troll skeleton skeletons zombie zombies slime slimes ghost demon dragon spider bat rat wolf " \
    "imp worm snake blob gargoyle turret "
#define UNITS "unit units troop troops fighter fighters combatant combatants "
#define ANY_LAYER UNITS "object objects entity entities actor actors spawn spawns characters "
#define COLOURS "red blue green yellow "

const struct clue tile_clues[] = {
    RULE(STATED, IN(OWN_PROPERTIES)),
    RULE(KNOWN, IN(DECLARED)),
    WORD(FILLER, LABELS, WHOLE, "void"),
    PAIR(FILLER, LABELS, WHOLE, BLANKS, LAYERS, WALLS),
    WORD(BACKDROP, LABELS | IN(ALIAS), WHOLE, BLANKS "void"),
    WORD(BARRIER, IN(TAGS) | IN(GROUP) | IN(ALIAS), ANY, WALLS),
    WORD(GAP, IN(TAGS) | IN(ALIAS), WHOLE, GAPS),
    WORD(FLOOR, IN(TAGS) | IN(ALIAS), WHOLE, "walkable passable floor bridge " STAIRS),
    RULE(STATED, IN(SET_PROPERTIES)),
    RULE(STATED, IN(LAYER_PROPERTIES)),
    PAIR(BACKDROP, LABELS, ANY, MASONRY, LABELS, DECOR),
    PAIR(BACKDROP, LABELS, ANY, MASONRY, IN(BACK_LAYER), BACKS),
    // An IntGrid value is meant for the game, so it counts for more than its layer.
    RULE(KNOWN, IN(PRESET_VALUE)),
    WORD(BARRIER, IN(VALUE), ANY, WALLS),
    WORD(FLOOR, IN(VALUE), ANY, FLOORS STAIRS),
    WORD(GAP, IN(VALUE) | IN(GROUP), ANY, GAPS),
    WORD(FLOOR, IN(GROUP), ANY, FLOORS),
    WORD(BACKDROP, IN(OTHER_GROUPS), ANY, WALLS),
    WORD(BARRIER, LAYERS | IN(FOLDER), ANY, COLLISIONS),
    PAIR(BACKDROP, LAYERS, ANY, MASONRY, LAYERS, DECOR),
    WORD(BARRIER, LAYERS, ANY, WALLS),
    WORD(BARRIER, LAYERS | LABELS, WHOLE, NO_WAYS),
    RULE(BARRIER, IN(SHAPE)),
    RULE(KNOWN, IN(PRESET)),
    WORD(BARRIER, IN(LABEL) | IN(KIND), ANY, WALLS),
    WORD(FLOOR, IN(LABEL) | IN(KIND), ANY, FLOORS STAIRS),
    WORD(GAP, IN(LABEL) | IN(KIND), ANY, GAPS),
    WORD(GAP, LAYERS, WHOLE, GAPS),
    WORD(FLOOR, LAYERS, ANY, FLOORS STAIRS),
    WORD(GAP, LAYERS, ANY, GAPS),
    {0},
};

// For an object that is no unit.
const struct clue shape_clues[] = {
    RULE(STATED, IN(OWN_PROPERTIES)),
    RULE(KNOWN, IN(DECLARED)),
    WORD(FILLER, CLASSES | IN(NAME) | LAYERS, ANY, SENSORS),
    WORD(BARRIER, CLASSES, LAST, WALLS),
    WORD(FILLER, CLASSES | IN(NAME), LAST, THINGS "spawn start point"),
    WORD(BARRIER, CLASSES, ANY, COLLISIONS),
    WORD(BARRIER, IN(NAME), LAST, WALLS),
    WORD(GAP, CLASSES | IN(NAME) | LAYERS, WHOLE, GAPS),
    RULE(STATED, IN(LAYER_PROPERTIES)),
    WORD(BARRIER, LAYERS | IN(FOLDER), ANY, COLLISIONS),
    PAIR(FILLER, LAYERS, ANY, MASONRY, LAYERS, DECOR),
    WORD(BARRIER, LAYERS, ANY, WALLS),
    {0},
};

const struct clue object_clues[] = {
    RULE(STATED, IN(TEAM)),
    WORD(THING, CLASSES | IN(NAME) | IN(LAYER), ANY, SENSORS),
    WORD(THING, CLASSES, LAST, THINGS WALLS),
    WORD(ENEMY, CLASSES, ANY, ENEMIES),
    WORD(PLAYER, CLASSES, ANY, PLAYERS),
    WORD(ALLY, CLASSES, ANY, ALLIES),
    WORD(THING, IN(NAME), LAST, THINGS WALLS),
    WORD(ENEMY, IN(NAME), ANY, ENEMIES),
    WORD(PLAYER, IN(NAME), ANY, PLAYERS),
    WORD(ALLY, IN(NAME), ANY, ALLIES),
    WORD(THING, IN(LAYER), LAST, THINGS),
    WORD(ENEMY, LAYERS | IN(FOLDER), ANY, ENEMIES "bosses"),
    PAIR(NO_SENSE, IN(LAYER), ANY, PLAYERS, IN(LAYER), "above below over under behind"),
    WORD(PLAYER, LAYERS | IN(FOLDER), ANY, PLAYERS HEROES),
    PAIR(START, CLASSES | IN(NAME), ANY, "spawn start", LAYERS, ALLIES),
    WORD(ALLY, LAYERS | IN(FOLDER), ANY, ALLIES),
    WORD(SQUAD, CLASSES | LAYERS, ANY, "team squad army faction"),
    WORD(SQUAD, IN(LAYER), WHOLE, COLOURS "attackers defenders"),
    PAIR(SQUAD, IN(LAYER), ANY, COLOURS, IN(LAYER), UNITS),
    PAIR(SQUAD, IN(NUMBER), ANY, NULL, IN(NAME), UNITS "spawn start"),
    PAIR(SQUAD, IN(CLASS), WHOLE, COLOURS, IN(NAME), UNITS "spawn start"),
    // Units with no sign of a team are of their layer's, unless that is the layer of all things.
    PAIR(PLAYER, IN(LAYER), WHOLE, ANY_LAYER, CLASSES | IN(NAME), HEROES),
    PAIR(ENEMY, IN(LAYER), WHOLE, ANY_LAYER, CLASSES | IN(NAME), UNITS),
    PAIR(SQUAD, IN(LAYER), ANY, NULL, CLASSES | IN(NAME), UNITS),
    WORD(PLAYER, CLASSES | IN(NAME), ANY, HEROES),
    WORD(ENEMY, CLASSES | IN(NAME) | IN(LAYER), LAST, CREATURES),
    WORD(ENEMY, CLASSES | IN(NAME), WHOLE, CREATURES),
    WORD(ENEMY, IN(LAYER), WHOLE, "wave reinforcements"),
    WORD(START, CLASSES | IN(NAME), WHOLE,
         "spawn spawn_point start start_point start_position placement deploy deployment"),
    WORD(ENEMY, IN(LAYER), WHOLE, UNITS),
    RULE(ENEMY, IN(STATS_TO_FIGHT)),
    {0},
};

// A tile is seldom a unit, so this asks for more.
const struct clue tile_unit_clues[] = {
    WORD(ENEMY, IN(LABEL) | IN(KIND), WHOLE, ENEMIES "enemy_spawn enemy_start"),
    WORD(PLAYER, IN(LABEL) | IN(KIND), WHOLE, PLAYERS "hero player_spawn player_start"),
    WORD(ALLY, IN(LABEL) | IN(KIND), WHOLE, ALLIES),
    WORD(ENEMY, IN(LAYER), WHOLE, ENEMIES "enemy_units"),
    WORD(PLAYER, IN(LAYER), WHOLE, "player_units"),
    {0},
};

// Signs of a layer whose walls count wherever the layer lies in the stack.
const struct clue wall_layer_clues[] = {
    WORD(BARRIER, LAYERS | IN(FOLDER), ANY, COLLISIONS),
    WORD(BACKDROP, LAYERS, ANY, DECOR),
    WORD(BARRIER, LAYERS, ANY, WALLS),
    WORD(BARRIER, LAYERS, WHOLE, NO_WAYS),
    {0},
};

// Whether a hidden layer counts. Designers hide a collision layer only because it is ugly.
const struct clue hidden_layer_clues[] = {
    WORD(FILLER, IN(LAYER), ANY, "old draft copy backup unused test"),
    WORD(BARRIER, LAYERS, ANY, COLLISIONS),
    {0},
};

const struct clue back_layer_clues[] = {WORD(BACKDROP, LAYERS, ANY, BACKS), {0}};

static bool is_one_word_of(struct work *work, const char *word, const char *words) {
    size_t length = strlen(word);
    work_spend(work, (int64_t)strlen(words));
    if (length > 5 && strcmp(word + length - 5, "layer") == 0 && !strstr(word, "player"))
        word = new_text(work, "%.*s", (int)length - 5, word); // as in "collisionlayer"
    return is_one_of(word, words);
}

static bool fits(struct work *work, const json_t *name, enum fit fit, const char *words) {
    const char *whole = "";
    size_t count = json_array_size(name);
    for (size_t i = 0; i < count; i++) {
        const char *word = json_string_value(json_array_get(name, i));
        if (fit == WHOLE)
            whole = new_text(work, "%.64s%s", whole, word);
        else if (is_one_of(word, "no non not"))
            return false;
        else if ((fit == ANY || i + 1 == count) && is_one_word_of(work, word, words))
            return true;
    }
    return fit == WHOLE && whole[0] && is_one_word_of(work, whole, words);
}

// `names` has the words of each source, or NULL. Gives CLUE_SOURCES if none fits.
static enum clue_source first_fit(struct work *work, json_t *const *names, unsigned sources,
                                  enum fit fit, const char *words) {
    enum clue_source source = 0;
    while (source < CLUE_SOURCES && !(sources & IN(source) && names[source] &&
                                      (!words || fits(work, names[source], fit, words))))
        source++;
    return source;
}

struct finding find_clue(struct work *work, const struct clue *clues,
                         const struct evidence *evidence) {
    struct arena_mark mark = work_mark(work);
    json_t *names[CLUE_SOURCES];
    for (enum clue_source source = 0; source < CLUE_SOURCES; source++) {
        const char *name = evidence->names[source];
        names[source] = !name ? NULL : source < TEAM ? words_of(work, name) : json_true();
    }
    struct finding finding = {0};
    for (const struct clue *clue = clues; clue->sources && !finding.rest; clue++) {
        enum clue_source source = first_fit(work, names, clue->sources, clue->fit, clue->words);
        if (source < CLUE_SOURCES &&
            (!clue->also_words ||
             first_fit(work, names, clue->also_sources, ANY, clue->also_words) < CLUE_SOURCES))
            finding = (struct finding){clue->sense, source, clue + 1};
    }
    work_release(work, mark);
    return finding;
}

const char *source_phrase(enum clue_source source) {
    static const char *const phrases[CLUE_SOURCES] = {
        [GROUP] = "its group",
        [OTHER_GROUPS] = "its being outside the group of walls",
        [TAGS] = "its tag",
        [ALIAS] = "the property of its layer that has its id",
        [CLASS] = "the class",
        [KIND] = "the property that gives its kind",
        [LAYER] = "the name of its layer",
        [LAYER_CLASS] = "the class of its layer",
        [FOLDER] = "the group that its layer is in",
        [NUMBER] = "the class",
        [STATS_TO_FIGHT] = "having HP and a way to fight",
        [SHAPE] = "the tile's collision shape",
    };
    return phrases[source] ? phrases[source] : "the name";
}

enum sense flag_sense(const char *key) {
    if (is_one_of(key, WALLS NO_WAYS "blocks_movement has_collision"))
        return BARRIER;
    return is_one_of(key, "walkable passable traversable can_walk can_move") ? FLOOR : NO_SENSE;
}
