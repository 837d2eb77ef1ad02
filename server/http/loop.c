#include "server/http/loop.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/random.h>
#include <unistd.h>

#include "server/http/exchange.h"
#include "server/http/message.h"
#include "server/http/solve.h"
#include "server/http/watchdog.h"
#include "server/threads.h"

enum { PATROL_MS = 20, FAREWELL_MS = 1000 };

// libmicrohttpd keeps a copy of a Cookie, so 32 KiB of headers need over twice that.
static const size_t CONNECTION_BYTES = 72 << 10;

static void add_connection(struct loop *loop, int socket) {
    // The address is not used, but libmicrohttpd needs one. It closes the socket if it fails.
    struct sockaddr_in nobody = {.sin_family = AF_INET};
    loop->unopened++;
    MHD_add_connection(loop->daemon, socket, (struct sockaddr *)&nobody, sizeof nobody);
}

// From version 1.0, libmicrohttpd opens a connection only in its next run. Any socket still
// unopened after that has failed.
static void run_daemon(struct loop *loop) {
    MHD_run(loop->daemon);
    if (loop->unopened != 0)
        count_connections(loop, -loop->unopened);
    loop->unopened = 0;
}

static void read_messages(struct loop *loop) {
    struct message messages[64];
    ssize_t bytes = read(loop->mailbox[0], messages, sizeof messages);
    for (ssize_t i = 0; i < bytes / (ssize_t)sizeof *messages; i++) {
        if (messages[i].kind == MESSAGE_ACCEPTED)
            add_connection(loop, messages[i].socket);
        else if (messages[i].kind == MESSAGE_SOLVED)
            resume_exchange(messages[i].connection);
        else
            loop->farewell = clock_now() + FAREWELL_MS * MILLISECOND;
    }
}

static int patience_ms(const struct loop *loop) {
    MHD_UNSIGNED_LONG_LONG wanted;
    if (MHD_get_timeout(loop->daemon, &wanted) == MHD_YES && wanted < PATROL_MS)
        return (int)wanted;
    return LIST_EMPTY(&loop->connections) ? -1 : PATROL_MS;
}

static void *run_loop(void *context) {
    struct loop *loop = context;
    enum { SOCKETS, MAILBOX, SOURCES };
    struct pollfd sources[SOURCES] = {
        {MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
        {loop->mailbox[0], POLLIN, 0}};
    for (int64_t now = 0, next_patrol = 0;
         !loop->farewell || (loop->exchanges > 0 && now < loop->farewell);) {
        poll(sources, SOURCES, patience_ms(loop));
        if (sources[MAILBOX].revents)
            read_messages(loop);
        now = clock_now();
        if (now >= next_patrol) {
            patrol(loop, now, now >= loop->server->hurry_at);
            next_patrol = now + PATROL_MS * MILLISECOND;
        }
        run_daemon(loop);
    }
    MHD_stop_daemon(loop->daemon);
    return NULL;
}

// Turbo mode saves a system call or two for each request. The limit on connections is kept where
// they are accepted.
static struct MHD_Daemon *start_daemon(struct loop *loop) {
    unsigned flags =
        MHD_USE_EPOLL | MHD_USE_TURBO | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_NO_LISTEN_SOCKET;
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, loop,               //
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT32_MAX,     //
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES, //
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,    //
                            MHD_OPTION_URI_LOG_CALLBACK, on_request_line, loop,   //
                            MHD_OPTION_UNESCAPE_CALLBACK, decode_target, NULL,    //
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, loop,    //
                            MHD_OPTION_END);
}

bool loop_start(struct loop *loop, struct server *server) {
    *loop = (struct loop){.server = server};
    if (getrandom(&loop->next_id, sizeof loop->next_id, GRND_NONBLOCK) < 0)
        loop->next_id = (uint64_t)clock_now() << 20;
    if (pipe2(loop->mailbox, O_CLOEXEC) != 0)
        return false;
    loop->daemon = start_daemon(loop);
    return loop->daemon && start_thread(&loop->thread, run_loop, loop);
}

void loop_join(struct loop *loop) {
    pthread_join(loop->thread, NULL);
    kept_destroy(&loop->kept);

    close(loop->mailbox[0]);
    close(loop->mailbox[1]);
}
