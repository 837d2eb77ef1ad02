#include "server/http/cors.h"

#include <string.h>
#include <strings.h>

static bool is_listed(const char *list, const char *origin) {
    while (*(list += strspn(list, ", "))) {
        size_t length = strcspn(list, ", ");
        size_t without_slash = length - (list[length - 1] == '/');
        if (strlen(origin) == without_slash && strncasecmp(list, origin, without_slash) == 0)
            return true;
        list += length;
    }
    return false;
}

void add_cors_headers(struct MHD_Response *response, const char *allowed, const char *origin,
                      bool preflight) {
    bool anyone = strcmp(allowed, "*") == 0;
    if (!anyone)
        MHD_add_response_header(response, "Vary", "Origin");
    if (!anyone && !(origin && is_listed(allowed, origin)))
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", anyone ? "*" : origin);
    if (preflight) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, HEAD, POST");
        MHD_add_response_header(response, "Access-Control-Allow-Headers",
                                "Content-Type, X-Request-Id, Authorization, *");
        MHD_add_response_header(response, "Access-Control-Max-Age", "86400");
    } else if (origin) {
        MHD_add_response_header(response, "Access-Control-Expose-Headers",
                                "X-Request-Id, Retry-After");
    }
}
