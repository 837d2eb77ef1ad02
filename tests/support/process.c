#include "tests/support/process.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

const char *tilewise_program(void) {
    return getenv("TILEWISE") ? getenv("TILEWISE") : TILEWISE_PROGRAM;
}

pid_t start_shell(const char *command, const int streams[3]) {
    pid_t pid = fork();
    if (pid < 0)
        cr_assert_fail("cannot fork");
    if (pid > 0)
        return pid;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    execl("/bin/sh", "sh", "-c", command, NULL);
    _exit(127);
}

int await_process(pid_t pid) {
    int status = 0;
    AWAIT(waitpid(pid, &status, WNOHANG) == pid, "the process did not end");
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

char *text_of_file(int descriptor) {
    struct stat file = {0};
    fstat(descriptor, &file);
    char *text = format_text("%*s", (int)file.st_size, "");
    if (file.st_size > 0 && pread(descriptor, text, (size_t)file.st_size, 0) != file.st_size)
        cr_assert_fail("cannot read descriptor %d", descriptor);
    return text;
}

struct finished shell(const char *command, const char *input) {
    int streams[3];
    for (int i = 0; i < 3; i++)
        streams[i] = memfd_create("stream", MFD_CLOEXEC);
    cr_assert_eq(pwrite(streams[0], input, strlen(input), 0), (ssize_t)strlen(input));
    const char *script =
        format_text("tilewise() { '%s' \"$@\"; }; %s", tilewise_program(), command);
    int status = await_process(start_shell(script, streams));
    struct finished finished = {status, text_of_file(streams[1]), text_of_file(streams[2])};
    for (int i = 0; i < 3; i++)
        close(streams[i]);
    return finished;
}
