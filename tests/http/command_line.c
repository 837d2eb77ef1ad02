#include "tests/support/melee.h"
#include "tests/support/server.h"

static void assert_prints(const char *command, const char *input, const char *wanted) {
    struct finished run = shell(command, input);
    cr_assert(run.status == 0 && strcmp(run.out, wanted) == 0 && !run.err[0],
              "%s gave %d, \"%s\" and \"%s\" for:\n%.500s", command, run.status, run.out, run.err,
              input);
}

// It fails with this status, prints no answer, and explains in one line.
static void assert_fails(const char *command, const char *input, int status, const char *words) {
    struct finished run = shell(command, input);
    cr_assert(run.status == status && !run.out[0] && strstr(run.err, words) &&
                  strchr(run.err, '\n') == strchr(run.err, '\0') - 1,
              "%s gave %d, \"%s\" and \"%s\" for:\n%.500s", command, run.status, run.out, run.err,
              input);
}

Test(command_line, bad_usage_gets_one_line_and_status_2) {
    const char *cases[][2] = {
        {"tilewise --prot 1", "unknown flag --prot; did you mean --port?"},
        {"tilewise -x", "unknown flag -x"},
        {"tilewise -port 1", "unknown flag -port; did you mean --port?"},
        {"tilewise --lines=1", "--lines takes no value"},
        {"tilewise --port", "--port needs a value"},
        {"tilewise --port=", "--port needs a value"},
        {"tilewise --port 65536", "--port must be a whole number from 0 to 65535, not \"65536\""},
        {"tilewise --workers 0", "--workers must be"},
        {"tilewise --queue 1.5", "--queue must be"},
        {"tilewise --queue 99999999999999999999", "--queue must be"},
        {"tilewise --log-level 'lo\nud'", "info, warn, error or off, not \"lo?ud\""},
        {"tilewise \"$(printf 'a\\302\\233\\342\\200\\256\\233\\303\\251')\"", "command \"a???é\""},
        {"export TILEWISE_MAX_BODY_MIB=big; tilewise", "TILEWISE_MAX_BODY_MIB must be"},
        {"tilewise serve", "unknown command \"serve\""},
        {"tilewise solve", "solve needs a route"},
        {"tilewise solve limits", "unknown route \"limits\""},
        {"tilewise solve batch a b", "unexpected argument \"b\""},
        {"tilewise bomb a b", "bomb takes one file"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_fails(cases[i][0], "", 2, cases[i][1]);
}

Test(command_line, a_port_in_use_gets_one_line) {
    struct test_server server = start_server("");
    assert_fails(
        format_text("tilewise --port %d", server.port), "", 1,
        format_text("cannot listen on 127.0.0.1 port %d: Address already in use", server.port));
    stop_server(server);
}

Test(command_line, a_variable_sets_a_flag_and_the_flag_wins) {
    setenv("TILEWISE_MAX_BODY_MIB", "3", 1);
    setenv("TILEWISE_MAX_REPLY_MIB", "not read", 1);
    struct test_server server = start_server("--max-reply-mib 2");
    assert_json(json_of(http_get(server, "/v1/limits")),
                "{'body_bytes':3145728,'reply_bytes':2097152}");
    stop_server(server);
}

Test(command_line, help_and_version_answer) {
    struct finished help = shell("tilewise --help", "");
    cr_assert(help.status == 0 && strstr(help.out, "\n  tactics/combat\n"));
    cr_assert(strstr(help.out, "--port"));
    cr_assert(strstr(shell("tilewise --version", "").out, "tilewise 1."));
}

Test(command_line, solve_gives_the_servers_reply) {
    const char *request = "{\"grid\":[\"G.G\"]}";
    struct test_server server = start_server("");
    const char *reply = http_post(server, "/v1/bomb/placement", request).body;
    stop_server(server);
    assert_prints("tilewise solve bomb/placement", request, reply);
    assert_prints("tilewise solve /v1/bomb/placement -", request, reply);
    assert_prints("tilewise solve bomb/placement /dev/fd/3 3<&0 </dev/null", request, reply);
}

Test(command_line, bad_input_gets_one_line_and_status_1) {
    const char *solve = "tilewise solve bomb/placement";
    assert_fails(solve, "", 1, "malformed_json");
    assert_fails(solve, "{\"grid\":[\".\"],\"radios\":1}", 1, "invalid_request at /radios");
    assert_fails("tilewise bomb /no/such/file", "", 1, "cannot read /no/such/file: No such file");
    assert_fails("tilewise swap /", "", 1, "cannot read /: Is a directory");
    assert_fails("tilewise bomb >/dev/full", "G.G", 1, "cannot write the answer");
    const char *small = "tilewise bomb --max-body-mib 1";
    assert_prints(small, format_text("%-*s", 1 << 20, "G.G"), "0 1 2\n");
    assert_fails(small, format_text("%-*s", (1 << 20) + 1, "G.G"), 1, "limit of 1048576 bytes");
}

static const char *long_run(const char *more) {
    return double_quoted(format_text("{%s,'games':100000%s}", melee(), more));
}

Test(command_line, a_partial_answer_is_mentioned) {
    struct finished run =
        shell("tilewise solve tactics/simulate", long_run(",'time_limit_ms':1000"));
    json_t *reply = parse_text(run.out, strlen(run.out));
    assert_json(reply, "{'complete':false,'stopped_by':'time'}");
    const char *count =
        format_text("of %s games out of 100000", json_text(json_at(reply, "/games")));
    cr_assert(run.status == 0 && strstr(run.err, count), "%s", run.err);

    const char *gap = repeated(".", "", 40);
    const char *row = repeated("A", "", 40);
    run = shell("tilewise solve swap-puzzle/count",
                format_text("{\"board\":\"%s%s\",\"shape\":\"%s%s\",\"time_limit_ms\":100}", row,
                            gap, gap, row));
    cr_assert(run.status == 0 && strstr(run.err, "partial"), "%s", run.err);
}

Test(command_line, ctrl_c_prints_the_report_so_far) {
    const char *command =
        format_text("timeout --preserve-status -s INT --foreground 1 '%s' solve tactics/simulate",
                    tilewise_program());
    struct finished run = shell(command, long_run(""));
    assert_json(parse_text(run.out, strlen(run.out)), "{'complete':false,'stopped_by':'cancel'}");
    cr_assert(run.status == 130 && strstr(run.err, "interrupted"), "%d %s", run.status, run.err);
}

// The same file as editors and web pages leave it.
static void assert_every_variant_prints(const char *command, const char *file, const char *wanted) {
    const char *filters[] = {"cat",
                             "sed 's/$/\\r/'",
                             "tr '\\n' '\\r'",
                             "sed '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/'",
                             "sed 's/^/ \\t /'",
                             "sed 's/^/\\xc2\\xa0/; s/$/  /'",
                             "sed 's/^/\\n/; s/$/\\n \\n/'",
                             "sed '/[0-9]/!s/./& /g'",
                             "head -c -1",
                             "tr A-Z a-z"};
    for (size_t i = 0; i < sizeof filters / sizeof *filters; i++)
        assert_prints(format_text("%s | %s", filters[i], command), file, wanted);
}

static const char maze[] = "#############\n"
                           "#GG.GGG#GGG.#\n"
                           "###.#G#G#G#G#\n"
                           "#.......#..G#\n"
                           "#G#.###.#G#G#\n"
                           "#GG.GGG.#.GG#\n"
                           "#G#.#G#.#.#.#\n"
                           "##G...G.....#\n"
                           "#G#.#G###.#G#\n"
                           "#...G#GGG.GG#\n"
                           "#G#.#G#G#.#G#\n"
                           "#GG.GGG#G.GG#\n"
                           "#############\n";

Test(command_line, bomb_reads_the_contest_format) {
    const char *bomb = "tilewise bomb";
    assert_every_variant_prints(bomb, format_text("13 13\n%s3 3\n", maze), "7 11 10\n");
    assert_prints(bomb, format_text("13 13 3 3\n%s", maze), "7 11 10\n");
    assert_prints(bomb, format_text("%s3 3\n", maze), "7 11 10\n");
    assert_prints(bomb, format_text("13 13\n%s", maze), "1 11 11\n");
    assert_prints(bomb, "2 3\n##.\nG.#\n0 2\n", "0 2 0\n");
    assert_prints(bomb, "#G#\n", "none\n");
}

Test(command_line, bomb_refuses_a_file_that_disagrees_with_itself) {
    const char *cases[][2] = {
        {"\n \n", "empty"},
        {"2 3\nG.G\n", "Line 1 gives 2 rows of 3 cells, but there are 1 of 3"},
        {"\n3 1\nG.G\n", "Line 2 gives 3 rows of 1 cells"},
        {"1 3 0\nG.G\n", "Line 1 must be ROWS COLS"},
        {"1 3 0 1\nG.G\n0 1\n", "Line 3: the start must be given once"},
        {"G.G\n0 0\n", "floor"},
        {"G.G\n1 0\n", "x 0, y 1 is off the grid"},
        {"G.G\nG.\n", "Row 1"},
        {"G?G\n", "\"?\""},
        {"1 3\n", "is empty"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_fails("tilewise bomb", cases[i][0], 1, cases[i][1]);
}

Test(command_line, swap_reads_the_contest_format) {
    const char *swap = "tilewise swap";
    const char *boards = "AABB\nABAB\nCDCD\nCCDD\n"
                         "ACAB\nCBBD\nADAD\nDCBC\n";
    assert_every_variant_prints(swap, boards, "1 4\n4 96\n");
    assert_every_variant_prints(swap, format_text("2\n%s", boards), "1 4\n4 96\n");
    assert_prints(swap, "1122\n1212\n3434\n3344\n", "1 4\n");
    assert_prints(swap, "ABCD\nEFGH\nIJKL\nMNOP\n", "unsolvable\n");
    assert_fails(swap, format_text("3\n%s", boards), 1, "as 3, but there are 2");
    assert_fails(swap, format_text("%sAABB\n", boards), 1, "line 9 has only 1 of its 4 rows");
    assert_fails(swap, "AAB\nABA\nCDC\nCCD\n", 1, "3 cells, not 4");
    assert_fails(swap, format_text("%sAABB\nABA\nCDCD\nCCDD\n", boards), 1, "board at line 9");
}

Test(command_line, bomb_takes_symbols_as_flags) {
    assert_prints("tilewise bomb --enemy EZ --wall W --floor 0", "2 3\nE0Z\nWEW\n0 1\n", "0 1 3\n");
    assert_prints("tilewise bomb --floor ' '", "2 5\n G G \n G G \n", "0 0 2\n");
    assert_prints("tilewise bomb --floor 0 --enemy 1", "2 3\n101\n010\n", "0 1 3\n");
    assert_prints("tilewise bomb --floor 0 --enemy 1", "1 0 1\n0 1 1\n1 0\n", "1 0 3\n");
    assert_prints("tilewise bomb --otherwise floor", "G?G\n", "0 1 2\n");
    assert_fails("tilewise bomb", "E.E\n", 1, "--enemy");
}
