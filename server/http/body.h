// Holds bodies and replies in transit, within the cap on all of them together.
#pragma once

#include "server/http/state.h"

// Appends a piece of the body. If there is no room, the exchange gets a refusal as its reply.
void keep_body(struct server *server, struct exchange *exchange, struct text piece);

// Frees the body, and takes whatever the exchange holds off the server's account.
void drop_body(struct server *server, struct exchange *exchange);

// Holds the reply in place of the body. A reply for which there is no room becomes a refusal.
void trade_body_for_reply(struct server *server, struct exchange *exchange);
