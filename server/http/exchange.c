#include "server/http/exchange.h"

#include <strings.h>

#include "api/routing.h"
#include "server/http/body.h"
#include "server/http/record.h"
#include "server/http/respond.h"

// A client that is still sending sees a broken pipe instead of an early reply, so a refused body
// is read and thrown away first, up to this much past the limit.
static const size_t MOST_DISCARDED = (size_t)128 << 20;

void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                   enum MHD_ConnectionNotificationCode event) {
    struct server *server = context;
    struct connection *connection = *slot;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = connection = calloc(1, sizeof *connection);
        if (!connection)
            return;
        connection->handle = handle;
        connection->socket =
            MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        enter_phase(connection, IDLE);
        LIST_INSERT_HEAD(&server->connections, connection, link);
        server->connection_count++;
    } else if (connection) {
        on_request_end(server, handle, &(void *){connection}, MHD_REQUEST_TERMINATED_WITH_ERROR);
        LIST_REMOVE(connection, link);
        server->connection_count--;
        free(connection);
    }
}

void *on_request_line(void *context, const char *uri, struct MHD_Connection *handle) {
    (void)uri;
    struct server *server = context;
    struct connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection) {
        enter_phase(connection, RECEIVING);
        connection->exchange = (struct exchange){.began = connection->phase_began};
        server->exchanges++;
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

// Decides from the headers whether a solver will be needed. If not, any refusal is made here.
static void route_exchange(struct server *server, struct connection *connection, const char *path,
                           const char *method) {
    struct exchange *exchange = &connection->exchange;
    const struct route *route = find_route(path, &exchange->request.name);
    exchange->routed = true;
    exchange->request.route = route;
    exchange->request.limits = &server->options->limits;
    identify_exchange(server, connection, path, method);

    if (strcmp(method, "OPTIONS") == 0) {
        exchange->reply.status = MHD_HTTP_NO_CONTENT;
    } else if (!route) {
        exchange->reply = no_such_route(path);
    } else if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, route_method(route)) != 0) {
        exchange->reply = wrong_method(route, method);
    } else if (route->kind == ROUTE_SOLVER && server->draining) {
        exchange->reply = shutting_down();
    } else if (route->kind == ROUTE_SOLVER) {
        exchange->accepted = true;
        server->accepted_exchanges++;
    }
}

static enum MHD_Result on_headers(struct server *server, struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    const char *length = request_header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
    size_t declared = length ? strtoull(length, NULL, 10) : 0;
    size_t limit = server->options->limits.body_bytes;
    if (exchange->accepted && declared > limit)
        refuse_large_body(server, exchange);
    if (!exchange->reply.status)
        return MHD_YES;
    const char *expect = request_header(connection, MHD_HTTP_HEADER_EXPECT);
    bool waits_for_leave = expect && strcasecmp(expect, "100-continue") == 0;
    return waits_for_leave || declared > limit + MOST_DISCARDED ? respond(server, connection)
                                                                : MHD_YES;
}

static bool is_cancelled(void *context) {
    return atomic_load_explicit(&((struct exchange *)context)->cancelled, memory_order_relaxed);
}

static bool hand_to_pool(struct server *server, struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    struct request *request = &exchange->request;
    enter_phase(connection, SOLVING);
    request->received = connection->phase_began;
    request->is_cancelled = is_cancelled;
    request->context = exchange;
    exchange->job.quick = request->route->quick && request->body.length <= SMALL_BYTES;
    if (!pool_submit(server->pool, &exchange->job)) {
        exchange->reply = refusal(OVERLOADED, "The queue is full. Try again shortly.");
        return false;
    }
    MHD_suspend_connection(connection->handle);
    return true;
}

enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *path,
                           const char *method, const char *version, const char *data, size_t *size,
                           void **slot) {
    (void)handle;
    (void)version;
    struct server *server = context;
    struct connection *connection = *slot;
    if (!connection)
        return MHD_NO;
    struct exchange *exchange = &connection->exchange;
    if (!exchange->routed) {
        route_exchange(server, connection, path_of(path), method);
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
    if (exchange->accepted && !exchange->reply.status && hand_to_pool(server, connection))
        return MHD_YES;
    return respond(server, connection);
}

void solve_exchange(struct job *job) {
    struct exchange *exchange = (struct exchange *)job;
    exchange->reply = api_answer(&exchange->request);
}

void resume_exchange(struct server *server, struct connection *connection) {
    trade_body_for_reply(server, &connection->exchange);
    enter_phase(connection, SENDING);
    MHD_resume_connection(connection->handle);
}

void on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                    enum MHD_RequestTerminationCode reason) {
    (void)handle;
    struct server *server = context;
    struct connection *connection = *slot;
    if (!connection || connection->phase == IDLE)
        return;
    struct exchange *exchange = &connection->exchange;
    enter_phase(connection, IDLE);
    if (exchange->routed)
        record_exchange(server, connection, reason == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    drop_body(server, exchange);
    free(exchange->reply.body);
    server->exchanges--;
    server->accepted_exchanges -= exchange->accepted;
}
