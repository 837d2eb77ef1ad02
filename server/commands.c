#include "server/commands.h"

#include <errno.h>
#include <jansson.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "api/routing.h"
#include "server/check/check.h"
#include "server/complain.h"
#include "server/import.h"
#include "server/input.h"
#include "server/progress.h"
#include "server/threads.h"
#include "server/with.h"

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

// A body that is no JSON object is left for the route to refuse.
static bool lay_under_body(struct request *request, const struct options *options) {
    struct text text = without_bom(request->body);
    json_t *level = json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES, NULL);
    bool is_object = json_is_object(level);
    json_t *whole =
        is_object ? lay_files_under(level, options->with, options->with_count, request->limits)
                  : NULL;
    char *body = json_dumps(whole, JSON_COMPACT);
    if (body) {
        free((char *)request->body.bytes);
        request->body = (struct text){body, strlen(body)};
    }
    bool is_laid = !is_object || (whole && (body || complain("out of memory")));
    json_decref(level);
    json_decref(whole);
    return is_laid;
}

static int answer_input(answerer *answer, const struct route *route, const char *path,
                        const struct options *options) {
    struct request request = {route, .limits = &options->limits, .door = COMMAND_DOOR};
    bool answered = read_input(path, &request) &&
                    (!route || options->with_count == 0 || lay_under_body(&request, options));
    if (answered) {
        struct reply reply = answer(&request, options);
        answered = reply.status == 200;
        if (!answered)
            report_problem(reply, NULL, route != NULL);
        else if (reply.length > 0 &&
                 (fwrite(reply.body, reply.length, 1, stdout) != 1 || fflush(stdout) != 0))
            answered = complain("cannot write the answer: %s", strerror(errno));
        free(reply.body);
    }
    free((char *)request.body.bytes);
    if (interrupted) // so that a script around the command stops too
        (void)raise(SIGINT);
    return answered ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static const struct route *find_solver(const char *given) {
    struct request request = {0};
    struct reply refused = route_request(&request, given, true);
    if (!refused.status)
        return request.route;
    free(refused.body);
    complain("unknown route \"%s\"; see --help", given);
    return NULL;
}

int run_command(const struct options *options) {
    char *const *words = options->words;
    if (strcmp(words[0], "check") == 0)
        return run_check(options);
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
