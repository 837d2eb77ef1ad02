// Stands for server/http/ in the command that runs on every system.
#include "server/commands.h"
#include "server/complain.h"
#include "server/http/serve.h"

int serve(const struct options *options) {
    (void)options;
    complain("this build has the commands but not the server, which needs Linux; see --help");
    return EXIT_BAD_USAGE;
}
