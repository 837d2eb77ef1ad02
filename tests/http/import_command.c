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

Test(import_command, the_file_that_is_named_is_read_and_a_stand_in_is_noted) {
    const char *unrelated = "echo '<tileset/>' >maps/tiles.tsx;"
                            "sed \"s|../sets|$PWD/sets|\" maps/a.tmx >maps/b.tmx;";
    assert_imports(format_text("%s tilewise import maps/b.tmx", unrelated),
                   "{'names':{'bridge':{'cells':4}}}");
    struct finished run =
        beside_example(format_text("%s rm sets/*; tilewise import maps/b.tmx", unrelated));
    cr_assert(strstr(run.out, "sets/tiles.tsx\\\", so \\\"tiles.tsx\\\" beside the level was read"),
              "%s", run.out);
}

Test(import_command, the_tiled_project_is_found_above_the_level) {
    assert_imports(
        "echo '{\"propertyTypes\": [{\"name\": \"grass\", \"members\": "
        "[{\"name\": \"avoid\", \"type\": \"int\", \"value\": 7}]}]}' >game.tiled-project;"
        "sed -i 's/\"[Gg]rass\"/\"grass\"/' sets/*; cd maps; tilewise import a.tmx",
        "{'request':{'rules':{'terrain':{'grass':{'avoid':7}}}}}");
}

Test(import_command, files_and_tables_lie_under_the_level) {
    const char *files = "printf 'Name;Type;Mt;Hit\\r\\nSling;Thrown;3;70%%\\r\\n' >gear.csv;"
                        "echo '{\"rules\": {\"weapon_types\": {\"thrown\": {\"max_range\": 2}}},"
                        "\"meanings\": {\"names\": {\"bridge\": \"blocked\"}}}' >game.json;";
    assert_imports(
        format_text("%s tilewise import maps/a.tmx --with game.json --with gear.csv", files),
        "{'summary':{'playable':false,'barred':['water','wall','bridge']},"
        "'request':{'catalog':{'weapons':{'Sling':{'might':3,'hit':70}}},"
        "'rules':{'weapon_types':{'thrown':{'max_range':2}}}}}");
    assert_refuses("tilewise import maps/a.tmx --with none.json", 1, "cannot read none.json");
    assert_refuses("echo '{,}' >a.json; tilewise import maps/a.tmx --with a.json", 1,
                   "a.json is not valid JSON at line 1");
    assert_refuses("printf 'Name,HP\\nOrc,lots' >a.csv; tilewise import maps/a.tmx --with a.csv", 1,
                   "a.csv: Row 2, column B");
    assert_refuses("printf 'Name,HP\\nOr\\351,5' >a.csv; tilewise import maps/a.tmx --with a.csv",
                   1, "Line 2 is not UTF-8");
    assert_refuses("echo '{\"rules\": \"gb\"}' >a.json; tilewise import maps/a.tmx --with a.json",
                   1, "In --with, at /rules");
    struct finished run = beside_example(
        "printf 'Name,HP,Strenght\\nOrc,5,3' >a.csv; tilewise import maps/a.tmx --with a.csv");
    cr_assert(run.status == 0 && strstr(run.err, "Did you mean \"strength\""), "%s", run.err);
}

Test(import_command, a_preview_marks_what_is_amiss_and_shows_names_as_text) {
    struct finished run = shell(
        "tilewise import --preview",
        "<map width='5' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1'/>"
        "<layer name='Walls' width='5' height='1'><data encoding='csv'>0,1,0,1,0</data></layer>"
        "<objectgroup name='a&#x9b;2J'/><objectgroup><object type='player'/><object type='foe' "
        "x='3'/>"
        "<object type='foe' x='4'/></objectgroup></map>");
    const char *wanted[] = {"P?##. E!E?\n", "## walls (barred)\n", "E  enemy: 2\n",
                            "Not playable. 60% of the cells", "nothing: \"a?2J\""};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++)
        cr_assert(strstr(run.out, wanted[i]), "no %s in %s%s", wanted[i], run.out, run.err);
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
