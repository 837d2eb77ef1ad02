// Sends a reply, with its headers.
#pragma once

#include "server/http/state.h"

// Sends the exchange's reply. An exchange with none yet needs no solver, and is answered here.
enum MHD_Result respond(struct server *server, struct connection *connection);

struct reply shutting_down(void);

static inline const char *request_header(const struct connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection->handle, MHD_HEADER_KIND, name);
}
