#include "api/import/tiled/data.h"

#define ZLIB_CONST
#include <b64/cdecode.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { ID_BYTES = 4 };

static const char blanks[] = " \t\r\n";

struct tile_data {
    struct element part;
    struct box box;
    uint32_t *ids;
    size_t count; // that the box holds
};

static noreturn void refuse_excess(const struct tile_data *data) {
    refuse_in(data->part, INVALID_REQUEST, "has more tiles than its size of %d x %d.",
              data->box.width, data->box.height);
}

static void check_count(const struct tile_data *data, size_t count) {
    if (count > data->count)
        refuse_excess(data);
    if (count < data->count)
        refuse_in(data->part, INVALID_REQUEST, "has %zu tiles, but its size of %d x %d needs %zu.",
                  count, data->box.width, data->box.height, data->count);
}

static noreturn void refuse_id(const struct tile_data *data, size_t index) {
    struct cell cell = box_cell(data->box, (int)index);
    refuse_in(data->part, INVALID_REQUEST, "has something that is no tile id at x %d, y %d.",
              cell.x, cell.y);
}

// Takes digits off the text.
static uint32_t take_id(const struct tile_data *data, size_t index, const char **text) {
    const char *start = *text;
    uint64_t id = 0;
    for (; **text >= '0' && **text <= '9' && id <= UINT32_MAX; ++*text)
        id = 10 * id + (uint64_t)(**text - '0');
    if (*text == start || id > UINT32_MAX)
        refuse_id(data, index);
    return (uint32_t)id;
}

static void decode_list(struct tile_data *data, const json_t *list) {
    check_count(data, json_array_size(list));
    for (size_t i = 0; i < data->count; i++) {
        const json_t *item = json_array_get(list, i);
        const char *digits = json_string_value(item); // from XML
        double id = digits ? take_id(data, i, &digits) : json_number_value(item);
        if ((digits ? *digits : !json_is_number(item)) || id < 0 || id > UINT32_MAX ||
            id != (uint32_t)id)
            refuse_id(data, i);
        data->ids[i] = (uint32_t)id;
    }
}

static void decode_csv(struct tile_data *data, const char *text) {
    size_t count = 0;
    for (text += strspn(text, blanks); *text; count++) {
        if (count == data->count)
            refuse_excess(data);
        data->ids[count] = take_id(data, count, &text);
        if (*text != ',')
            text += strspn(text, blanks);
        text += *text == ',';
        if (*text < '0')
            text += strspn(text, blanks);
    }
    check_count(data, count);
}

// libb64 passes over what it does not know, which would hide damage.
static struct text decode_base64(const struct tile_data *data, const char *text) {
    size_t length =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n");
    if (text[length])
        refuse_in(data->part, INVALID_REQUEST, "has data that is not base64.");
    char *bytes = NEW_ARRAY(element_work(data->part), char, length + 1);
    base64_decodestate state;
    base64_init_decodestate(&state);
    return (struct text){bytes, (size_t)base64_decode_block(text, (int)length, bytes, &state)};
}

static noreturn void refuse_damage(const struct tile_data *data, const char *reason) {
    refuse_in(data->part, INVALID_REQUEST, "has compressed data that is damaged: %s.", reason);
}

static void *allocate(void *work, unsigned count, unsigned size) {
    return work_alloc(work, count, size);
}

static void release(void *work, void *memory) {
    (void)work, (void)memory;
}

// These two never write past the ids, and say how many bytes they gave.
static size_t inflate_ids(struct tile_data *data, struct text packed) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (const Bytef *)packed.bytes,
                       .avail_in = (unsigned)packed.length,
                       .next_out = (Bytef *)data->ids,
                       .avail_out = (unsigned)data->count * ID_BYTES,
                       .zalloc = allocate,
                       .zfree = release,
                       .opaque = element_work(data->part)};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END)
        return stream.total_out;
    if (!stream.msg && stream.avail_out == 0 && stream.avail_in > 0)
        refuse_excess(data);
    refuse_damage(data, stream.msg ? stream.msg : "it is cut off");
}

// In one call, zstd uses the output as its window. zstd frees its small, fixed state before
// returning, so no jump can leak the state.
static size_t unpack_zstd_ids(struct tile_data *data, struct text packed) {
    size_t size = ZSTD_decompress(data->ids, data->count * ID_BYTES, packed.bytes, packed.length);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        refuse_excess(data);
    if (ZSTD_getErrorCode(size) == ZSTD_error_memory_allocation)
        work_abort(element_work(data->part), WORK_NO_MEMORY);
    if (ZSTD_isError(size))
        refuse_damage(data, ZSTD_getErrorName(size));
    return size;
}

static void decode_binary(struct tile_data *data, struct text packed, const char *compression) {
    const uint8_t *bytes = (const uint8_t *)data->ids;
    size_t size = packed.length;
    if (!compression)
        bytes = (const uint8_t *)packed.bytes;
    else if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
        size = inflate_ids(data, packed);
    else if (strcmp(compression, "zstd") == 0)
        size = unpack_zstd_ids(data, packed);
    else
        refuse_in(data->part, INVALID_REQUEST,
                  "has the compression \"%.64s\", not zlib, gzip or zstd.", compression);
    if (size > data->count * ID_BYTES)
        refuse_excess(data);
    check_count(data, size / ID_BYTES);
    for (size_t i = 0; i < data->count; i++, bytes += ID_BYTES)
        data->ids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                       (uint32_t)bytes[3] << 24;
}

const uint32_t *decode_tile_ids(struct id_buffer *buffer, struct element layer, struct element part,
                                struct box box) {
    struct work *work = element_work(layer);
    if (box_area(box) > buffer->capacity) {
        buffer->capacity = max_int(box_area(box), 2 * buffer->capacity);
        buffer->ids = NEW_ARRAY(work, uint32_t, buffer->capacity);
    }
    struct arena_mark mark = work_mark(work);
    struct tile_data data = {part, box, buffer->ids, (size_t)box_area(box)};
    const json_t *given = element_get(part, "data");
    const char *text = json_string_value(given);
    const char *encoding = element_text(layer, "encoding", "csv");
    work_spend(work, (int64_t)(2 * data.count + json_string_length(given)));
    if (!text)
        decode_list(&data, given);
    else if (strcmp(encoding, "csv") == 0)
        decode_csv(&data, text);
    else if (strcmp(encoding, "base64") == 0)
        decode_binary(&data, decode_base64(&data, text), element_text(layer, "compression", NULL));
    else
        refuse_in(part, INVALID_REQUEST, "has the encoding \"%.64s\", not csv or base64.",
                  encoding);
    for (size_t i = 0; i < data.count; i++)
        data.ids[i] &= LARGEST_TILE_ID;
    work_release(work, mark);
    return data.ids;
}
