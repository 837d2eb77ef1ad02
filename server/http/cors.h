// The headers that let a page on another origin call the service.
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

// `allowed` is "*" or origins set apart by commas; `origin` is the request's, or NULL.
void add_cors_headers(struct MHD_Response *response, const char *allowed, const char *origin,
                      bool preflight);
