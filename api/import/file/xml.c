#include "api/import/file/xml.h"

#include <expat.h>

#include "api/import/file/memory.h"
#include "api/text/lines.h"

// expat 2.9 deprecates the names on the right.
#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#define XML_GetCurrentColumnNumber64 XML_GetCurrentColumnNumber
#endif

enum { DEEPEST = 100 };

enum placement {
    LISTED,  // an item of the parent's list `key`
    SINGLE,  // the parent's field `key`
    MERGED,  // its attributes are the parent's, after the prefix `key`
    TILE_ID, // its "gid" is an item of the parent's list `key`
};

// An element that has no row here is passed over, with all that it holds.
static const struct xml_rule {
    const char *tag;
    const char *parent; // NULL: any
    enum placement placement;
    const char *key;
    const char *type;     // its "type" in JSON
    const char *text_key; // where its text goes
} xml_rules[] = {
    {"tile", "data", TILE_ID, .key = "data"},
    {"tile", "chunk", TILE_ID, .key = "data"},
    {"tile", "tileset", LISTED, .key = "tiles"},
    {"tileset", "map", LISTED, .key = "tilesets"},
    {"tileset", "template", SINGLE, .key = "tileset"},
    {"image", "tileset", MERGED, .key = "image"},
    {"image", "tile", MERGED, .key = "image"},
    {"layer", NULL, LISTED, "layers", .type = "tilelayer"},
    {"imagelayer", NULL, LISTED, "layers", .type = "imagelayer"},
    {"group", NULL, LISTED, "layers", .type = "group"},
    {"objectgroup", "tile", SINGLE, .key = "objectgroup"},
    {"objectgroup", NULL, LISTED, "layers", .type = "objectgroup"},
    {"data", "layer", MERGED, "", .text_key = "data"},
    {"chunk", "data", LISTED, "chunks", .text_key = "data"},
    {"object", "objectgroup", LISTED, .key = "objects"},
    {"object", "template", SINGLE, .key = "object"},
    {"polygon", "object", MERGED, .key = ""},
    {"polyline", "object", MERGED, .key = "line"},
    {"ellipse", "object", SINGLE, .key = "ellipse"},
    {"text", "object", SINGLE, .key = "text"},
    {"tileoffset", "tileset", SINGLE, .key = "tileoffset"},
    {"terraintypes", "tileset", MERGED, .key = ""},
    {"terrain", "terraintypes", LISTED, .key = "terrains"},
    {"wangsets", "tileset", MERGED, .key = ""},
    {"wangset", "wangsets", LISTED, .key = "wangsets"},
    {"wangcolor", "wangset", LISTED, .key = "colors"},
    {"wangcornercolor", "wangset", LISTED, .key = "cornercolors"},
    {"wangedgecolor", "wangset", LISTED, .key = "edgecolors"},
    {"wangtile", "wangset", LISTED, .key = "wangtiles"},
    {"properties", NULL, MERGED, .key = ""},
    {"property", "properties", LISTED, "properties", .text_key = "value"},
    {"item", "property", LISTED, "value", .text_key = "value"},
    {"item", "item", LISTED, "value", .text_key = "value"},
};

struct open_tag {
    const char *tag, *text_key;
    json_t *json; // NULL if its children are passed over
};

struct xml_reader {
    struct element file;
    XML_Parser parser;
    struct open_tag open[DEEPEST];
    int depth;
    char *text; // since the last tag
    size_t length, capacity;
};

static unsigned long line_of(const struct xml_reader *reader) {
    return (unsigned long)XML_GetCurrentLineNumber64(reader->parser);
}

static const struct xml_rule *find_rule(const char *tag, const char *parent) {
    for (const struct xml_rule *rule = xml_rules; rule < xml_rules + COUNT_OF(xml_rules); rule++)
        if (strcmp(rule->tag, tag) == 0 && (!rule->parent || strcmp(rule->parent, parent) == 0))
            return rule;
    return NULL;
}

static void append(json_t *parent, const char *key, json_t *child) {
    if (!json_is_array(json_object_get(parent, key)))
        json_object_set_new_nocheck(parent, key, json_array());
    json_array_append_new(json_object_get(parent, key), child);
}

