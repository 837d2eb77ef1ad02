#include "tests/support/process.h"

// Runs a script in a folder of its own, which has the example level in maps/ and its tileset in
// sets/.
static struct finished beside_example(const char *script) {
    return shell(
        format_text(
            "folder=$(mktemp -d); cd \"$folder\" || exit; mkdir maps sets;"
            "cp '%1$s/examples/tiled/tiles.tsx' sets;"
            "sed 's|tiles.tsx|../sets/tiles.tsx|' '%1$s/examples/tiled/crossing.tmx' >maps/a.tmx;"
            "%2$s; status=$?; rm -r \"$folder\"; exit $status",
            PROJECT_ROOT, script),
        "");
}

static void assert_imports(const char *script, const char *wanted) {
    struct finished run = beside_example(script);
    cr_assert(run.status == 0 && !run.err[0], "%s gave %d and \"%s\"", script, run.status, run.err);
    assert_json(parse_text(run.out, strlen(run.out)), wanted);
}

static void assert_refuses(const char *script, int status, const char *words) {
    struct finished run = beside_example(script);
    cr_assert(run.status == status && !run.out[0] && strstr(run.err, words),
              "%s gave %d and \"%s\"", script, run.status, run.err);
}

Test(import_command, files_are_found_from_the_level_s_folder) {
    const char *scripts[] = {
        "tilewise import maps/a.tmx",
        "cd maps; tilewise import <a.tmx",
        "mv sets/tiles.tsx maps; tilewise import maps/a.tmx",
        "mv sets/tiles.tsx maps; cd maps; sed 's|../sets|C:/art|' a.tmx | tilewise import",
        "sed s/UTF-8/UTF-16/ maps/a.tmx | iconv -t UTF-16 >maps/b.tmx; tilewise import maps/b.tmx",
    };
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++)
        assert_imports(scripts[i], "{'names':{'bridge':{'cells':4}}}");
}

Test(import_command, flags_stand_for_fields) {
    assert_imports("tilewise import maps/a.tmx --layers Ground,Units --by tile --level 0",
                   "{'names':{'1':{'cells':80},'3':{'cells':16}}}");
    assert_refuses("tilewise import maps/a.tmx --level Two", 1, "no level \"Two\"");
    assert_refuses("tilewise import maps/a.tmx maps/a.tmx", 2, "takes one file");
}

Test(import_command, a_file_that_cannot_be_used_is_named) {
    assert_refuses("tilewise import maps/b.tmx", 1, "cannot read maps/b.tmx");
    assert_refuses("rm sets/*; tilewise import maps/a.tmx", 1,
                   "\"../sets/tiles.tsx\", which cannot be read");
    assert_refuses("rm sets/*; mkfifo sets/tiles.tsx; tilewise import maps/a.tmx", 1,
                   "not an ordinary file");
    assert_refuses("truncate -s 9M sets/*; tilewise import maps/a.tmx", 1, "larger than");
    assert_refuses("truncate -s 200 sets/*; tilewise import maps/a.tmx", 1,
                   "\"../sets/tiles.tsx\" is cut off");
}

Test(import_command, the_route_opens_no_file) {
    assert_refuses("cd maps; jq -Rs '{file: .}' a.tmx | tilewise solve map/import", 1,
                   "Give its text in \"files\"");
}
