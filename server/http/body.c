#include "server/http/body.h"

#include "api/routing.h"

// One exchange alone may always hold what it needs, or a small cap would refuse it for ever.
static bool hold(struct server *server, struct exchange *exchange, size_t bytes) {
    bytes = bytes <= SMALL_BYTES ? 0 : bytes;
    for (size_t held = server->held; bytes != exchange->held;) {
        size_t others = held - exchange->held;
        if (bytes > 0 && others > 0 && others + bytes > server->options->held_bytes)
            return false;
        if (atomic_compare_exchange_weak(&server->held, &held, others + bytes))
            exchange->held = bytes;
    }
    return true;
}

static struct reply no_room(void) {
    return refusal(OVERLOADED, "Too many large requests are under way. Try again shortly.");
}

void drop_body(struct server *server, struct exchange *exchange) {
    hold(server, exchange, 0);
    free(exchange->body);
    exchange->body = NULL;
}

// Grows with what has arrived, not with what was declared, so that a promise costs nothing.
static void make_room(struct server *server, struct exchange *exchange, size_t needed) {
    size_t limit = server->options->limits.body_bytes;
    size_t capacity = 2 * exchange->body_capacity;
    capacity = capacity < needed ? needed : capacity > limit ? limit : capacity;
    if (needed > limit) {
        exchange->reply = body_too_large(&server->options->limits);
    } else if (!hold(server, exchange, capacity)) {
        exchange->reply = no_room();
    } else {
        char *body = realloc(exchange->body, capacity);
        if (body) {
            exchange->body = body;
            exchange->body_capacity = capacity;
        } else {
            exchange->reply.status = problem_status(INTERNAL_ERROR);
        }
    }
}

void keep_body(struct server *server, struct exchange *exchange, struct text piece) {
    size_t length = exchange->request.body.length;
    if (length + piece.length > exchange->body_capacity)
        make_room(server, exchange, length + piece.length);
    if (exchange->reply.status) {
        drop_body(server, exchange);
        return;
    }
    memcpy(exchange->body + length, piece.bytes, piece.length);
    exchange->request.body = (struct text){exchange->body, length + piece.length};
}

void trade_body_for_reply(struct server *server, struct exchange *exchange) {
    drop_body(server, exchange);
    if (!hold(server, exchange, exchange->reply.length)) {
        free(exchange->reply.body);
        exchange->reply = no_room();
    }
}
