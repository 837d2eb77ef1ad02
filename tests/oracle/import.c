// Random levels, saved in each way that Tiled has, against names worked out from the top down.
#include "core/base/random.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

enum {
    SIDE = 8,
    CHUNK = 4,
    LAYERS = 3,
    TILE_KINDS = 6,
    HEX_SIDE = 10,
    CELL_WIDTH = 28,
    CELL_HEIGHT = 20
};

// Two tilesets of three, with a gap between their ids.
static const uint32_t tile_ids[TILE_KINDS] = {1, 2, 3, 20, 21, 22};
static const char *const labels[23] = {[1] = "grass", [3] = "rock", [21] = "sand"};
static const char *const grids[] = {"square",        "square",          "hex_odd_rows",
                                    "hex_even_rows", "hex_odd_columns", "hex_even_columns"};
static const char *const encodings[] = {"csv", "list", "", "zlib", "gzip", "zstd"};

struct drawing {
    bool xml, infinite;
    int grid;
    const char *encoding;
    struct cell corner, marker; // in the editor's cells
    bool hidden[LAYERS];
    uint32_t ids[LAYERS][SIDE][SIDE];
};

static struct drawing draw(struct random *random) {
    struct drawing drawing = {.xml = random_below(random, 2)};
    drawing.infinite = random_below(random, 2);
    drawing.grid = random_below(random, COUNT_OF(grids));
    drawing.encoding = encodings[random_below(random, COUNT_OF(encodings))];
    if (drawing.infinite)
        drawing.corner =
            (struct cell){random_below(random, 41) - 20, random_below(random, 41) - 20};
    drawing.marker = (struct cell){random_below(random, 41) - 20, random_below(random, 41) - 20};
    int sparseness = 1 + random_below(random, 40);
    for (int layer = 0; layer < LAYERS; layer++) {
        drawing.hidden[layer] = layer > 0 && random_below(random, 4) == 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            if (i == 27 || random_below(random, sparseness) == 0)
                drawing.ids[layer][i / SIDE][i % SIDE] =
                    tile_ids[random_below(random, TILE_KINDS)] | (uint32_t)random_below(random, 16)
                                                                     << 28;
    }
    return drawing;
}

static const char *save_ids(const struct drawing *drawing, int layer, struct box box) {
    uint32_t ids[SIDE * SIDE];
    const char *text = "";
    bool tags = drawing->xml && strcmp(drawing->encoding, "list") == 0;
    for (int i = 0; i < box_area(box); i++) {
        ids[i] = drawing->ids[layer][box.top + i / box.width][box.left + i % box.width];
        text = tags ? format_text("%s<tile gid='%u'/>", text, ids[i])
                    : format_text("%s%s%u", text, i ? "," : "", ids[i]);
    }
    if (strcmp(drawing->encoding, "csv") == 0 || strcmp(drawing->encoding, "list") == 0)
        return format_text(drawing->xml ? "\n%s\n" : "[%s]", text);
    return format_text(drawing->xml ? "\n  %s\n" : "'%s'",
                       packed_ids(ids, box_area(box), drawing->encoding));
}

static const char *save_chunks(const struct drawing *drawing, int layer) {
    const char *text = "";
    for (int i = 0; i < 4; i++) {
        struct box box = {i % 2 * CHUNK, i / 2 * CHUNK, CHUNK, CHUNK};
        text = format_text(drawing->xml ? "%s%s<chunk x='%d' y='%d' width='4' height='4'>%s</chunk>"
                                        : "%s%s{'x':%d,'y':%d,'width':4,'height':4,'data':%s}",
                           text, i && !drawing->xml ? "," : "", drawing->corner.x + box.left,
                           drawing->corner.y + box.top, save_ids(drawing, layer, box));
    }
    return drawing->xml ? text : format_text("[%s]", text);
}

// Each layer is in a group, which is what is hidden.
static const char *save_layer(const struct drawing *drawing, int layer) {
    const char *data = drawing->infinite ? save_chunks(drawing, layer)
                                         : save_ids(drawing, layer, (struct box){0, 0, SIDE, SIDE});
    const char *encoding = drawing->encoding;
    if (strcmp(encoding, "list") == 0)
        encoding = "";
    else if (strcmp(encoding, "csv") == 0)
        encoding = drawing->xml ? "encoding='csv'" : "'encoding':'csv',";
    else
        encoding = format_text(drawing->xml ? "encoding='base64' compression='%s'"
                                            : "'encoding':'base64','compression':'%s',",
                               encoding);
    if (drawing->xml)
        return format_text("<group visible='%d'><layer name='L%d' width='8' height='8'><data "
                           "%s>%s</data></layer></group>",
                           !drawing->hidden[layer], layer, encoding, data);
    return format_text("{'type':'group','visible':%s,'layers':[{'type':'tilelayer','name':'L%d','"
                       "width':8,'height':8,%s'%s':%s}]},",
                       drawing->hidden[layer] ? "false" : "true", layer, encoding,
                       drawing->infinite ? "chunks" : "data", data);
}

