// What the library's own copy of jansson gets in place of two names of the C library, by the
// linker's --wrap.
#include <locale.h>
#include <stdio.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names

// The real one fills a buffer that all threads share, so a host that writes 0,5 would race with it.
struct lconv *__wrap_localeconv(void) {
    static const struct lconv plain = {.decimal_point = "."};
    return (struct lconv *)&plain;
}

// Distributions build libjansson.a for programs, and a shared library could not link its one
// mention of stdin, which is in a function that is never called here.
FILE *const __wrap_stdin = NULL;

// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
