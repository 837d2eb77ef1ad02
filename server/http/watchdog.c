#include "server/http/watchdog.h"

#include <poll.h>
#include <sys/socket.h>

#include "server/http/respond.h"
#include "server/http/solve.h"

// A client that has only finished sending looks the same as one that has left, so a short job is
// never cancelled, and a cancelled one still sends what it has.
static const int64_t LONG_JOB = 100 * MILLISECOND;

// Most jobs are over before this, and are spared the look for their deadline.
static const int64_t LONG_WAIT = 5 * MILLISECOND;

// A look costs a system call, and there may be thousands of quiet connections.
static const int64_t LOOK_INTERVAL = 250 * MILLISECOND;

// For an idle connection while others wait for a place, and for any once shutdown is overdue.
enum { SHORT_PATIENCE_MS = 1000 };

static bool has_hung_up(int socket) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLRDHUP}, 1, 0) > 0;
}

static void check_solving(struct server *server, struct connection *connection, int64_t now,
                          bool hurry) {
    struct exchange *exchange = &connection->exchange;
    int64_t age = now - connection->phase_began;
    if (age >= LONG_WAIT && !exchange->deadline)
        exchange->deadline = api_deadline(&exchange->request);
    bool late = exchange->deadline && now >= exchange->deadline;
    bool cancel = hurry || (age >= LONG_JOB && has_hung_up(connection->socket));
    if (cancel)
        atomic_store(&exchange->cancelled, true);
    if ((late || cancel) && pool_withdraw(server->pool, &exchange->job)) {
        exchange->reply = late    ? api_too_late()
                          : hurry ? shutting_down()
                                  : refusal(OVERLOADED, "Cancelled: the connection was closed.");
        resume_exchange(connection);
    }
}

static void check_transfer(const struct server *server, struct connection *connection, int64_t now,
                           bool hurry) {
    bool idle = connection->phase == IDLE;
    int allowed_ms = idle ? server->options->idle_timeout_ms : server->options->request_timeout_ms;
    if (hurry || (idle && is_full(server)))
        allowed_ms = min_int(allowed_ms, SHORT_PATIENCE_MS);
    int64_t age = now - connection->phase_began;
    if (age > allowed_ms * MILLISECOND) {
        shutdown(connection->socket, SHUT_RDWR); // listed only while the socket is its own
    } else if (age >= LOOK_INTERVAL && now >= connection->next_look) {
        connection->next_look = now + LOOK_INTERVAL;
        // libmicrohttpd misses a hang-up that comes with the last bytes. This makes it read again.
        if (has_hung_up(connection->socket))
            shutdown(connection->socket, SHUT_RD);
    }
}

void patrol(struct loop *loop, int64_t now, bool hurry) {
    struct server *server = loop->server;
    for (struct connection *connection = LIST_FIRST(&loop->connections); connection;
         connection = LIST_NEXT(connection, link)) {
        if (connection->phase == SOLVING)
            check_solving(server, connection, now, hurry);
        else
            check_transfer(server, connection, now, hurry);
    }
}
