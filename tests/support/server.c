#include "tests/support/server.h"

#include <curl/curl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

char *server_log(struct test_server server) {
    return text_of_file(server.log);
}

struct test_server launch_server(const char *flags, int port, int log) {
    const char *command = format_text("exec '%s' --port %d %s", tilewise_program(), port, flags);
    return (struct test_server){start_shell(command, (int[]){STDIN_FILENO, log, log}), port, log};
}

struct test_server start_server(const char *flags) {
    struct test_server server = launch_server(flags, 0, memfd_create("log", MFD_CLOEXEC));
    static const char address[] = "http://127.0.0.1:";
    const char *url;
    AWAIT((url = strstr(server_log(server), address)), "no start: %s", server_log(server));
    server.port = (int)strtol(url + strlen(address), NULL, 10);
    return server;
}

int await_exit(struct test_server server) {
    return await_process(server.pid);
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
    AWAIT(read_metric(server, name) == value, "%s is %ld, not %ld", name, read_metric(server, name),
          value);
}
