// Other processes, and waiting for what they do.
#pragma once

#include <unistd.h>

#include "api/clock.h"
#include "tests/support/json.h"

// Tries the condition until it holds. The rest is the message if it never does.
#define AWAIT(condition, ...)                                                                      \
    for (int64_t give_up = clock_now() + 25 * SECOND; !(condition); usleep(5000))                  \
        if (clock_now() > give_up)                                                                 \
    cr_assert_fail(__VA_ARGS__)

// The program under test: $TILEWISE if that is set, else the one built beside the tests.
const char *tilewise_program(void);

// Starts a command with these as its standard streams. It is killed if the test ends first.
pid_t start_shell(const char *command, const int streams[3]);

// The exit status, or 128 plus the signal.
int await_process(pid_t pid);

// All that has been written to a file so far.
char *text_of_file(int descriptor);

struct finished {
    int status;
    const char *out, *err;
};

// Runs a command, in which `tilewise` is the program under test, to its end.
struct finished shell(const char *command, const char *input);
