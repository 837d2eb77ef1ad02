#include "bindings/windows/posix.h"

#include <stdint.h>
#include <windows.h>

char *windows_stpcpy(char *to, const char *from) {
    return strcpy(to, from) + strlen(from);
}

static int64_t ticks_of(FILETIME time) {
    return (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

int windows_clock_gettime(clockid_t clock, struct timespec *time) {
    LARGE_INTEGER ticks, per_second = {.QuadPart = 10000000};
    if (clock == CLOCK_THREAD_CPUTIME_ID) {
        FILETIME created, exited, kernel, user;
        GetThreadTimes(GetCurrentThread(), &created, &exited, &kernel, &user);
        ticks.QuadPart = ticks_of(kernel) + ticks_of(user);
    } else {
        QueryPerformanceCounter(&ticks);
        QueryPerformanceFrequency(&per_second);
    }
    time->tv_sec = ticks.QuadPart / per_second.QuadPart;
    time->tv_nsec = (long)(ticks.QuadPart % per_second.QuadPart * 1000000000 / per_second.QuadPart);
    return 0;
}

int ascii_isalnum(int byte) {
    return (byte >= '0' && byte <= '9') ||
           (ascii_tolower(byte) >= 'a' && ascii_tolower(byte) <= 'z');
}

int ascii_tolower(int byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

int ascii_strncasecmp(const char *a, const char *b, size_t most) {
    for (size_t i = 0; i < most; i++) {
        int difference = ascii_tolower((unsigned char)a[i]) - ascii_tolower((unsigned char)b[i]);
        if (difference != 0 || a[i] == '\0')
            return difference;
    }
    return 0;
}

// MinGW's strtod and printf, which are linked in, ask this for the decimal point.
struct lconv *__wrap_localeconv(void) {
    static const struct lconv plain = {.decimal_point = ".", .thousands_sep = ""};
    return (struct lconv *)&plain;
}
