#include "server/http/record.h"

#include "core/base/random.h"
#include "server/complain.h"
#include "server/http/respond.h"

// By nginx's custom, the status of a request whose client did not stay for the reply.
enum { CLIENT_GONE = 499 };

static void copy_start(char *to, size_t room, const char *from) {
    size_t length = strnlen(from, room - 1);
    memcpy(to, from, length);
    to[length] = '\0';
}

static bool is_plain_id(const char *id) {
    size_t length = strspn(id, "0123456789abcdefghijklmnopqrstuvwxyz"
                               "ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.:");
    return length > 0 && length <= REQUEST_ID_BYTES && !id[length];
}

void identify_exchange(struct connection *connection, const char *path, const char *method) {
    struct exchange *exchange = &connection->exchange;
    copy_start(exchange->path, sizeof exchange->path, path);
    copy_start(exchange->method, sizeof exchange->method, method);
    mask_controls(exchange->path);
    mask_controls(exchange->method);
    const char *given = request_header(connection, "X-Request-Id");
    if (given && is_plain_id(given)) {
        copy_start(exchange->id, sizeof exchange->id, given);
        return;
    }
    uint64_t bits = scramble(connection->loop->next_id++);
    for (int i = 0; i < 16; i++, bits >>= 4)
        exchange->id[i] = "0123456789abcdef"[bits & 15];
}

struct outcome {
    const struct exchange *exchange;
    int status;
    int64_t duration;
};

static void write_outcome(struct writer *out, const void *context) {
    const struct outcome *outcome = context;
    const struct exchange *exchange = outcome->exchange;
    write_string(out, "request_id", exchange->id);
    write_string(out, "method", exchange->method);
    write_string(out, "path", exchange->path);
    write_int(out, "status", outcome->status);
    write_decimal(out, "duration_ms", outcome->duration / 1000, 3);
    write_int(out, "body_bytes", (int64_t)exchange->uploaded);
    write_int(out, "reply_bytes", (int64_t)exchange->reply.length);
}

void record_exchange(struct server *server, const struct connection *connection, bool delivered) {
    const struct exchange *exchange = &connection->exchange;
    struct outcome outcome = {exchange, delivered ? exchange->reply.status : CLIENT_GONE,
                              connection->phase_began - exchange->began};
    enum log_level level = outcome.status == 500   ? LOG_ERROR
                           : outcome.status >= 400 ? LOG_WARN
                                                   : LOG_INFO;
    metrics_record(server->metrics, exchange->request.route, outcome.status, outcome.duration);
    log_line(server->log, level, "request", write_outcome, &outcome);
}
