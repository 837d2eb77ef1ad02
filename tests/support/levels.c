#include "tests/support/levels.h"

#include <endian.h>
#include <zlib.h>
#include <zstd.h>

const char *quoted_file(const char *text) {
    return json_text(keep_json(json_string(double_quoted(text))));
}

json_t *import_text(const char *file, const char *fields) {
    return ask("map/import", "{'file':%s%s%s}", quoted_file(file), fields[0] ? "," : "", fields);
}

const char *tmx_map(int width, int height, const char *contents) {
    return format_text("<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                       "tileheight='16'>%s</map>",
                       width, height, contents);
}

const char *tmx_layer(const char *name, const char *ids) {
    int width = 1;
    int height = 1;
    for (const char *next = ids; *next; next++) {
        height += *next == '\n';
        width += height == 1 && next[0] == ',' && next[1] != '\n';
    }
    return format_text(
        "<layer name='%s' width='%d' height='%d'><data encoding='csv'>%s</data></layer>", name,
        width, height, ids);
}

static size_t pack(uint8_t *packed, size_t room, uint8_t *bytes, size_t size,
                   const char *compression) {
    if (!compression[0]) {
        memcpy(packed, bytes, size);
        return size;
    }
    if (strcmp(compression, "zstd") == 0)
        return ZSTD_compress(packed, room, bytes, size, 1);
    z_stream stream = {.next_in = bytes,
                       .avail_in = (unsigned)size,
                       .next_out = packed,
                       .avail_out = (unsigned)room};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (compression[0] == 'g' ? 16 : 0), 8, 0);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
}

const char *packed_ids(const uint32_t *ids, int count, const char *compression) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t room = 8 * (size_t)count + 100;
    uint32_t *words = calloc(room, 1);
    uint8_t *packed = calloc(room, 1);
    for (int i = 0; i < count; i++)
        words[i] = htole32(ids[i]);
    size_t size = pack(packed, room, (uint8_t *)words, 4 * (size_t)count, compression);
    char *text = repeated("====", "", (int)(size + 2) / 3);
    for (size_t bit = 0; bit < 8 * size; bit += 6)
        text[bit / 6] = digits[(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    free(words);
    free(packed);
    return text;
}

const char *drawn_walls(json_t *reply) {
    cr_assert(json_at(reply, "/request"), "%s", json_text(reply));
    const char *barred = json_text(json_at(reply, "/summary/barred"));
    const char *drawing = "";
    size_t x;
    size_t y;
    json_t *row;
    json_t *cell;
    json_array_foreach (json_at(reply, "/request/map"), y, row)
        json_array_foreach (row, x, cell)
            drawing = format_text(
                "%s%s%c", drawing, y > 0 && x == 0 ? "\n" : "",
                strstr(barred, format_text("\"%s\"", json_string_value(cell))) ? '#' : '.');
    return drawing;
}
