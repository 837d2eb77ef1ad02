#include "server/input.h"

#include <errno.h>

#include "server/complain.h"

// Reads one byte past the limit, to tell a full file from one that is too large.
bool read_file(const char *path, size_t limit, struct text *text) {
    char *bytes = malloc(limit + 1);
    *text = (struct text){bytes, 0};
    if (!bytes)
        return complain("out of memory");
    const char *name = path ? path : "standard input";
    FILE *file = path ? fopen(path, "rbe") : stdin;
    if (!file)
        return complain("cannot read %s: %s", name, strerror(errno));
    text->length = fread(bytes, 1, limit + 1, file);
    bool readable = !ferror(file) || complain("cannot read %s: %s", name, strerror(errno));
    if (path)
        (void)fclose(file);
    return readable && (text->length <= limit ||
                        complain("%s is larger than the limit of %zu bytes", name, limit));
}

bool read_input(const char *path, struct request *request) {
    bool is_read = read_file(path && strcmp(path, "-") != 0 ? path : NULL,
                             request->limits->body_bytes, &request->body);
    request->received = clock_now();
    return is_read;
}

void report_problem(struct reply reply, const char *file, bool with_pointer) {
    json_t *problem = json_loadb(reply.body, reply.length, 0, NULL);
    const char *detail = json_string_value(json_object_get(problem, "detail"));
    const char *code = json_string_value(json_object_get(problem, "code"));
    const char *pointer = json_string_value(json_object_get(problem, "pointer"));
    const char *colon = file ? ": " : "";
    file = file ? file : "";
    if (!detail || !code)
        complain("out of memory");
    else if (with_pointer && pointer && pointer[0])
        complain("%s%s%s at %s: %s", file, colon, code, pointer, detail);
    else if (with_pointer)
        complain("%s%s%s: %s", file, colon, code, detail);
    else
        complain("%s%s%s", file, colon, detail);
    json_decref(problem);
}

json_t *json_of_reply(struct reply reply, const char *file, bool with_pointer) {
    json_t *json = reply.status == 200 ? json_loadb(reply.body, reply.length, 0, NULL) : NULL;
    if (!json)
        report_problem(reply, file, with_pointer);
    free(reply.body);
    return json;
}
