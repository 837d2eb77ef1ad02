#include "server/http/exchange.h"

#include <strings.h>

#include "api/routing.h"
#include "server/http/body.h"
#include "server/http/record.h"
#include "server/http/respond.h"
#include "server/http/solve.h"

// A client that is still sending sees a broken pipe instead of an early reply, so a refused body
// is read and thrown away first, up to this much past the limit.
static const size_t MOST_DISCARDED = (size_t)128 << 20;

void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                   enum MHD_ConnectionNotificationCode event) {
    struct loop *loop = context;
    struct connection *connection = *slot;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = connection = calloc(1, sizeof *connection);
        if (!connection)
            return;
        connection->loop = loop;
        connection->handle = handle;
        connection->socket =
            MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        enter_phase(connection, IDLE);
        LIST_INSERT_HEAD(&loop->connections, connection, link);
        loop->unopened--;
    } else if (connection) {
        on_request_end(loop, handle, &(void *){connection}, MHD_REQUEST_TERMINATED_WITH_ERROR);
        LIST_REMOVE(connection, link);
        count_connections(loop, -1);
        free(connection);
    }
}

void *on_request_line(void *context, const char *uri, struct MHD_Connection *handle) {
    // No route reads the query. libmicrohttpd would parse it next, from this very buffer, and give
    // no reply at all if it had too many parameters.
    char *query = strchr(uri, '?');
    if (query && query[1])
        query[1] = '\0';
    struct loop *loop = context;
    struct connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection) {
        enter_phase(connection, RECEIVING);
        connection->exchange = (struct exchange){.began = connection->phase_began};
        loop->exchanges++;
    }
    return connection;
}

// A request may name the whole URL, as it does to a proxy (RFC 9112, 3.2.2).
static const char *path_of(const char *target) {
    if (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0)
        return target;
    const char *path = strchr(strchr(target, ':') + 3, '/');
    return path ? path : "/";
}

// The path must be the one that a proxy's rules saw. So the path is cut from the target before
// decoding. A path with an encoded NUL is left undecoded, and so matches no route.
size_t decode_target(void *context, struct MHD_Connection *handle, char *target) {
    (void)context;
    (void)handle;
    const char *path = path_of(target);
    memmove(target, path, strlen(path) + 1);
    return strstr(target, "%00") ? strlen(target) : MHD_http_unescape(target);
}

// Decides from the headers whether a solver will be needed. If not, any refusal is made here.
static void route_exchange(struct server *server, struct connection *connection, const char *path,
                           const char *method) {
    struct exchange *exchange = &connection->exchange;
    const struct route *route = find_route(path, &exchange->request.name);
    exchange->routed = true;
    exchange->request.route = route;
    exchange->request.limits = &server->options->limits;
    identify_exchange(connection, path, method);

    if (strcmp(method, "OPTIONS") == 0) {
        exchange->reply.status = MHD_HTTP_NO_CONTENT;
    } else if (!route) {
        exchange->reply = no_such_route(path);
    } else if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, route_method(route)) != 0) {
        exchange->reply = wrong_method(route, method);
    } else if (route->kind == ROUTE_SOLVER) {
        // Counted before `draining` is read, so that a shutdown just then waits for this request.
        server->accepted_exchanges++;
        exchange->accepted = !server->draining;
        if (!exchange->accepted) {
            server->accepted_exchanges--;
            exchange->reply = shutting_down();
        }
    }
}

static bool is_absent_or(const char *header, const char *plain) {
    return !header || !header[0] || strcasecmp(header, plain) == 0;
}

static enum MHD_Result on_headers(struct server *server, struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    const char *length = request_header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
    size_t declared = length ? strtoull(length, NULL, 10) : 0;
    size_t limit = server->options->limits.body_bytes;
    if (exchange->accepted && declared > limit)
        exchange->reply = body_too_large(&server->options->limits);
    bool is_framed =
        is_absent_or(request_header(connection, MHD_HTTP_HEADER_TRANSFER_ENCODING), "chunked");
    bool is_plain =
        is_absent_or(request_header(connection, MHD_HTTP_HEADER_CONTENT_ENCODING), "identity");
    if (exchange->accepted && !exchange->reply.status && !(is_framed && is_plain))
        exchange->reply = refusal(UNSUPPORTED_ENCODING, "Send the body plain, not compressed.");
    if (!exchange->reply.status)
        return MHD_YES;
    const char *expect = request_header(connection, MHD_HTTP_HEADER_EXPECT);
    bool waits_for_leave = expect && strcasecmp(expect, "100-continue") == 0;
    bool can_discard = is_framed && declared <= limit + MOST_DISCARDED;
    return can_discard && !waits_for_leave ? MHD_YES : respond(server, connection);
}

enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *path,
                           const char *method, const char *version, const char *data, size_t *size,
                           void **slot) {
    (void)handle;
    (void)version;
    struct server *server = ((struct loop *)context)->server;
    struct connection *connection = *slot;
    if (!connection)
        return MHD_NO;
    struct exchange *exchange = &connection->exchange;
    if (!exchange->routed) {
        route_exchange(server, connection, path, method);
        return on_headers(server, connection);
    }
    if (*size > 0) {
        exchange->uploaded += *size;
        if (exchange->accepted && !exchange->reply.status)
            keep_body(server, exchange, (struct text){data, *size});
        *size = 0;
        return exchange->uploaded > server->options->limits.body_bytes + MOST_DISCARDED ? MHD_NO
                                                                                        : MHD_YES;
    }
    if (exchange->accepted && !exchange->reply.status && !begin_solving(connection))
        return MHD_YES;
    return respond(server, connection);
}

void on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                    enum MHD_RequestTerminationCode reason) {
    (void)handle;
    struct loop *loop = context;
    struct server *server = loop->server;
    struct connection *connection = *slot;
    if (!connection || connection->phase == IDLE)
        return;
    struct exchange *exchange = &connection->exchange;
    enter_phase(connection, IDLE);
    if (exchange->routed)
        record_exchange(server, connection, reason == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    drop_body(server, exchange);
    free(exchange->reply.body);
    loop->exchanges--;
    if (exchange->accepted)
        server->accepted_exchanges--;
}
