#include "server/input.h"

#include <errno.h>
#include <jansson.h>

#include "server/complain.h"

// Reads one byte past the limit, to tell a full body from one that is too large.
bool read_input(const char *path, struct request *request) {
    size_t limit = request->limits->body_bytes;
    char *body = malloc(limit + 1);
    request->body = (struct text){body, 0};
    if (!body)
        return complain("out of memory");
    bool from_stdin = !path || strcmp(path, "-") == 0;
    const char *name = from_stdin ? "standard input" : path;
    FILE *file = from_stdin ? stdin : fopen(path, "rbe");
    if (!file)
        return complain("cannot read %s: %s", name, strerror(errno));
    request->body.length = fread(body, 1, limit + 1, file);
    request->received = clock_now();
    bool readable = !ferror(file) || complain("cannot read %s: %s", name, strerror(errno));
    if (!from_stdin)
        (void)fclose(file);
    return readable && (request->body.length <= limit ||
                        complain("%s is larger than the limit of %zu bytes", name, limit));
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
