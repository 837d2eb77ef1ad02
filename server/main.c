#include "api/routes.h"
#include "server/commands.h"
#include "server/complain.h"
#include "server/http/serve.h"
#include "server/lines.h"

static void print_help(void) {
    puts("Tilewise: exact answers for grid games, over HTTP.\n"
         "\n"
         "Usage:\n"
         "  tilewise [FLAG...]           serve\n"
         "  tilewise solve ROUTE [FILE]  answer one JSON request, with no server\n"
         "  tilewise solve --lines [FILE]\n"
         "                               answer a {\"route\", \"body\"} on each line\n"
         "  tilewise import [FILE]       read a level that Tiled or LDtk saved\n"
         "  tilewise check LEVEL...      play levels, and hold each to its \"expect\"\n"
         "  tilewise bomb [FILE]         the best bomb for a plain-text board\n"
         "  tilewise swap [FILE]         swaps and strategies for plain-text 4 x 4 boards\n"
         "  tilewise --help | --version\n"
         "\n"
         "Without FILE, standard input is read. Exit status: 0 for an answer, 1 for bad\n"
         "input, 2 for bad usage, 3 for a level that is not as expected.\n"
         "\n"
         "Routes:");
    for (int i = 0; i < route_count; i++)
        if (routes[i].kind == ROUTE_SOLVER)
            printf("  %s\n", routes[i].path + strlen("/v1/"));
    puts("\nFlags, with their defaults. One with a value is also a variable, as --max-body-mib\n"
         "is TILEWISE_MAX_BODY_MIB:");
    print_flags(stdout);
}

int main(int argc, char **argv) {
    struct options options;
    if (!parse_options(argc, argv, &options))
        return EXIT_BAD_USAGE;
    if (options.help)
        print_help();
    else if (options.version)
        puts("tilewise " TILEWISE_VERSION);
    else if (options.lines)
        return run_lines(&options);
    else
        return options.word_count > 0 ? run_command(&options) : serve(&options);
    return EXIT_SUCCESS;
}
