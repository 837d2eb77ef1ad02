#include "tests/support/wire.h"

#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Below the timeouts and searches that tests make endless, so that none passes by outwaiting them.
static const struct timeval patience = {.tv_sec = 25};

int wire_open(struct test_server server) {
    int wire = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(wire, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(wire, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server.port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (wire < 0 || connect(wire, (struct sockaddr *)&address, sizeof address) == 0)
        return wire;
    close(wire);
    return -1;
}

bool wire_send(int wire, const char *text) {
    return wire >= 0 && send(wire, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

const char *post_head(const char *path, size_t length, const char *headers) {
    return format_text("POST %s HTTP/1.1\r\nHost: test\r\nContent-Length: %zu\r\n%s\r\n", path,
                       length, headers);
}

const char *post_text(const char *path, const char *body) {
    return format_text("%s%s", post_head(path, strlen(body), ""), double_quoted(body));
}

int wire_begin(struct test_server server, const char *text) {
    int wire = wire_open(server);
    cr_assert(wire_send(wire, text), "cannot send: %s", strerror(errno));
    return wire;
}

static bool receive(int wire, char *bytes, size_t length) {
    while (length > 0) {
        ssize_t got = recv(wire, bytes, length, 0);
        if (got < 0 && errno == EAGAIN)
            cr_assert_fail("the server has gone silent");
        if (got <= 0)
            return false;
        bytes += got;
        length -= (size_t)got;
    }
    return true;
}

struct http_reply wire_head(int wire) {
    char head[4096] = "";
    for (size_t length = 0; length < 4 || strcmp(head + length - 4, "\r\n\r\n") != 0; length++)
        if (length == sizeof head - 1 || !receive(wire, head + length, 1))
            return (struct http_reply){0, "", ""};
    int status = (int)strtol(head + strlen("HTTP/1.1 "), NULL, 10);
    return (struct http_reply){status, format_text("%s", head), ""};
}

struct http_reply wire_reply(int wire) {
    struct http_reply reply = wire_head(wire);
    const char *length = header_of(reply, "Content-Length");
    char *body = format_text("%*s", length ? (int)strtol(length, NULL, 10) : 0, "");
    if (!receive(wire, body, strlen(body)))
        reply.status = 0;
    reply.body = body;
    return reply;
}

bool wire_has_news(int wire) {
    return poll(&(struct pollfd){.fd = wire, .events = POLLIN}, 1, 0) > 0;
}

bool wire_ends(int wire) {
    return !receive(wire, &(char){0}, 1);
}
