// Starts the real program, and calls it with libcurl.
#pragma once

#include "tests/support/process.h"

struct test_server {
    pid_t pid;
    int port;
    int log; // its standard error
};

// Serves on a free port, with flags set apart by spaces. It is killed if the test ends first.
struct test_server start_server(const char *flags);

// The same on this port, with this descriptor as its log, and with no wait for it to listen.
struct test_server launch_server(const char *flags, int port, int log);

// Waits for the server to end, and gives its exit status.
int await_exit(struct test_server server);

// Sends SIGTERM, and asserts a clean exit, which under a sanitizer means that it found nothing.
void stop_server(struct test_server server);

char *server_log(struct test_server server);

struct http_reply {
    int status; // 0 if no reply came
    const char *headers, *body;
};

// `body` and `header` may be NULL.
struct http_reply http_call(struct test_server server, const char *method, const char *path,
                            const char *body, const char *header);
struct http_reply http_get(struct test_server server, const char *path);

// The body is written with ' for ".
struct http_reply http_post(struct test_server server, const char *path, const char *body);

// NULL if there is none.
const char *header_of(struct http_reply reply, const char *name);
json_t *json_of(struct http_reply reply);

// The value of a line of /metrics, such as "tilewise_queue_depth".
long read_metric(struct test_server server, const char *name);

// Waits until it has this value.
void await_metric(struct test_server server, const char *name, long value);
