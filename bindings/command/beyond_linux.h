// What the commands use of Linux, for macOS and Windows. The build puts this before each source.
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// GNU's: the part of the path itself that follows its last separator.
#define basename last_in_path
char *last_in_path(const char *path);

#ifdef _WIN32
// Arguments and paths are UTF-8, and files are bytes.
#define main command_main
int command_main(int argc, char **argv);
#define fopen windows_fopen
FILE *windows_fopen(const char *path, const char *mode);
#define open windows_open
int windows_open(const char *path, int flags);
#define DIR _WDIR
#define opendir windows_opendir
DIR *windows_opendir(const char *path);
#define readdir windows_readdir
struct dirent *windows_readdir(DIR *folder);
#define closedir _wclosedir

#define strndup windows_strndup
char *windows_strndup(const char *text, size_t most);
#define strcasestr windows_strcasestr
char *windows_strcasestr(const char *text, const char *part);

#define O_CLOEXEC O_NOINHERIT
#define O_NOCTTY 0
#define O_NONBLOCK 0
#define getc_unlocked _getc_nolock
#endif
