// HTTP on a bare socket, for clients that wait, drip, pipeline or leave.
#pragma once

#include "tests/support/server.h"

// A connection, or -1 if it is refused.
int wire_open(struct test_server server);

// False if the server has closed the connection.
bool wire_send(int wire, const char *text);

// The head of a POST that declares this length. `headers` is whole lines, or "".
const char *post_head(const char *path, size_t length, const char *headers);

// A whole POST. The body is written with ' for ".
const char *post_text(const char *path, const char *body);

// Sends the text on a new connection, and does not wait.
int wire_begin(struct test_server server, const char *text);

// The next reply's head alone, or all of it. The status is 0 if the connection ends first.
struct http_reply wire_head(int wire);
struct http_reply wire_reply(int wire);

// Whether a reply, or the end, is there to be read now.
bool wire_has_news(int wire);

// Waits, and says whether what comes next is the end of the connection.
bool wire_ends(int wire);