// A point within a few pixels of the middle of the marker's cell.
static struct cell marker_position(const struct drawing *drawing, struct random *random) {
    struct cell cell = drawing->marker;
    struct cell point = {cell.x * (drawing->grid == 1 ? CELL_HEIGHT : CELL_WIDTH),
                         cell.y * CELL_HEIGHT};
    bool even = drawing->grid % 2;
    if (drawing->grid >= 4)
        point = (struct cell){cell.x * (CELL_WIDTH + HEX_SIDE) / 2,
                              point.y + ((cell.x % 2 == 0) == even) * CELL_HEIGHT / 2};
    else if (drawing->grid >= 2)
        point = (struct cell){point.x + ((cell.y % 2 == 0) == even) * CELL_WIDTH / 2,
                              cell.y * (CELL_HEIGHT + HEX_SIDE) / 2};
    point.x += (drawing->grid == 1 ? CELL_HEIGHT : CELL_WIDTH) / 2 + random_below(random, 13) - 6;
    point.y += CELL_HEIGHT / 2 + random_below(random, 13) - 6;
    return point;
}

static const char *save(const struct drawing *drawing, struct random *random) {
    const char *layers = format_text("%s%s%s", save_layer(drawing, 0), save_layer(drawing, 1),
                                     save_layer(drawing, 2));
    struct cell point = marker_position(drawing, random);
    return format_text(
        drawing->xml ? "<map orientation='%s' staggeraxis='%s' staggerindex='%s' infinite='%d' "
                       "width='8' height='8' tilewidth='28' tileheight='20' hexsidelength='10'>"
                       "<tileset firstgid='1' tilecount='3'><tile id='0' type='grass'/><tile "
                       "id='2' class='rock'/></tileset>"
                       "<tileset firstgid='20' tilecount='3'><tile id='1' type='sand'/></tileset>"
                       "%s<objectgroup><object x='%d' y='%d'/></objectgroup></map>"
                     : "{'orientation':'%s','staggeraxis':'%s','staggerindex':'%s','infinite':%d,'"
                       "width':8,'height':8,'tilewidth':28,'tileheight':20,'hexsidelength':10,"
                       "'tilesets':[{'firstgid':20,'tilecount':3,'tiles':[{'id':1,'type':'sand'}]},"
                       "{'firstgid':1,'tilecount':3,'tiles':[{'id':0,'type':'grass'},{'id':2,'"
                       "class':'rock'}]}],"
                       "'layers':[%s{'type':'objectgroup','objects':[{'x':%d,'y':%d}]}]}",
        drawing->grid == 0   ? "orthogonal"
        : drawing->grid == 1 ? "isometric"
                             : "hexagonal",
        drawing->grid >= 4 ? "x" : "y", drawing->grid % 2 ? "even" : "odd", drawing->infinite,
        layers, point.x, point.y);
}

static uint32_t id_at(const struct drawing *drawing, int layer, int x, int y) {
    return drawing->hidden[layer] ? 0 : drawing->ids[layer][y][x] << 4 >> 4;
}

static const char *wanted_cell(const struct drawing *drawing, int x, int y, bool by_tile) {
    for (int layer = LAYERS - 1; layer >= 0 && !by_tile; layer--)
        if (labels[id_at(drawing, layer, x, y)])
            return format_text("'%s'", labels[id_at(drawing, layer, x, y)]);
    for (int layer = LAYERS - 1; layer >= 0; layer--)
        if (id_at(drawing, layer, x, y))
            return by_tile ? format_text("%u", id_at(drawing, layer, x, y))
                           : format_text("'l%d'", layer);
    return by_tile ? "0" : "'empty'";
}

static const char *wanted_reply(const struct drawing *drawing, bool by_tile) {
    struct cell low = {SIDE, SIDE};
    struct cell high = {0, 0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (!drawing->infinite || wanted_cell(drawing, x, y, true)[0] != '0') {
                low = (struct cell){min_int(low.x, x), min_int(low.y, y)};
                high = (struct cell){max_int(high.x, x), max_int(high.y, y)};
            }
    const char *map = "";
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++)
            map = format_text("%s%s%s", map,
                              x > low.x   ? ","
                              : y > low.y ? "],["
                                          : "",
                              wanted_cell(drawing, x, y, by_tile));
    struct cell origin = {drawing->corner.x + low.x, drawing->corner.y + low.y};
    int grid = drawing->grid ^ ((drawing->grid >= 4 ? origin.x : origin.y) & 1);
    return format_text(
        "{'map':[[%s]],'grid':'%s','origin':{'x':%d,'y':%d},'objects':[{'x':%d,'y':%d}]}", map,
        grids[grid], origin.x, origin.y, drawing->marker.x - origin.x,
        drawing->marker.y - origin.y);
}

Test(oracle_import, every_way_of_saving_gives_the_level_that_was_drawn) {
    for (int seed = 0; seed < 600; seed++) {
        struct random random = {(uint64_t)seed};
        struct drawing drawing = draw(&random);
        bool by_tile = seed % 3 == 0;
        json_t *reply = import_text(save(&drawing, &random), by_tile ? "'by':'tile'" : "");
        check(json_has(reply, wanted_reply(&drawing, by_tile)), seed);
    }
}
