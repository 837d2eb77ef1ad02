// The main thread accepts connections, deals them out to the event loops, and takes signals.
#include "server/http/serve.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "server/complain.h"
#include "server/cpus.h"
#include "server/http/listener.h"
#include "server/http/loop.h"
#include "server/http/message.h"
#include "server/http/solve.h"

enum { RETRY_MS = 2, LAST_CALL_MS = 20, MAPPED_BYTES = 1 << 20, FILES_A_LOOP = 4 };

struct acceptor {
    struct server *server;
    struct loop *loops;
    int loop_count;
    int listener, signals;
    int64_t listen_until; // set by the first signal; a second brings it forward
};

static void take_signal(struct acceptor *acceptor) {
    struct server *server = acceptor->server;
    struct signalfd_siginfo signal;
    if (read(acceptor->signals, &signal, sizeof signal) <= 0)
        return;
    int64_t now = clock_now();
    if (server->draining) {
        server->hurry_at = acceptor->listen_until = now;
        return;
    }
    server->draining = true;
    acceptor->listen_until =
        now + max_int(server->options->drain_delay_ms, LAST_CALL_MS) * MILLISECOND;
    server->hurry_at = now + server->options->shutdown_timeout_ms * MILLISECOND;
    log_line(server->log, LOG_INFO, "shutting down", NULL, NULL);
}

// False if the system is out of files or memory for now.
static bool accept_connection(struct acceptor *acceptor) {
    int socket = accept4(acceptor->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (socket < 0)
        return errno == EAGAIN;
    struct loop *quietest = acceptor->loops;
    for (struct loop *loop = quietest; loop < acceptor->loops + acceptor->loop_count; loop++)
        quietest = loop->connection_count < quietest->connection_count ? loop : quietest;
    count_connections(quietest, 1);
    post_message(quietest, (struct message){MESSAGE_ACCEPTED, .socket = socket});
    return true;
}

// While accepted requests remain the port stays open, so that /readyz and new work get a 503.
static void accept_until_drained(struct acceptor *acceptor) {
    struct server *server = acceptor->server;
    for (bool has_room = true; !server->draining || server->accepted_exchanges > 0 ||
                               clock_now() < acceptor->listen_until;) {
        has_room &= !is_full(server);
        struct pollfd sources[] = {{acceptor->signals, POLLIN, 0},
                                   {has_room ? acceptor->listener : -1, POLLIN, 0}};
        poll(sources, COUNT_OF(sources), has_room && !server->draining ? -1 : RETRY_MS);
        if (sources[0].revents)
            take_signal(acceptor);
        has_room = !sources[1].revents || accept_connection(acceptor);
    }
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

// Closes the listener. False if the loops could not all be started.
static bool run_loops(struct acceptor *acceptor, int wanted, const char *url) {
    acceptor->loops = calloc((size_t)wanted, sizeof(struct loop));
    while (acceptor->loops && acceptor->loop_count < wanted &&
           loop_start(&acceptor->loops[acceptor->loop_count], acceptor->server))
        acceptor->loop_count++;
    if (acceptor->loop_count == wanted) {
        log_line(acceptor->server->log, LOG_INFO, "listening", write_url, url);
        accept_until_drained(acceptor);
    }
    close(acceptor->listener);
    for (int i = 0; i < acceptor->loop_count; i++)
        post_message(&acceptor->loops[i], (struct message){.kind = MESSAGE_STOP});
    for (int i = 0; i < acceptor->loop_count; i++)
        loop_join(&acceptor->loops[i]);
    free(acceptor->loops);
    return acceptor->loop_count == wanted;
}

int serve(const struct options *options) {
    // Left alone, glibc raises both thresholds after a large free, and never shrinks again.
    mallopt(M_MMAP_THRESHOLD, MAPPED_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * MAPPED_BYTES);
    int loops = min_int(options->workers, usable_cpus());
    struct server server = {.options = options,
                            .most_connections =
                                allow_connections(options->max_connections, FILES_A_LOOP * loops),
                            .hurry_at = INT64_MAX};
    struct acceptor acceptor = {&server, .signals = catch_signals()};
    char url[URL_BYTES];
    acceptor.listener = open_listener(options->host, options->port, url);
    if (acceptor.listener < 0)
        return EXIT_FAILURE;
    server.metrics = metrics_create();
    server.log = log_open(options->log_level);
    server.pool = pool_create(options->workers, options->queue, solve_exchange, return_exchange);
    bool served = acceptor.signals >= 0 && server.metrics && server.log && server.pool &&
                  run_loops(&acceptor, loops, url);
    if (!served)
        complain("cannot start: the system is out of memory, threads or files");
    if (server.pool)
        pool_destroy(server.pool);
    if (server.log)
        log_close(server.log);
    free(server.metrics);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
