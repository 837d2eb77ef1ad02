// The POSIX that api/ uses and Windows lacks. The build puts this before every source file.
#pragma once

// These come first: they declare names that are replaced below, or that <stdnoreturn.h> would
// spoil.
#include <intrin.h>
#include <locale.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#ifndef _UCRT
#error "Tilewise needs the Universal C Runtime: build with MSVC, MSYS2's UCRT64, llvm-mingw or Zig."
#endif

#define stpcpy tilewise_private_stpcpy
char *tilewise_private_stpcpy(char *to, const char *from);

#define strsep tilewise_private_strsep
char *tilewise_private_strsep(char **rest, const char *separators);

#ifndef CLOCK_MONOTONIC
typedef int clockid_t;
enum { CLOCK_MONOTONIC, CLOCK_THREAD_CPUTIME_ID };
#endif
// Not MinGW's own, which would bring in a DLL of threads.
#define clock_gettime tilewise_private_clock_gettime
int tilewise_private_clock_gettime(clockid_t clock, struct timespec *time);

// Just enough to give a thread the "C" locale, which is NULL here, and then its own again.
typedef struct windows_locale *locale_t;
#define newlocale(mask, name, base) NULL
#define freelocale(locale) ((void)(locale))
#define uselocale tilewise_private_uselocale
locale_t tilewise_private_uselocale(locale_t locale);
