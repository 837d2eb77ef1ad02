// What the HTTP side knows. It all belongs to the one I/O thread, but for an exchange in the
// SOLVING phase, whose `request` and `reply` are a worker's.
#pragma once

#include <microhttpd.h>
#include <stdatomic.h>

#include "api/api.h"
#include "server/metrics.h"
#include "server/options.h"
#include "server/pool.h"

// Bodies and replies up to this size are bounded by the connection limit alone, so that large ones
// cannot crowd them out.
enum { SMALL_BYTES = 32 << 10 };

enum { REQUEST_ID_BYTES = 128, LOGGED_PATH_BYTES = 128 };

enum phase { IDLE, RECEIVING, SOLVING, SENDING };

// One request and its reply.
struct exchange {
    struct job job; // first, so that a job is its exchange
    struct request request;
    struct reply reply;    // its status is 0 until there is one
    atomic_bool cancelled; // the client has gone, or the server cannot wait
    char *body;
    size_t body_capacity, uploaded;
    size_t held;             // its part of the server's `held`
    int64_t began, deadline; // the deadline is 0 until the watchdog needs it
    bool routed, accepted;
    char id[REQUEST_ID_BYTES + 1], method[16], path[LOGGED_PATH_BYTES];
};

struct connection {
    struct exchange exchange; // first, so that an exchange is its connection
    struct MHD_Connection *handle;
    int socket;
    enum phase phase;
    int64_t phase_began, next_look; // the look is the watchdog's, for a hang-up
    LIST_ENTRY(connection) link;
};

struct server {
    const struct options *options;
    struct MHD_Daemon *daemon;
    struct pool *pool;
    struct log *log;
    struct metrics *metrics;
    LIST_HEAD(, connection) connections;
    int connection_count, most_connections;
    int exchanges, accepted_exchanges; // under way: all, and those promised a solver
    size_t held;                       // bytes in large bodies and replies
    uint64_t next_id;
    bool draining;
};

static inline bool is_full(const struct server *server) {
    return server->connection_count >= server->most_connections;
}

static inline void enter_phase(struct connection *connection, enum phase phase) {
    connection->phase = phase;
    connection->phase_began = clock_now();
}
