#include "server/http/respond.h"

#include "server/embed/files.h"
#include "server/http/cors.h"

static const char page_policy[] = "default-src 'none'; script-src 'self'; style-src 'self'; "
                                  "img-src 'self'; connect-src 'self'; base-uri 'none'; "
                                  "form-action 'none'; frame-ancestors 'none'";

struct content {
    const char *type;
    struct text text;
};

static struct content constant(const char *type, const char *text) {
    return (struct content){type, {text, strlen(text)}};
}

struct reply shutting_down(void) {
    return refusal(OVERLOADED, "The server is shutting down.");
}

static const char *file_type(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(extension, types[i][0]) == 0)
            return types[i][1];
    return "application/json";
}

static struct content serve_file(struct exchange *exchange) {
    const struct request *request = &exchange->request;
    const char *name = request->route->file ? request->route->file : request->name;
    for (const struct built_in_file *file = built_in_files; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return (struct content){file_type(name), {(const char *)file->bytes, file->length}};
    exchange->reply = refusal(NOT_FOUND, "There is no file \"%.128s\".", name);
    return (struct content){0};
}

static struct gauges read_gauges(struct server *server) {
    struct pool_load load = pool_load(server->pool);
    return (struct gauges){.queue_depth = load.waiting,
                           .busy_workers = load.busy,
                           .workers = server->options->workers,
                           .connections = server->connection_count,
                           .held_bytes = server->held,
                           .dropped_log_lines = log_dropped(server->log)};
}

// Gives constant content, or else leaves the answer in the exchange's reply.
static struct content answer_at_once(struct server *server, struct exchange *exchange) {
    enum route_kind kind = exchange->request.route->kind;
    if (kind == ROUTE_FILE)
        return serve_file(exchange);
    if (kind == ROUTE_HEALTH)
        return constant("application/json", "{\"status\":\"ok\"}\n");
    if (kind == ROUTE_READINESS && !server->draining)
        return constant("application/json", "{\"status\":\"ready\"}\n");
    exchange->reply = kind == ROUTE_READINESS ? shutting_down()
                      : kind == ROUTE_METRICS ? metrics_reply(server->metrics, read_gauges(server))
                                              : api_answer(&exchange->request);
    return (struct content){0};
}

static struct content reply_content(const struct exchange *exchange) {
    const struct reply *reply = &exchange->reply;
    struct text text = {reply->body, reply->length};
    if (reply->status == MHD_HTTP_NO_CONTENT)
        return constant(NULL, "");
    if (!reply->body)
        return constant("application/problem+json", no_memory_problem);
    if (reply->status != MHD_HTTP_OK)
        return (struct content){"application/problem+json", text};
    bool is_metrics = exchange->request.route->kind == ROUTE_METRICS;
    return (struct content){
        is_metrics ? "text/plain; version=0.0.4; charset=utf-8" : "application/json", text};
}

static void add_headers(const struct server *server, const struct connection *connection,
                        struct MHD_Response *response) {
    const struct exchange *exchange = &connection->exchange;
    const struct route *route = exchange->request.route;
    int status = exchange->reply.status;
    MHD_add_response_header(response, "X-Request-Id", exchange->id);
    add_cors_headers(response, server->options->cors_origin, request_header(connection, "Origin"),
                     status == MHD_HTTP_NO_CONTENT);
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
    if (status == MHD_HTTP_UNSUPPORTED_MEDIA_TYPE)
        MHD_add_response_header(response, "Accept-Encoding", "identity");
    if (route && (status == MHD_HTTP_METHOD_NOT_ALLOWED || status == MHD_HTTP_NO_CONTENT))
        MHD_add_response_header(response, "Allow",
                                route->kind == ROUTE_SOLVER ? "POST, OPTIONS"
                                                            : "GET, HEAD, OPTIONS");
    if (route && route->kind == ROUTE_FILE) {
        MHD_add_response_header(response, "Content-Security-Policy", page_policy);
        MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
        MHD_add_response_header(response, "Cache-Control", "no-cache");
    }
    if (server->draining || is_full(server))
        MHD_add_response_header(response, "Connection", "close");
}

enum MHD_Result respond(struct server *server, struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    struct content content = {0};
    if (!exchange->reply.status)
        content = answer_at_once(server, exchange);
    if (exchange->reply.status)
        content = reply_content(exchange);
    else
        exchange->reply = (struct reply){MHD_HTTP_OK, NULL, content.text.length};
    if (connection->phase != SENDING)
        enter_phase(connection, SENDING);

    // The exchange keeps the bytes until the request ends.
    struct MHD_Response *response = MHD_create_response_from_buffer(
        content.text.length, (void *)content.text.bytes, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    if (content.type)
        MHD_add_response_header(response, "Content-Type", content.type);
    add_headers(server, connection, response);
    enum MHD_Result result =
        MHD_queue_response(connection->handle, (unsigned)exchange->reply.status, response);
    MHD_destroy_response(response);
    return result;
}
