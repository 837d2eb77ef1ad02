#include "api/import/level/meaning.h"

#include "api/import/level/properties.h"

static void take_sense(struct terrain_guess *guess, enum sense sense, const char *source) {
    static const char *const phrases[] = {[FILLER] = "stands for nothing",
                                          [BACKDROP] = "a backdrop, which is no obstacle",
                                          [BARRIER] = "cannot be entered",
                                          [FLOOR] = "open ground",
                                          [GAP] = "only fliers can enter"};
    guess->blocked |= sense == BARRIER;
    guess->passable |= sense == FLOOR || sense == BACKDROP;
    if (sense == GAP)
        json_object_update_missing(guess->costs,
                                   json_pack("{s:b,s:i}", "default", false, "flying", 1));
    explain_guess(guess, new_text(guess->work, "%s, %s", phrases[sense], source));
}

static void take_stated(struct terrain_guess *guess, struct meaning *meaning,
                        const json_t *stated) {
    const char *word = json_is_string(stated) ? json_string_value(stated) : "nothing";
    meaning->is_stated = true;
    meaning->sense = is_one_of(word, "nothing")   ? FILLER
                     : is_one_of(word, "open")    ? FLOOR
                     : is_one_of(word, "blocked") ? BARRIER
                                                  : KNOWN;
    meaning->known = meaning->sense == KNOWN ? word : NULL;
    if (!meaning->known)
        take_sense(guess, meaning->sense, "as \"with\" says");
}

// Properties that say nothing of movement leave it to the next clue.
static struct finding follow_clues(struct terrain_guess *guess, const struct piece *piece,
                                   const struct evidence *evidence) {
    struct finding found = {.rest = piece->is_object ? shape_clues : tile_clues};
    do {
        found = find_clue(guess->work, found.rest, evidence);
        if (found.sense != STATED)
            break;
        if (found.source == OWN_PROPERTIES)
            take_properties(guess, piece->properties, "");
        else if (found.source == SET_PROPERTIES)
            take_properties(guess, piece->set_properties, "its tileset's ");
        else
            take_properties(guess, piece->layer->properties, "its layer's ");
    } while (!knows_movement(guess));
    return found;
}

static void take_clues(struct terrain_guess *guess, struct meaning *meaning,
                       const struct game_facts *game, const struct piece *piece, const char *name) {
    struct evidence evidence = evidence_of(guess->work, piece);
    const char **names = evidence.names;
    names[DECLARED] = known_as(game, game->terrains, name);
    names[PRESET] = is_known_terrain(game, name) ? name : NULL;
    names[PRESET_VALUE] = names[VALUE] ? names[PRESET] : NULL;
    names[OWN_PROPERTIES] = json_object_size(piece->properties) ? "" : NULL;
    names[SET_PROPERTIES] = json_object_size(piece->set_properties) ? "" : NULL;
    names[LAYER_PROPERTIES] = json_object_size(piece->layer->properties) ? "" : NULL;
    struct finding found = follow_clues(guess, piece, &evidence);
    bool is_layers = found.source == LAYER || found.source == LAYER_CLASS;
    // A rug on a layer named "Ground" is not thereby a way over a wall.
    if (is_layers && found.sense != BARRIER && found.sense != BACKDROP && !piece->is_object &&
        piece_label(piece))
        found.sense = NO_SENSE;
    meaning->sense = found.sense;
    meaning->known = names[DECLARED] ? names[DECLARED] : names[PRESET];
    meaning->is_stated = found.sense == STATED;
    if (found.sense > KNOWN)
        take_sense(guess, found.sense,
                   new_text(guess->work, "guessed from %s", source_phrase(found.source)));
    meaning->is_bare_floor = found.sense == FLOOR && is_layers &&
                             json_object_size(guess->costs) + json_object_size(guess->terrain) == 0;
}

// NULL if nothing gives one.
static json_t *cost_of(const struct terrain_guess *guess, bool is_known_to_be_open) {
    json_t *usual = json_object_get(guess->costs, "default");
    bool varies = json_object_size(guess->costs) > (usual != NULL);
    if (guess->blocked) {
        usual = json_false();
        json_object_set(guess->costs, "default", usual);
    }
    if (varies)
        return guess->costs;
    // A forest that does not collide is still as slow as a forest.
    return !usual && guess->passable && !is_known_to_be_open ? json_integer(1) : usual;
}

static bool is_wall_layer(const struct game_facts *game, const struct level_layer *layer) {
    struct terrain_guess guess = begin_guess(game->work);
    take_properties(&guess, layer->properties, "its layer's ");
    return guess.blocked || stated_meaning(game, OF_LAYERS, layer->name) ||
           layer_sense(game->work, wall_layer_clues, layer) == BARRIER;
}

static enum meaning_weight weight_of(const struct game_facts *game, const struct piece *piece,
                                     const struct meaning *meaning,
                                     const struct terrain_guess *guess) {
    if (meaning->is_barred &&
        (piece->is_object || piece->tags ? guess->blocked
                                         : !piece->is_art && is_wall_layer(game, piece->layer)))
        return SAYS_WALL_LAYER;
    bool says_more_than_open =
        piece_label(piece) || piece->number || meaning->known || guess->blocked ||
        meaning->sense == FLOOR ||
        json_object_size(guess->costs) + json_object_size(guess->terrain) > 0;
    return meaning->sense != BACKDROP && says_more_than_open ? SAYS_TERRAIN : SAYS_NOTHING;
}

struct meaning guess_meaning(const struct game_facts *game, const struct piece *piece,
                             const char *name) {
    struct terrain_guess guess = begin_guess(game->work);
    guess.takes_only_flags = piece->is_object;
    struct meaning meaning = {.terrain = guess.terrain};
    const json_t *stated = json_array_get(stated_meanings(game, piece), 0);
    if (stated)
        take_stated(&guess, &meaning, stated);
    else
        take_clues(&guess, &meaning, game, piece, name);
    bool is_known_barred = meaning.known && is_barred_terrain(game, meaning.known);
    meaning.is_barred = guess.blocked || json_is_false(json_object_get(guess.costs, "default")) ||
                        (!knows_movement(&guess) && is_known_barred);
    meaning.is_crossable = !meaning.is_barred && meaning.sense != BACKDROP &&
                           (knows_movement(&guess) || meaning.known);
    if (piece->is_object && !stated && !meaning.is_barred && meaning.sense != KNOWN)
        meaning.sense = FILLER;
    meaning.weight = weight_of(game, piece, &meaning, &guess);
    json_t *cost = cost_of(&guess, meaning.known && !is_known_barred);
    if (cost)
        json_object_set(meaning.terrain, "cost", cost);
    meaning.why = guess.why;
    meaning.unused = guess.unused;
    return meaning;
}
