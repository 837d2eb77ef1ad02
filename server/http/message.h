// The only way in which another thread reaches an event loop.
#pragma once

#include <stdlib.h>
#include <unistd.h>

#include "server/http/state.h"

struct message {
    enum { MESSAGE_ACCEPTED, MESSAGE_SOLVED, MESSAGE_STOP } kind;
    int socket;                    // that was accepted
    struct connection *connection; // that is back from the pool
};

static inline void post_message(struct loop *loop, struct message message) {
    // So short a write to a pipe is whole or nothing, and no signal has a handler to interrupt it.
    if (write(loop->mailbox[1], &message, sizeof message) < 0)
        abort();
}
