// The POSIX that api/ uses and Windows lacks. The build puts this before every source file.
#pragma once

#include <ctype.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define stpcpy windows_stpcpy
char *windows_stpcpy(char *to, const char *from);

// Not MinGW's own, which would bring in a DLL of threads.
#define clock_gettime windows_clock_gettime
int windows_clock_gettime(clockid_t clock, struct timespec *time);

// A thread cannot have a locale of its own in every C runtime of Windows. So the calls that would
// switch to "C" do nothing, and those that read the locale are replaced: see also posix.c.
typedef void *locale_t;
#define newlocale(mask, name, base) NULL
#define uselocale(locale) (locale)
#define freelocale(locale) ((void)(locale))

#undef isalnum
#undef tolower
#undef strcasecmp
#undef strncasecmp
#define isalnum ascii_isalnum
#define tolower ascii_tolower
#define strcasecmp(a, b) ascii_strncasecmp(a, b, (size_t)-1)
#define strncasecmp ascii_strncasecmp
int ascii_isalnum(int byte);
int ascii_tolower(int byte);
int ascii_strncasecmp(const char *a, const char *b, size_t most);
