// One thread drives libmicrohttpd, collects the pool's results, takes signals and patrols, so none
// of them needs a lock against another.
#include "server/http/serve.h"

#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <sys/random.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "server/complain.h"
#include "server/http/exchange.h"
#include "server/http/listener.h"
#include "server/http/watchdog.h"

enum { PATROL_MS = 20, LAST_CALL_MS = 20, FAREWELL_MS = 1000, MAPPED_BYTES = 1 << 20 };

// libmicrohttpd keeps a copy of a Cookie, so 32 KiB of headers need over twice that.
static const size_t CONNECTION_BYTES = 72 << 10;

struct loop {
    struct server *server;
    int signals;
    int64_t next_patrol;
    int64_t listen_until, hurry_at; // set by the first signal; a second brings both forward
};

static void take_signal(struct loop *loop) {
    struct server *server = loop->server;
    struct signalfd_siginfo signal;
    if (read(loop->signals, &signal, sizeof signal) <= 0)
        return;
    int64_t now = clock_now();
    if (server->draining) {
        loop->listen_until = loop->hurry_at = now;
        return;
    }
    server->draining = true;
    loop->listen_until = now + max_int(server->options->drain_delay_ms, LAST_CALL_MS) * MILLISECOND;
    loop->hurry_at = now + server->options->shutdown_timeout_ms * MILLISECOND;
    log_line(server->log, LOG_INFO, "shutting down", NULL, NULL);
}

static void collect_replies(struct server *server) {
    struct job_list finished;
    pool_collect(server->pool, &finished);
    for (struct job *job = TAILQ_FIRST(&finished); job; job = TAILQ_NEXT(job, link))
        resume_exchange(server, (struct connection *)job);
}

static int patience_ms(const struct server *server) {
    MHD_UNSIGNED_LONG_LONG wanted;
    if (MHD_get_timeout(server->daemon, &wanted) == MHD_YES && wanted < PATROL_MS)
        return (int)wanted;
    return server->connection_count > 0 || server->draining ? PATROL_MS : -1;
}

static void turn(struct loop *loop) {
    struct server *server = loop->server;
    enum { SOCKETS, REPLIES, SIGNALS, SOURCES };
    struct pollfd sources[SOURCES] = {
        {MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
        {pool_descriptor(server->pool), POLLIN, 0},
        {loop->signals, POLLIN, 0}};
    poll(sources, SOURCES, patience_ms(server));
    if (sources[SIGNALS].revents)
        take_signal(loop);
    if (sources[REPLIES].revents)
        collect_replies(server);
    int64_t now = clock_now();
    if (now >= loop->next_patrol) {
        patrol(server, now, now >= loop->hurry_at);
        loop->next_patrol = now + PATROL_MS * MILLISECOND;
    }
    bool was_full = is_full(server);
    MHD_run(server->daemon);
    if (was_full) // it looks at the listener again only on the run after a place has come free
        MHD_run(server->daemon);
    pool_dispatch(server->pool);
}

static void run_until_drained(struct loop *loop) {
    struct server *server = loop->server;
    // While accepted requests remain the port stays open, so that /readyz and new work get a 503.
    while (!server->draining || server->accepted_exchanges > 0 || clock_now() < loop->listen_until)
        turn(loop);

    int listener = MHD_quiesce_daemon(server->daemon);
    close(listener);
    int64_t farewell = clock_now() + FAREWELL_MS * MILLISECOND;
    do {
        turn(loop);
    } while (server->exchanges > 0 && clock_now() < farewell);
}

// Turbo mode saves a system call or two for each request.
static struct MHD_Daemon *start_daemon(struct server *server, int listener) {
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_TURBO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                            on_request, server, MHD_OPTION_LISTEN_SOCKET, listener,          //
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)server->most_connections, //
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES,            //
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,             //
                            MHD_OPTION_URI_LOG_CALLBACK, on_request_line, server,            //
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, server,             //
                            MHD_OPTION_END);
}

// Must come before any thread starts, since threads inherit the mask.
static int catch_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stops, SFD_NONBLOCK | SFD_CLOEXEC);
}

static void write_url(struct writer *out, const void *url) {
    write_string(out, "url", url);
}

int serve(const struct options *options) {
    // Left alone, glibc raises these after a large free, and then keeps such memory for good.
    mallopt(M_MMAP_THRESHOLD, MAPPED_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * MAPPED_BYTES);
    struct server server = {.options = options,
                            .most_connections = allow_connections(options->max_connections)};
    struct loop loop = {&server, catch_signals(), .hurry_at = INT64_MAX};
    char url[URL_BYTES];
    int listener = open_listener(options->host, options->port, url);
    if (listener < 0)
        return EXIT_FAILURE;
    if (getrandom(&server.next_id, sizeof server.next_id, GRND_NONBLOCK) < 0)
        server.next_id = (uint64_t)clock_now();
    server.metrics = metrics_create();
    server.log = log_open(options->log_level);
    server.pool = pool_create(options->workers, options->queue, solve_exchange);
    if (loop.signals >= 0 && server.metrics && server.log && server.pool)
        server.daemon = start_daemon(&server, listener);

    if (server.daemon) {
        log_line(server.log, LOG_INFO, "listening", write_url, url);
        run_until_drained(&loop);
        MHD_stop_daemon(server.daemon);
    } else {
        complain("cannot start: the system is out of memory, threads or files");
    }
    if (server.pool)
        pool_destroy(server.pool);
    if (server.log)
        log_close(server.log);
    free(server.metrics);
    return server.daemon ? EXIT_SUCCESS : EXIT_FAILURE;
}
