// Holds bodies and replies in transit, within the cap on all of them together.
#pragma once

#include "server/http/state.h"

// Appends a piece of the body. If it cannot be kept, the exchange gets a refusal as its reply.
void keep_body(struct server *server, struct exchange *exchange, struct text piece);

// Frees the body, and takes whatever the exchange holds off the server's account.
void drop_body(struct server *server, struct exchange *exchange);

// Once solved, the reply is held instead; if there is no room for it, a refusal takes its place.
void trade_body_for_reply(struct server *server, struct exchange *exchange);
