#include "bindings/windows/posix.h"

#include <stdint.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

char *tilewise_private_stpcpy(char *to, const char *from) {
    return strcpy(to, from) + strlen(from);
}

char *tilewise_private_strsep(char **rest, const char *separators) {
    char *first = *rest;
    if (first) {
        char *end = first + strcspn(first, separators);
        *rest = *end ? end + 1 : NULL;
        *end = '\0';
    }
    return first;
}

static int64_t ticks_of(FILETIME time) {
    return (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

int tilewise_private_clock_gettime(clockid_t clock, struct timespec *time) {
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

struct windows_locale {
    int scope; // the thread's or the process's
    char *name;
};

locale_t tilewise_private_uselocale(locale_t locale) {
    static _Thread_local struct windows_locale host;
    if (locale) {
        if (locale->name)
            (void)setlocale(LC_ALL, locale->name);
        free(locale->name);
        _configthreadlocale(locale->scope);
        return NULL;
    }
    host.scope = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    const char *name = setlocale(LC_ALL, NULL);
    host.name = NULL;
    if (strcmp(name, "C") != 0) {
        host.name = _strdup(name);
        (void)setlocale(LC_ALL, "C");
    }
    return &host;
}
