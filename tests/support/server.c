#include "tests/support/server.h"

#include <curl/curl.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAUSE_MICROSECONDS = 2000, MOST_PAUSES = 15000 };

const char *tilewise_program(void) {
    return getenv("TILEWISE") ? getenv("TILEWISE") : TILEWISE_PROGRAM;
}

char *server_log(struct test_server server) {
    FILE *file = fopen(server.log_path, "re");
    cr_assert(file);
    char *text = NULL;
    size_t size = 0;
    char *copy = format_text("%s", getdelim(&text, &size, '\0', file) > 0 ? text : "");
    free(text);
    (void)fclose(file);
    return copy;
}

struct test_server start_server(const char *flags) {
    int log = memfd_create("log", 0);
    const char *command = format_text("exec %s --port 0 %s", tilewise_program(), flags);
    struct test_server server = {fork(), 0, format_text("/proc/self/fd/%d", log)};
    if (server.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(log, STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    static const char address[] = "http://127.0.0.1:";
    for (int i = 0; i < MOST_PAUSES && server.port == 0; i++) {
        usleep(PAUSE_MICROSECONDS);
        const char *url = strstr(server_log(server), address);
        server.port = url ? (int)strtol(url + strlen(address), NULL, 10) : 0;
    }
    cr_assert(server.port, "the server did not start: %s", server_log(server));
    return server;
}

int await_exit(struct test_server server) {
    int status = 0;
    waitpid(server.pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void stop_server(struct test_server server) {
    kill(server.pid, SIGTERM);
    int status = await_exit(server);
    const char *log = server_log(server);
    cr_assert_eq(status, 0, "exit status %d after: %s", status,
                 log + (strlen(log) > 6000 ? strlen(log) - 6000 : 0));
}

struct http_reply http_call(struct test_server server, const char *method, const char *path,
                            const char *body, const char *header) {
    char *texts[2];
    size_t sizes[2];
    FILE *streams[2] = {open_memstream(&texts[0], &sizes[0]), open_memstream(&texts[1], &sizes[1])};
    struct curl_slist *headers = header ? curl_slist_append(NULL, header) : NULL;
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, format_text("http://127.0.0.1:%d%s", server.port, path));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 60L);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)(strcmp(method, "HEAD") == 0));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    if (body)
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, streams[0]);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, streams[1]);
    long status = 0;
    if (curl_easy_perform(curl) == CURLE_OK)
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    (void)fclose(streams[0]);
    (void)fclose(streams[1]);
    struct http_reply reply = {(int)status, format_text("%s", texts[0]),
                               format_text("%s", texts[1])};
    free(texts[0]);
    free(texts[1]);
    return reply;
}

struct http_reply http_get(struct test_server server, const char *path) {
    return http_call(server, "GET", path, NULL, NULL);
}

struct http_reply http_post(struct test_server server, const char *path, const char *body) {
    return http_call(server, "POST", path, double_quoted(body), NULL);
}

const char *header_of(struct http_reply reply, const char *name) {
    const char *line = strcasestr(reply.headers, format_text("\n%s: ", name));
    const char *value = line ? line + strlen(name) + 3 : NULL;
    return value ? format_text("%.*s", (int)strcspn(value, "\r"), value) : NULL;
}

json_t *json_of(struct http_reply reply) {
    return parse_text(reply.body, strlen(reply.body));
}

long read_metric(struct test_server server, const char *name) {
    const char *line = strstr(http_get(server, "/metrics").body, format_text("\n%s ", name));
    return line ? strtol(line + strlen(name) + 2, NULL, 10) : 0;
}

void await_metric(struct test_server server, const char *name, long value) {
    for (int i = 0; i < MOST_PAUSES / 5 && read_metric(server, name) != value; i++)
        usleep(5 * PAUSE_MICROSECONDS);
    cr_assert_eq(read_metric(server, name), value, "%s never became %ld", name, value);
}
