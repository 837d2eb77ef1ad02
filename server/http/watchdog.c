#include "server/http/watchdog.h"

#include <poll.h>
#include <sys/socket.h>

#include "server/http/exchange.h"
#include "server/http/respond.h"

// A client that has only finished sending looks the same as one that has left, so a short job is
// never cancelled, and a cancelled one still sends what it has.
static const int64_t LONG_JOB = 100 * MILLISECOND;

// Most jobs are over before this, and are spared the look for their deadline.
static const int64_t LONG_WAIT = 5 * MILLISECOND;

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
        resume_exchange(server, connection);
    }
}

void patrol(struct server *server, int64_t now, bool hurry) {
    const struct options *options = server->options;
    for (struct connection *connection = LIST_FIRST(&server->connections); connection;
         connection = LIST_NEXT(connection, link)) {
        int allowed_ms =
            connection->phase == IDLE ? options->idle_timeout_ms : options->request_timeout_ms;
        if (connection->phase == SOLVING)
            check_solving(server, connection, now, hurry);
        else if (now - connection->phase_began > allowed_ms * MILLISECOND)
            shutdown(connection->socket, SHUT_RDWR); // listed only while the socket is its own
    }
}
