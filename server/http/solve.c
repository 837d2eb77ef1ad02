#include "server/http/solve.h"

#include "server/http/body.h"
#include "server/http/message.h"

// The CPU time for which a search can hold up the other connections of its loop.
static const int64_t LOOP_BUDGET = MILLISECOND;

static bool is_cancelled(void *context) {
    return atomic_load_explicit(&((struct exchange *)context)->cancelled, memory_order_relaxed);
}

// If the queue is full, the exchange gets a refusal as its reply.
static bool submit(struct connection *connection, bool wants_trial) {
    struct exchange *exchange = &connection->exchange;
    exchange->job.wants_trial = wants_trial;
    if (pool_submit(connection->loop->server->pool, &exchange->job))
        return true;
    exchange->reply = refusal(OVERLOADED, "The queue is full. Try again shortly.");
    return false;
}

bool begin_solving(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    struct request *request = &exchange->request;
    enter_phase(connection, SOLVING);
    request->door = HTTP_DOOR;
    request->received = connection->phase_began;
    request->is_cancelled = is_cancelled;
    request->context = exchange;
    bool is_small = request->body.length <= SMALL_BYTES;
    request->kept = &connection->loop->kept;
    if (is_small)
        exchange->reply = api_try(request, LOOP_BUDGET);
    request->kept = NULL; // a worker is another thread

    if (exchange->reply.status || !submit(connection, is_small)) {
        trade_body_for_reply(connection->loop->server, exchange);
        return true;
    }
    MHD_suspend_connection(connection->handle);
    return false;
}

// While workers get through their searches quickly, the wait for one is short, and trials that
// fail would take a large part of the CPU from them.
static int64_t trial_budget(const struct server *server, int64_t now) {
    bool queue_moves = now - server->last_solve_began < 200 * MILLISECOND;
    return (queue_moves ? 3 : 15) * MILLISECOND;
}

void solve_exchange(struct job *job, const struct lent_threads *threads) {
    struct server *server = ((struct connection *)job)->loop->server;
    struct exchange *exchange = (struct exchange *)job;
    struct request request = exchange->request; // the watchdog may be reading the original
    int64_t began = clock_now();
    request.threads = threads;
    exchange->reply =
        threads ? api_answer(&request) : api_try(&request, trial_budget(server, began));
    if (threads)
        server->last_solve_began = began;
}

void return_exchange(struct job *job) {
    struct connection *connection = (struct connection *)job;
    post_message(connection->loop, (struct message){MESSAGE_SOLVED, .connection = connection});
}

void resume_exchange(struct connection *connection) {
    if (!connection->exchange.reply.status && submit(connection, false))
        return;
    trade_body_for_reply(connection->loop->server, &connection->exchange);
    enter_phase(connection, SENDING);
    MHD_resume_connection(connection->handle);
}
