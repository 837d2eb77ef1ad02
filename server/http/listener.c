#include "server/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/complain.h"

enum { BACKLOG = 4096, OTHER_FILES = 16 };

static int listen_at(const struct addrinfo *address) {
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(listener, BACKLOG) == 0)
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

static void describe(int listener, char url[URL_BYTES]) {
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[64] = "";
    char port[8] = "";
    getsockname(listener, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    (void)snprintf(url, URL_BYTES, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host,
                   port);
}

int open_listener(const char *host, int port, char url[URL_BYTES]) {
    char service[16];
    (void)snprintf(service, sizeof service, "%d", port);
    struct addrinfo *addresses;
    int fault =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    if (fault) {
        complain("cannot listen on \"%s\": %s", host, gai_strerror(fault));
        return -1;
    }
    // For a name with both kinds of address, IPv4 is the one that every client can reach.
    const struct addrinfo *chosen = addresses;
    for (const struct addrinfo *next = addresses->ai_next; next; next = next->ai_next)
        if (next->ai_family == AF_INET && chosen->ai_family != AF_INET)
            chosen = next;
    int listener = listen_at(chosen);
    if (listener < 0)
        complain("cannot listen on %s port %d: %s", host, port, strerror(errno));
    else
        describe(listener, url);
    freeaddrinfo(addresses);
    return listener;
}

int allow_connections(int wanted, int more_files) {
    struct rlimit files;
    rlim_t others = OTHER_FILES + (rlim_t)more_files;
    rlim_t needed = (rlim_t)wanted + others;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= needed)
        return wanted;
    files.rlim_cur = needed < files.rlim_max ? needed : files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return files.rlim_cur > others ? (int)(files.rlim_cur - others) : 1;
}
