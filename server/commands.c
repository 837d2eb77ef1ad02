#include "server/commands.h"

#include <errno.h>
#include <jansson.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "api/api.h"
#include "server/complain.h"
#include "server/import.h"
#include "server/progress.h"
#include "server/threads.h"

typedef struct reply answerer(const struct request *request, const struct options *options);

static atomic_bool interrupted;

// A second Ctrl-C ends the program at once.
static void on_interrupt(int number) {
    interrupted = true;
    (void)signal(number, SIG_DFL);
}

static bool is_interrupted(void *context) {
    (void)context;
    return interrupted;
}

// Inside a string a quote is escaped, so only a field can match.
static const char *sign_of_a_partial(struct reply reply) {
    static const char *const signs[] = {"\"complete\":false", "\"exact\":false",
                                        "\"optimal\":false"};
    for (size_t at = 0; at < reply.length; at++)
        for (int i = 0; reply.body[at] == '"' && i < COUNT_OF(signs); i++)
            if (reply.length - at >= strlen(signs[i]) &&
                memcmp(reply.body + at, signs[i], strlen(signs[i])) == 0)
                return signs[i];
    return NULL;
}

static void mention_if_partial(struct reply reply, const struct progress *progress) {
    const char *sign = sign_of_a_partial(reply);
    const char *cause =
        interrupted ? "interrupted" : "stopped by time_limit_ms or the memory limit";
    if (sign && progress->done < progress->total)
        complain("%s: the answer is partial, of %d games out of %d", cause, progress->done,
                 progress->total);
    else if (sign)
        complain("%s: the answer is partial, where it says %s", cause, sign);
}

static struct reply answer_json(const struct request *request, const struct options *options) {
    struct own_threads threads;
    struct progress progress = {.visible = isatty(STDERR_FILENO)};
    own_threads_open(&threads, options->workers - 1);
    struct request own = *request;
    own.threads = &threads.lent;
    own.on_progress = show_progress;
    own.is_cancelled = is_interrupted;
    own.context = &progress;
    if (signal(SIGINT, on_interrupt) == SIG_IGN) // as it is for a job in the background
        (void)signal(SIGINT, SIG_IGN);
    struct reply reply = api_answer(&own);
    erase_progress(&progress);
    own_threads_close(&threads);
    if (reply.status == 200 && request->route->partial)
        mention_if_partial(reply, &progress);
    return reply;
}

static struct reply answer_bomb(const struct request *request, const struct options *options) {
    return api_bomb_contest(request, &options->bomb);
}

static struct reply answer_swap(const struct request *request, const struct options *options) {
    (void)options;
    return api_swap_contest(request);
}

// Reads one byte past the limit, to tell a full body from one that is too large.
static bool read_input(const char *path, char *body, size_t limit, size_t *length) {
    bool from_stdin = !path || strcmp(path, "-") == 0;
    const char *name = from_stdin ? "standard input" : path;
    FILE *file = from_stdin ? stdin : fopen(path, "rbe");
    if (!file)
        return complain("cannot read %s: %s", name, strerror(errno));
    *length = fread(body, 1, limit + 1, file);
    bool readable = !ferror(file) || complain("cannot read %s: %s", name, strerror(errno));
    if (!from_stdin)
        (void)fclose(file);
    return readable &&
           (*length <= limit || complain("%s is larger than the limit of %zu bytes", name, limit));
}

static void report_problem(struct reply reply, bool with_pointer) {
    json_t *problem = json_loadb(reply.body, reply.length, 0, NULL);
    const char *detail = json_string_value(json_object_get(problem, "detail"));
    const char *code = json_string_value(json_object_get(problem, "code"));
    const char *pointer = json_string_value(json_object_get(problem, "pointer"));
    if (!detail || !code)
        complain("out of memory");
    else if (with_pointer && pointer && pointer[0])
        complain("%s at %s: %s", code, pointer, detail);
    else if (with_pointer)
        complain("%s: %s", code, detail);
    else
        complain("%s", detail);
    json_decref(problem);
}

static int answer_input(answerer *answer, const struct route *route, const char *path,
                        const struct options *options) {
    const struct limits *limits = &options->limits;
    char *body = malloc(limits->body_bytes + 1);
    struct request request = {route, {body, 0}, .limits = limits, .door = COMMAND_DOOR};
    bool answered = body ? read_input(path, body, limits->body_bytes, &request.body.length)
                         : complain("out of memory");
    if (answered) {
        request.received = clock_now();
        struct reply reply = answer(&request, options);
        answered = reply.status == 200;
        if (!answered)
            report_problem(reply, route != NULL);
        else if (reply.length > 0 &&
                 (fwrite(reply.body, reply.length, 1, stdout) != 1 || fflush(stdout) != 0))
            answered = complain("cannot write the answer: %s", strerror(errno));
        free(reply.body);
    }
    free(body);
    if (interrupted) // so that a script around the command stops too
        (void)raise(SIGINT);
    return answered ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

// "bomb/placement" and "/v1/bomb/placement" both name a route.
static const struct route *find_solver(const char *given) {
    const char *bare = given + strspn(given, "/");
    char path[128];
    (void)snprintf(path, sizeof path, "/%s%s", strncmp(bare, "v1/", 3) == 0 ? "" : "v1/", bare);
    const char *name;
    const struct route *route = find_route(path, &name);
    if (route && route->kind == ROUTE_SOLVER)
        return route;
    complain("unknown route \"%s\"; see --help", given);
    return NULL;
}

int run_command(const struct options *options) {
    char *const *words = options->words;
    if (strcmp(words[0], "solve") == 0) {
        if (!words[1])
            complain("solve needs a route, such as bomb/placement; see --help");
        if (options->word_count > 3)
            complain("unexpected argument \"%s\"; see --help", words[3]);
        bool is_usage = words[1] && options->word_count <= 3;
        const struct route *route = is_usage ? find_solver(words[1]) : NULL;
        return route ? answer_input(answer_json, route, words[2], options) : EXIT_BAD_USAGE;
    }
    answerer *reader = strcmp(words[0], "bomb") == 0     ? answer_bomb
                       : strcmp(words[0], "swap") == 0   ? answer_swap
                       : strcmp(words[0], "import") == 0 ? answer_import
                                                         : NULL;
    if (reader && options->word_count <= 2)
        return answer_input(reader, NULL, words[1], options);
    complain(reader ? "%s takes one file; see --help" : "unknown command \"%s\"; see --help",
             words[0]);
    return EXIT_BAD_USAGE;
}
