// What is remembered of each request: its id, its log line and its metrics.
#pragma once

#include "server/http/state.h"

void identify_exchange(struct connection *connection, const char *path, const char *method);

// `delivered` is whether the whole reply was sent.
void record_exchange(struct server *server, const struct connection *connection, bool delivered);
