/* Tilewise in your own process: the replies of the HTTP service, with no server.
 * Any number of threads may call it at once. It needs no setting up and keeps no state. */
#ifndef TILEWISE_H
#define TILEWISE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Answers as POST /v1/ROUTE does, and returns the HTTP status. With a length of 0, "limits" and
 * "rules/NAME" answer as GET does. Whatever the status, *reply is JSON in UTF-8, ends with a NUL,
 * and is the caller's to pass to tilewise_free. */
int tilewise_call(const char *route, const char *json, size_t length, char **reply);

/* The same, within `memory_limit` bytes of working memory, or 512 MiB if that is 0.
 * `cancel` is NULL, or points to an int that starts at 0 and lasts until the call returns. */
int tilewise_call_with(const char *route, const char *json, size_t length, char **reply,
                       size_t memory_limit, const int *cancel);

/* Sets the flag, from any thread. Calls that watch it end soon: with what they have if the route
 * has partial answers, and else with status 503. */
void tilewise_cancel(int *cancel);

/* Takes a reply, or NULL. */
void tilewise_free(char *reply);

/* Such as "1.2.0". It is not to be freed. */
const char *tilewise_version(void);

#ifdef __cplusplus
}
#endif

#endif
