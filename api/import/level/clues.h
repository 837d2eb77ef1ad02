// The clues by which tiles, shapes and objects are guessed at. Only clues.c has their words.
#pragma once

#include "api/import/file/strings.h"

enum sense {
    NO_SENSE,
    STATED,   // whatever its properties say
    KNOWN,    // the terrain of that name in the rules
    FILLER,   // as if it were not there
    BACKDROP, // open, but it hides nothing below it
    BARRIER,
    FLOOR,
    GAP, // only fliers can enter
    THING,
    PLAYER,
    ENEMY,
    ALLY,
    START, // the player's, unless the level has a player elsewhere
    SQUAD, // of a team that is named after it
};

// What may be known of a tile or an object.
enum clue_source {
    LABEL,        // of a Tiled tile
    VALUE,        // an IntGrid value's identifier
    GROUP,        // of that value
    OTHER_GROUPS, // the layer's groups that the value is not in
    TAGS,         // of an LDtk tile or entity
    ALIAS,        // the name of a layer's property whose value is the tile's id
    CLASS,        // of an object
    NAME,         // likewise
    KIND,         // its property `type`, `kind` or `class`
    LAYER,
    LAYER_CLASS,
    FOLDER,     // the groups that its layer is in
    BACK_LAYER, // its layer's name, if another layer holds the level's walls
    // These have no words, and are only there or not.
    TEAM,
    NUMBER,         // an object's class is one
    STATS_TO_FIGHT, // its properties give HP, and a move or an attack
    DECLARED,       // `with` has terrain of its name
    PRESET,         // the rules have
    PRESET_VALUE,   // the same, for an IntGrid value
    SHAPE,          // a tile's collision shape
    OWN_PROPERTIES,
    SET_PROPERTIES,
    LAYER_PROPERTIES,
    CLUE_SOURCES,
};

struct evidence {
    const char *names[CLUE_SOURCES]; // as the file spells them; NULL for what it lacks
};

enum fit {
    ANY,   // word of the name, unless "no", "non" or "not" comes before it
    LAST,  // word, which in English says what a thing is: an "enemy path" is a path
    WHOLE, // name, but for its digits
};

// A clue applies if one of its sources has one of its words. `also`, if given, must apply too.
struct clue {
    enum sense sense;
    enum fit fit;
    unsigned sources, also_sources;
    const char *words, *also_words; // NULL for any
};

// Each is in order of trust.
extern const struct clue tile_clues[], shape_clues[], object_clues[], tile_unit_clues[],
    wall_layer_clues[], hidden_layer_clues[], back_layer_clues[];

struct finding {
    enum sense sense;
    enum clue_source source;
    const struct clue *rest; // to go on from
};

// The first clue that applies.
struct finding find_clue(struct work *work, const struct clue *clues,
                         const struct evidence *evidence);

// Such as "the name of its layer".
const char *source_phrase(enum clue_source source);

// BARRIER or FLOOR, if a flag of this name says so when it is set.
enum sense flag_sense(const char *key);
