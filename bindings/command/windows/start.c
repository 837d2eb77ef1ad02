// The way into the command on Windows, whose names are UTF-16 and whose streams are text.
#include "bindings/command/beyond_linux.h"

#include <errno.h>
#include <io.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { LONGEST_PATH = 32768 };

static int widen(const char *text, wchar_t *wide, int room) {
    errno = ENAMETOOLONG;
    return MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, room);
}

FILE *windows_fopen(const char *path, const char *mode) {
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide, LONGEST_PATH) ? _wfopen(wide, mode[0] == 'r' ? L"rb" : L"wb") : NULL;
}

int windows_open(const char *path, int flags) {
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide, LONGEST_PATH) ? _wopen(wide, flags | O_BINARY) : -1;
}

DIR *windows_opendir(const char *path) {
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide, LONGEST_PATH) ? _wopendir(wide) : NULL;
}

// A name that is too long in UTF-8 is passed over.
struct dirent *windows_readdir(DIR *folder) {
    static struct dirent entry;
    for (const struct _wdirent *wide; (wide = _wreaddir(folder));)
        if (WideCharToMultiByte(CP_UTF8, 0, wide->d_name, -1, entry.d_name, sizeof entry.d_name,
                                NULL, NULL))
            return &entry;
    return NULL;
}

static char *narrowed(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (!text)
        abort();
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static UINT console_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(console_code_page);
}

int wmain(int argc, wchar_t **wide) {
    char **argv = calloc((size_t)argc + 1, sizeof *argv);
    if (!argv)
        abort();
    for (int i = 0; i < argc; i++)
        argv[i] = narrowed(wide[i]);

    // A console needs its text mode, for Ctrl-Z to end the input.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (!isatty(stream))
            _setmode(stream, O_BINARY);
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    DWORD mode;
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(errors, &mode)) // so that the line of progress can be erased
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    return command_main(argc, argv);
}
