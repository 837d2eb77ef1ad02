// What the commands use of Linux, for macOS and Windows. The build puts this before each source.
#pragma once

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

#define O_CLOEXEC O_NOINHERIT
#define O_NOCTTY 0
#define O_NONBLOCK 0
#define getc_unlocked _getc_nolock
#endif
