// What the HTTP side knows. A connection belongs to one event loop, but for the `reply` of an
// exchange in the SOLVING phase, which is a worker's.
#pragma once

#include <microhttpd.h>
#include <pthread.h>
#include <stdatomic.h>

#include "api/api.h"
#include "api/kept.h"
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
    struct loop *loop;
    struct MHD_Connection *handle;
    int socket;
    enum phase phase;
    int64_t phase_began, next_look; // the look is the watchdog's, for a hang-up
    LIST_ENTRY(connection) link;
};

struct loop {
    struct server *server;
    pthread_t thread;
    int mailbox[2]; // a pipe of messages
    struct MHD_Daemon *daemon;
    LIST_HEAD(, connection) connections;
    atomic_int connection_count; // with those still in the mailbox
    int unopened;                // sockets given to libmicrohttpd that are not yet connections
    int exchanges;               // under way
    int64_t farewell;            // when to stop waiting for them; 0 until it is told to stop
    uint64_t next_id;
    struct kept kept;
};

// What the loops share.
struct server {
    const struct options *options;
    struct pool *pool;
    struct log *log;
    struct metrics *metrics;
    int most_connections;
    atomic_int connection_count;
    atomic_int accepted_exchanges; // under way, and promised a solver
    atomic_size_t held;            // bytes in large bodies and replies
    atomic_bool draining;
    _Atomic int64_t hurry_at;         // when a shutdown stops waiting
    _Atomic int64_t last_solve_began; // of the one that a worker finished last
};

static inline void count_connections(struct loop *loop, int more) {
    loop->connection_count += more;
    loop->server->connection_count += more;
}

static inline bool is_full(const struct server *server) {
    return server->connection_count >= server->most_connections;
}

static inline void enter_phase(struct connection *connection, enum phase phase) {
    connection->phase = phase;
    connection->phase_began = clock_now();
}