static json_t *with_attributes(struct work *work, json_t *json, const char *prefix,
                               const char **attributes) {
    for (; *attributes; attributes += 2) {
        const char *key = prefix[0] ? new_text(work, "%s%s", prefix, *attributes) : *attributes;
        json_object_set_new_nocheck(json, key, json_string_nocheck(attributes[1]));
    }
    return json;
}

static json_t *tile_id(const char **attributes) {
    while (*attributes && strcmp(*attributes, "gid") != 0)
        attributes += 2;
    return *attributes ? json_string_nocheck(attributes[1]) : json_integer(0);
}

static json_t *add_child(struct work *work, json_t *parent, const struct xml_rule *rule,
                         const char **attributes) {
    if (rule->placement == MERGED)
        return with_attributes(work, parent, rule->key, attributes);
    if (rule->placement == TILE_ID) {
        append(parent, rule->key, tile_id(attributes));
        return NULL;
    }
    json_t *child = with_attributes(work, json_object(), "", attributes);
    if (rule->type)
        json_object_set_new(child, "type", json_string(rule->type));
    if (rule->placement == LISTED)
        append(parent, rule->key, child);
    else
        json_object_set_new(parent, rule->key, child);
    return child;
}

static void on_start(void *context, const char *tag, const char **attributes) {
    struct xml_reader *reader = context;
    struct work *work = element_work(reader->file);
    work_spend(work, 64);
    if (reader->depth == DEEPEST)
        refuse_in(reader->file, LIMIT_EXCEEDED, "nests deeper than the limit of %d, at line %lu.",
                  DEEPEST, line_of(reader));
    struct open_tag *open = &reader->open[reader->depth];
    *open = (struct open_tag){0};
    reader->length = 0;
    if (reader->depth++ == 0) {
        open->tag = new_text(work, "%s", tag);
        open->json = with_attributes(work, json_object(), "", attributes);
        json_object_set_new(open->json, "type", json_string_nocheck(tag));
        return;
    }
    const struct open_tag *parent = open - 1;
    const struct xml_rule *rule = parent->json ? find_rule(tag, parent->tag) : NULL;
    if (rule)
        *open = (struct open_tag){rule->tag, rule->text_key,
                                  add_child(work, parent->json, rule, attributes)};
}

static void on_text(void *context, const char *text, int length) {
    struct xml_reader *reader = context;
    work_spend(element_work(reader->file), 8 + length);
    if (!reader->open[reader->depth - 1].text_key)
        return;
    size_t needed = reader->length + (size_t)length;
    if (needed > reader->capacity) {
        reader->capacity = 2 * needed;
        reader->text = parser_reallocate(reader->text, reader->capacity);
    }
    memcpy(reader->text + reader->length, text, (size_t)length);
    reader->length = needed;
}

static void on_end(void *context, const char *tag) {
    (void)tag;
    struct xml_reader *reader = context;
    const struct open_tag *open = &reader->open[--reader->depth];
    struct text text = {reader->text, reader->length};
    if (open->text_key && skip_blanks(text, 0).length > 0)
        json_object_set_new(open->json, open->text_key,
                            json_stringn_nocheck(text.bytes, text.length));
    reader->length = 0;
}

// Old versions of Tiled name a DTD, which is never fetched. None declares anything of its own.
static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    struct xml_reader *reader = context;
    if (has_declarations)
        refuse_in(reader->file, INVALID_REQUEST,
                  "has a DOCTYPE with declarations at line %lu. XML entities are not expanded.",
                  line_of(reader));
}

json_t *parse_tiled_xml(struct element file, struct text text, const char *encoding) {
    static const XML_Memory_Handling_Suite memory = {parser_allocate, parser_reallocate,
                                                     parser_release};
    struct xml_reader reader = {file, .parser = XML_ParserCreate_MM(encoding, &memory, NULL)};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    if (XML_Parse(reader.parser, text.bytes, (int)text.length, true) == XML_STATUS_OK)
        return reader.open[0].json;

    enum XML_Error error = XML_GetErrorCode(reader.parser);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
        error == XML_ERROR_PARTIAL_CHAR)
        refuse_in(file, INVALID_REQUEST, "is cut off at line %lu.", line_of(&reader));
    refuse_in(file, INVALID_REQUEST, "is %s at line %lu, column %lu: %s.",
              reader.open[0].json ? "not valid XML" : "neither UTF-8 JSON nor XML",
              line_of(&reader), (unsigned long)XML_GetCurrentColumnNumber64(reader.parser) + 1,
              XML_ErrorString(error));
}
