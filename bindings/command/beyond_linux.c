#include "bindings/command/beyond_linux.h"

#include "server/cpus.h"

#ifdef _WIN32
#include <pthread.h>
static const char SEPARATORS[] = "/\\:";
#else
static const char SEPARATORS[] = "/";
#endif

char *last_in_path(const char *path) {
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));)
        path = separator + 1;
    return (char *)path;
}

int usable_cpus(void) {
#ifdef _WIN32
    return pthread_num_processors_np();
#else
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#endif
}
