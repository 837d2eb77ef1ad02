#include "server/lines.h"

#include <errno.h>

#include "api/endpoints.h"
#include "api/kept.h"
#include "api/routing.h"
#include "api/text/lines.h"
#include "server/complain.h"

// What a line may hold beside a body of the largest size.
enum { ENVELOPE_BYTES = 1024 };

struct line {
    struct request request; // its body is the whole line
    struct call call;
    struct reply refusal; // of its route
};

static void solve_line(void *context) {
    struct line *line = context;
    struct call *call = &line->call;
    struct request *request = &line->request;
    struct object envelope = open_object(root_value(call, parse_with_kept(call)));
    const char *name = read_string(field(&envelope, "route"));
    struct value body = field(&envelope, "body");
    close_object(&envelope);

    line->refusal = route_request(request, name, body.json != NULL);
    if (line->refusal.status)
        return;
    if (request->route->kind == ROUTE_SOLVER) {
        require(body);
        solve_body(call, request->route, root_value(call, body.json), request->received, INT64_MAX);
    } else {
        look_up_name(call);
    }
}

static struct reply answer_line(struct text text, const struct limits *limits, struct kept *kept) {
    struct line line = {
        .request = {.body = text, .limits = limits, .received = clock_now(), .kept = kept}};
    struct problem problem;
    call_begin(&line.call, &line.request, &problem);
    struct reply reply = call_end(&line.call, call_run(&line.call, solve_line, &line));
    return line.refusal.status ? line.refusal : reply;
}

// Writes the reply and frees it.
static bool write_line(struct reply reply) {
    struct text body = reply.body ? (struct text){reply.body, reply.length}
                                  : (struct text){no_memory_problem, strlen(no_memory_problem)};
    body = trim_blanks(body, 0);
    bool written =
        printf("{\"status\":%d,\"body\":%.*s}\n", reply.status, (int)body.length, body.bytes) > 0 &&
        fflush(stdout) == 0;
    free(reply.body);
    return written || complain("cannot write the answer: %s", strerror(errno));
}

// Gives the length of the next line, of which only `room` bytes are kept.
static size_t read_line(FILE *input, char *bytes, size_t room) {
    size_t length = 0;
    for (int next; (next = getc_unlocked(input)) != EOF && next != '\n'; length++)
        if (length < room)
            bytes[length] = (char)next;
    return length;
}

static bool answer_lines(FILE *input, const char *name, const struct limits *limits) {
    size_t room = limits->body_bytes + ENVELOPE_BYTES;
    char *bytes = malloc(room);
    struct kept kept = {0};
    bool going = bytes || complain("out of memory");
    while (bytes && going && !feof(input)) {
        struct text text = {bytes, read_line(input, bytes, room)};
        if (ferror(input))
            going = complain("cannot read %s: %s", name, strerror(errno));
        else if (text.length > room)
            going = write_line(body_too_large(limits));
        else if (skip_blanks(without_bom(text), 0).length > 0)
            going = write_line(answer_line(text, limits, &kept));
    }
    kept_destroy(&kept);
    free(bytes);
    return going;
}

int run_lines(const struct options *options) {
    char *const *words = options->words;
    if (!words[0] || strcmp(words[0], "solve") != 0 || options->word_count > 2 ||
        options->with_count > 0) {
        complain("the usage is: solve --lines [FILE], with the route in each line");
        return EXIT_BAD_USAGE;
    }
    bool from_stdin = !words[1] || strcmp(words[1], "-") == 0;
    const char *name = from_stdin ? "standard input" : words[1];
    FILE *input = from_stdin ? stdin : fopen(name, "rbe");
    bool answered = input ? answer_lines(input, name, &options->limits)
                          : complain("cannot read %s: %s", name, strerror(errno));
    if (input && !from_stdin)
        (void)fclose(input);
    return answered ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
