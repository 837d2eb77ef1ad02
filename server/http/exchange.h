// The life of a request: libmicrohttpd's callbacks, in the order that they come.
// `context` is always the event loop.
#pragma once

#include "server/http/state.h"

void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                   enum MHD_ConnectionNotificationCode event);

void *on_request_line(void *context, const char *uri, struct MHD_Connection *handle);

// Turns a request's target into its decoded path, in place, and gives the length.
size_t decode_target(void *context, struct MHD_Connection *handle, char *target);

// Comes with the headers, with each piece of the body, at its end, and again after solving.
enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *path,
                           const char *method, const char *version, const char *data, size_t *size,
                           void **slot);

void on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                    enum MHD_RequestTerminationCode reason);
