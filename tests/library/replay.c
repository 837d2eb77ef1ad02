// A host for libtilewise on any platform: replay FILE [LOCALE]
// The file has "ROUTE LENGTH\n" and so many bytes for each request. Several threads with small
// stacks share them out, and "STATUS REPLY" is printed for each, in order.
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tilewise.h>

enum { THREADS = 4, STACK_BYTES = 512 << 10, MOST_CALLS = 10000 };

static struct call {
    char route[256];
    char *body, *reply;
    size_t length;
    int status;
} calls[MOST_CALLS];
static int count;

static void *answer_share(void *first) {
    for (struct call *call = first; call < calls + count; call += THREADS)
        call->status = tilewise_call(call->route, call->body, call->length, &call->reply);
    return NULL;
}

enum { MOST_BODY_BYTES = 64 << 20 };

static int read_call(FILE *file, struct call *call) {
    char *space = fgets(call->route, sizeof call->route, file) ? strchr(call->route, ' ') : NULL;
    if (!space)
        return 0;
    *space = '\0';
    call->length = strtoul(space + 1, NULL, 10);
    call->body = call->length < MOST_BODY_BYTES ? malloc(call->length + 1) : NULL;
    return call->body && fread(call->body, 1, call->length, file) == call->length;
}

int main(int argc, char **argv) {
    if (argc < 2 || (argc > 2 && !setlocale(LC_ALL, argv[2])))
        return EXIT_FAILURE;
    FILE *file = fopen(argv[1], "rb");
    if (!file)
        return EXIT_FAILURE;
    while (count < MOST_CALLS && read_call(file, &calls[count]))
        count++;
    (void)fclose(file);

    pthread_t threads[THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], &attributes, answer_share, &calls[i]);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);

    for (int i = 0; i < count; i++) {
        printf("%d %s", calls[i].status, calls[i].reply);
        tilewise_free(calls[i].reply);
    }
    return EXIT_SUCCESS;
}
