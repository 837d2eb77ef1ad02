#include "tests/support/levels.h"

#define FOREIGN_NAME "FORÊT 森"
#define TILES                                                                                      \
    "<tileset firstgid='1' name='land' tilewidth='16' tileheight='16' tilecount='6'>"              \
    "<tile id='0' type='Grass'/><tile id='1' class='Deep  Forest!'/>"                              \
    "<tile id='2' type='Rock'><properties><property name='terrain' value='Cliff'/>"                \
    "<property name='name' value='Granite'/></properties></tile>"                                  \
    "<tile id='3'><properties><property name='name' value='" FOREIGN_NAME                          \
    "'/></properties></tile>"                                                                      \
    "</tileset>"

static const char *two_layers(const char *lower, const char *upper) {
    return tmx_map(
        3, 2,
        format_text(TILES "%s%s", tmx_layer("Ground", lower), tmx_layer("Top Things", upper)));
}

static json_t *objects_on(const char *map_attributes, const char *objects) {
    return json_at(import_text(format_text("<map width='9' height='9' %s>" TILES
                                           "<objectgroup name='Things'>%s</objectgroup></map>",
                                           map_attributes, objects),
                               ""),
                   "/objects");
}

Test(import_tiled, a_label_is_terrain_then_class_then_name) {
    assert_json(
        import_text(two_layers("1,2,3,\n4,5,0", "0,0,0,\n0,0,0"), ""),
        "{'map':[['grass','deep_forest_','cliff'],['forêt_森','ground','empty']],"
        "'grid':'square','origin':{'x':0,'y':0},'layers':['Ground','Top Things'],'levels':[],"
        "'names':{'cliff':{'cells':1,'properties':{'name':'Granite'}},'empty':{'cells':1}}}");
}

Test(import_tiled, the_topmost_label_wins_over_tiles_with_none) {
    const char *map = two_layers("1,1,5,\n5,0,0", "2,5,1,\n6,6,0");
    assert_json(import_text(map, ""),
                "{'map':[['deep_forest_','grass','grass'],['top_things','top_things','empty']]}");
    assert_json(import_text(map, "'by':'tile'"),
                "{'map':[[2,5,1],[6,6,0]],'names':{'6':{'cells':2},'0':{'cells':1}}}");
}

Test(import_tiled, layers_choose_among_hidden_ones_and_groups) {
    const char *map = tmx_map(
        2, 1,
        format_text(TILES "%s<group name='Draft' visible='0'>%s</group><imagelayer name='Sky'/>",
                    tmx_layer("Ground", "1,1"), tmx_layer("Rocks", "0,3")));
    json_t *reply = import_text(map, "");
    assert_json(reply, "{'map':[['grass','grass']],'layers':['Ground','Draft','Rocks']}");
    assert_note(reply, "Draft\\\" is hidden");
    assert_json(import_text(map, "'layers':['Rocks','Ground']"), "{'map':[['grass','cliff']]}");
    assert_json(import_text(map, "'layers':['Draft']"), "{'map':[['empty','cliff']]}");
    reply = import_text(map, "'layers':['Ground','Rock']");
    assert_invalid(reply, "/layers/1");
    assert_detail(reply, "Did you mean \\\"Rocks");
    assert_invalid(import_text(map, "'level':1"), "/level");
}

Test(import_tiled, an_object_is_in_the_cell_under_its_centre) {
    assert_json(objects_on("tilewidth='16' tileheight='16'",
                           "<object name='box' type='Zone' x='16' y='32' width='48' height='16'/>"
                           "<object x='47.9' y='48'><point/></object>"
                           "<object gid='2147483649' x='32' y='32'/>"
                           "<object gid='1' class='Tree' x='0' y='96' width='48' height='80'/>"
                           "<object gid='1' x='32' y='32' rotation='180'/>"
                           "<object x='32' y='32' width='48' height='16' rotation='90'/>"
                           "<object x='64' y='64'><polygon points='0,0 -48,0 -48,16'/></object>"
                           "<object x='-1' y='200'/>"),
                "[{'layer':'Things','name':'box','class':'Zone','x':2,'y':2},{'x':2,'y':3},"
                "{'class':'Grass','x':2,'y':1},{'class':'Tree','x':1,'y':3},{'x':1,'y':2},"
                "{'x':1,'y':3},{'x':2,'y':4},{'x':-1,'y':12}]");
}

Test(import_tiled, isometric_objects_count_in_tile_heights) {
    assert_json(
        objects_on("orientation='isometric' tilewidth='32' tileheight='16'",
                   "<object x='48' y='16' width='16' height='16'/><object gid='1' x='64' y='32'/>"),
        "[{'x':3,'y':1},{'x':3,'y':1}]");
}

Test(import_tiled, an_object_is_in_the_hexagon_that_is_drawn_under_it) {
    assert_json(objects_on("orientation='hexagonal' tilewidth='32' tileheight='24' "
                           "hexsidelength='10' staggeraxis='y' staggerindex='even'",
                           "<object x='129' y='66'/><object x='129' y='70'/>"),
                "[{'x':4,'y':3},{'x':3,'y':4}]");
}

Test(import_tiled, alignment_and_offsets_move_objects) {
    const char *map = tmx_map(
        9, 9,
        "<tileset firstgid='1' tilewidth='16' tileheight='16' objectalignment='topright'>"
        "<tile id='7'><image width='80' height='48'/></tile></tileset>"
        "<group offsetx='16'><objectgroup offsetx='16' offsety='-16'>"
        "<object gid='1' x='32' y='32'/><object gid='8' x='80' y='32'/></objectgroup></group>");
    assert_json(import_text(map, ""), "{'objects':[{'x':3,'y':1},{'x':4,'y':2}]}");
}

Test(import_tiled, properties_keep_their_types) {
    assert_json(
        objects_on(
            "tilewidth='16' tileheight='16'",
            "<object><properties><property name='a' type='int' value='-3'/>"
            "<property name='b' type='float' value='0.5'/><property name='c' value='7'/>"
            "<property name='d' type='bool' value='true'/><property name='e'>x\n&amp;y</property>"
            "<property name='f' type='class'><properties>"
            "<property name='g' type='int' value='1'/></properties></property>"
            "</properties></object>"),
        "[{'properties':{'a':-3,'b':0.5,'c':'7','d':true,'e':'x\\n&y','f':{'g':1}}}]");
}

Test(import_tiled, a_template_has_its_own_tileset_and_gives_way_to_the_object) {
    const char *template = quoted_file(
        "<template><tileset firstgid='1' source='../sets/units.tsj'/>"
        "<object name='orc' gid='2' width='16' height='16'><properties><property name='hp' "
        "type='int' value='9'/>"
        "<property name='move' type='int' value='3'/></properties></object></template>");
    const char *set = "{'type':'tileset','tilecount':2,'tiles':[{'id':1,'type':'Orc','properties':"
                      "[{'name':'hp','type':'int','value':1},{'name':'team','value':'enemy'}]}]}";
    const char *map = tmx_map(
        4, 4,
        TILES "<objectgroup><object template='kinds\\orc.tx' x='16' y='32'>"
              "<properties><property name='move' type='int' value='6'/></properties></object>"
              "<object template='kinds/orc.tx' name='rock' gid='3' x='0' y='16'/></objectgroup>");
    const char *keys[][2] = {{"kinds/orc.tx", "sets/units.tsj"},
                             {"orc.tx", "../sets/units.tsj"},
                             {"a/orc.tx", "units.tsj"}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_json(import_text(map, format_text("'files':{'%s':%s,'%s':%s}", keys[i][0], template,
                                                 keys[i][1], set)),
                    "{'objects':[{'name':'orc','class':'Orc','x':1,'y':1,'properties':{'hp':9,'"
                    "move':6,'team':'enemy'}},"
                    "{'name':'rock','class':'Rock','x':0,'y':0}]}");
    json_t *reply = import_text(map, format_text("'files':{'orc.tx':%s}", template));
    assert_invalid(reply, "/files");
    assert_detail(reply, "sets/units.tsj");
}

Test(import_tiled, one_bare_name_does_not_stand_for_two_files) {
    const char *map = tmx_map(
        1, 1, "<tileset firstgid='1' source='a/t.tsx'/><tileset firstgid='9' source='b/t.tsx'/>");
    assert_invalid(import_text(map, "'files':{'t.tsx':'<tileset/>'}"), "/files/t.tsx");
    assert_json(import_text(map, "'files':{'a/t.tsx':'<tileset/>','b/t.tsx':'<tileset/>'}"),
                "{'map':[['empty']]}");
}

Test(import_tiled, json_as_it_is_and_from_before_tiled_1) {
    assert_json(
        ask("map/import",
            "{'file':{'width':2,'height':1,'tilewidth':8,'tileheight':8,'tilesets':[{'firstgid':1,"
            "'tiles':{'1':{'type':'Sand'}},'tileproperties':{'0':{'name':'Bog','cost':'3'}}}],"
            "'layers':[{'type':'tilelayer','width':2,'height':1,'data':[1,2.0]},"
            "{'type':'objectgroup','visible':1.0,'objects':[{'id':1.0,'gid':1,'x':8,'y':8}]}]}}"),
        "{'map':[['bog','sand']],'objects':[{'x':1,'y':0}],"
        "'request':{'rules':{'terrain':{'bog':{'cost':3}}}}}");
}

Test(import_tiled, text_as_people_save_it) {
    const char *starts[] = {"\xef\xbb\xbf<?xml version='1.0'?>\r\n", "\n  <?xml version='1.0'?>",
                            "<?xml version='1.0' encoding='ISO-8859-1'?>",
                            "<!DOCTYPE map SYSTEM 'map.dtd'><!-- by me -->"};
    for (int i = 0; i < COUNT_OF(starts); i++)
        assert_json(import_text(format_text("%s%s", starts[i],
                                            two_layers("4, 1,1,\n\t1 ,1,1,", "0,0,0\n0,0,0")),
                                ""),
                    "{'map':[['forêt_森','grass','grass'],['grass','grass','grass']]}");
}

static void assert_file_refused(const char *file, const char *code, const char *words) {
    json_t *reply = import_text(file, "");
    assert_refused(reply, code, "/file");
    assert_detail(reply, words);
}

static const char *with_data(const char *attributes, const char *data) {
    return tmx_map(2, 2,
                   format_text(TILES
                               "<layer name='L' width='2' height='2'><data %s>%s</data></layer>",
                               attributes, data));
}

Test(import_tiled, an_empty_tileset_takes_no_ids) {
    const char *sets = "<tileset firstgid='1' tilecount='0'/>" TILES;
    assert_json(import_text(tmx_map(1, 1, format_text("%s%s", sets, tmx_layer("L", "1"))), ""),
                "{'map':[['grass']]}");
}

Test(import_tiled, a_property_may_be_a_list_or_infinite) {
    const char *object =
        "<objectgroup><object><properties><property name='far' type='float' value='inf'/>"
        "<property name='all' type='list'><item value='a'/><item type='list'>"
        "<item type='int' value='2'/></item></property></properties></object></objectgroup>";
    assert_json(import_text(tmx_map(1, 1, object), ""),
                "{'objects':[{'properties':{'far':'inf','all':['a',[2]]}}]}");
}

Test(import_tiled, a_shifted_backdrop_moves_no_object) {
    const char *layers = format_text(
        TILES "<layer name='Sky' width='2' height='1' offsetx='-16'><data encoding='csv'>1,1</data>"
              "</layer>%s<objectgroup><object x='8' y='8'/></objectgroup>",
        tmx_layer("Ground", "1,1"));
    json_t *reply = import_text(tmx_map(2, 1, layers), "");
    assert_json(reply, "{'objects':[{'x':0}]}");
    assert_note(reply, "Sky\\\" is drawn with an offset");
}

Test(import_tiled, a_path_may_lead_out_of_the_levels_folder_and_back) {
    const char *map = tmx_map(1, 1,
                              "<tileset firstgid='1' source='land.tsx'/>"
                              "<objectgroup><object template='../kit/orc.tx'/></objectgroup>");
    const char *paths[] = {"../maps/land.tsx", "../land.tsx", "../maps/old/land.tsx"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const char *template = format_text(
            "<template><tileset firstgid='1' source='%s'/><object gid='1'/></template>", paths[i]);
        json_t *reply = import_text(map, format_text("'files':{'land.tsx':%s,'orc.tx':%s}",
                                                     quoted_file(TILES), quoted_file(template)));
        assert_json(reply, i == 0 ? "{'objects':[{'class':'Grass'}]}" : "{'status':422}");
    }
}

Test(import_tiled, a_fault_is_named_with_its_place) {
    const char *cases[][2] = {
        {" ", "is empty"},
        {"###\n#.#", "JSON nor XML"},
        {"{'a':1}", "neither a Tiled map nor"},
        {"<tileset/>", "is a Tiled tileset, not a map"},
        {"<map>\n<a></b></map>", "line 2"},
        {"{\n'a':1,}", "line 2"},
        {"<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><map a='&b;'/>",
         "entities are not expanded"},
        {"<map orientation='oblique'/>", "the orientation"},
        {"<map width='1' height='1' tilewidth='0' tileheight='1'/>", "tilewidth"},
        {"<map infinite='1' tilewidth='1' tileheight='1'/>", "no tile"},
        {tmx_map(3, 1, tmx_layer("L", "0,0")), "is 2 x 1 at x 0, y 0, but the map is 3 x 1"},
        {tmx_map(1, 1, TILES TILES), "two tilesets"},
        {tmx_map(1, 1, TILES "<objectgroup><object id='4' gid='7'/></objectgroup>"), "Object 4"},
        {with_data("encoding='csv'", "1,1,1"), "has 3 tiles"},
        {with_data("encoding='csv'", "1,1,1,1,1"), "more tiles"},
        {with_data("encoding='csv'", "1,1,1,7"), "tile id 7 at x 1, y 1"},
        {with_data("encoding='csv'", "1,,1,1"), "no tile id at x 1, y 0"},
        {with_data("encoding='csv'", "1,1,4294967297,1"), "no tile id at x 0, y 1"},
        {with_data("", "<tile/><tile gid='1x'/><tile/><tile/>"), "no tile id at x 1, y 0"},
        {with_data("encoding='hex'", "00"), "encoding"},
        {with_data("encoding='base64'", "AAAA*"), "not base64"},
        {with_data("encoding='base64'", "AAAAAAAAAAAA"), "has 2 tiles"},
        {with_data("encoding='base64' compression='lzma'", "AAAA"), "lzma"},
        {with_data("encoding='base64' compression='zlib'", "AAAAAAAA"), "damaged"},
        {with_data("encoding='base64' compression='zstd'", "AAAAAAAAAAAA"), "damaged"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_file_refused(cases[i][0], "invalid_request", cases[i][1]);
}

Test(import_tiled, names_are_trimmed_and_composed) {
    const char *set =
        "<tileset firstgid='1'><tile id='0' type=' Forest '/>"
        "<tile id='1' type='For\xc3\xaat'/><tile id='2' type='Fore\xcc\x82t'/></tileset>";
    assert_json(import_text(tmx_map(3, 1, format_text("%s%s", set, tmx_layer("L", "1,2,3"))), ""),
                "{'request':{'map':[['forest','forêt','forêt']]}}");
}

Test(import_tiled, what_tiled_itself_opens_is_read) {
    const char *stale =
        "<tileset firstgid='1' tilecount='1'><image source='a.png'/></tileset>"
        "<objectgroup><object x='.5' y='+2'><properties>"
        "<property name='a' type='float' value='.5'/></properties></object></objectgroup>";
    assert_json(import_text(tmx_map(1, 1, format_text("%s%s", stale, tmx_layer("L", "9"))), ""),
                "{'map':[['l']],'objects':[{'x':0,'y':0,'properties':{'a':0.5}}]}");
    const char *map = tmx_map(
        2, 1, format_text("<tileset firstgid='1' source='gone.tsx'/>%s", tmx_layer("L", "4,0")));
    json_t *reply = import_text(map, "'by':'tile'");
    assert_json(reply, "{'map':[[4,0]]}");
    assert_note(reply, "gone.tsx\\\" is not at hand");
    assert_invalid(import_text(map, ""), "/files");
}

Test(import_tiled, hexagons_of_an_odd_size_are_rounded_as_the_version_that_saved_them_did) {
    const char *map = "orientation='hexagonal' tilewidth='32' tileheight='37' hexsidelength='19' "
                      "staggeraxis='y' staggerindex='odd' tiledversion='%s'";
    // Rows are 28 pixels apart, and before 1.10.1 they were 27.
    const char *object = "<object x='16' y='1138.5'/>";
    assert_json(objects_on(format_text(map, "1.10.1"), object), "[{'x':0,'y':40}]");
    assert_json(objects_on(format_text(map, "1.9.2"), "<object x='16' y='1098'/>"),
                "[{'x':0,'y':40}]");
}

Test(import_tiled, a_tile_offset_moves_an_object) {
    const char *contents =
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><tileoffset x='16' y='-32'/>"
        "</tileset><objectgroup><object gid='1' x='0' y='64'/></objectgroup>";
    assert_json(import_text(tmx_map(4, 4, contents), ""), "{'objects':[{'x':1,'y':1}]}");
}

Test(import_tiled, wang_sets_and_terrain_types_name_the_tiles_that_are_mostly_theirs) {
    const char *sets[] = {"<wangsets><wangset><wangcolor name='Sand'/><wangcolor name='Sea'/>"
                          "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,2'/><wangtile tileid='1' "
                          "wangid='0,1,0,2,0,2,0,2'/>"
                          "<wangtile tileid='2' wangid='0,1,0,0,0,0,0,0'/></wangset></wangsets>",
                          "<terraintypes><terrain name='Sand'/><terrain name='Sea'/></terraintypes>"
                          "<tile id='0' terrain='0,0,0,1'/><tile id='1' terrain='1,0,1,1'/><tile "
                          "id='2' terrain=',,,0'/>"};
    for (int i = 0; i < COUNT_OF(sets); i++)
        assert_json(import_text(tmx_map(3, 1,
                                        format_text("<tileset firstgid='1'>%s</tileset>%s", sets[i],
                                                    tmx_layer("Base", "1,2,3"))),
                                ""),
                    "{'map':[['sand','sea','base']],'summary':{'barred':['sea']}}");
}

Test(import_tiled, a_class_has_the_defaults_of_the_project) {
    const char *project =
        "'files':{'../game.tiled-project':{'propertyTypes':["
        "{'name':'Grass','members':[{'name':'moveCost','type':'int','value':3}]},"
        "{'name':'Guard','members':[{'name':'team','type':'string','value':'enemy'},"
        "{'name':'hp','type':'int','value':9},{'name':'move','type':'int','value':2}]}]}}";
    const char *guard =
        "<objectgroup><object type='Guard'><properties>"
        "<property name='hp' type='int' value='4'/></properties></object></objectgroup>";
    assert_json(
        import_text(tmx_map(1, 1, format_text(TILES "%s%s", tmx_layer("L", "1"), guard)), project),
        "{'request':{'rules':{'terrain':{'grass':{'cost':3}}},'units':[{'team':'enemy','hp':4,'"
        "move':2}]}}");
}

Test(import_tiled, a_file_cut_anywhere_is_refused) {
    const char *files[] = {two_layers("1,2,3,\n4,5,0", "0,0,0,\n0,0,0"),
                           "{'type':'map','layers':[{'data':[1,2]}]}"};
    for (int i = 0; i < COUNT_OF(files); i++)
        for (int length = 1; files[i][length]; length++)
            if ((files[i][length] & 0xc0) != 0x80)
                assert_file_refused(format_text("%.*s", length, files[i]), "invalid_request",
                                    "cut off");
}

Test(import_tiled, data_that_inflates_past_the_map_takes_no_memory) {
    enum { COUNT = 4 << 20 };
    static uint32_t zeros[COUNT];
    const char *compressions[] = {"zlib", "gzip", "zstd"};
    test_limits = default_limits;
    test_limits.memory_bytes = 2 << 20;
    for (int i = 0; i < COUNT_OF(compressions); i++) {
        const char *attributes = format_text("encoding='base64' compression='%s'", compressions[i]);
        assert_file_refused(with_data(attributes, packed_ids(zeros, COUNT, compressions[i])),
                            "invalid_request", "more tiles than its size of 2 x 2");
        const char *whole = packed_ids(zeros, 4, compressions[i]);
        assert_file_refused(
            with_data(attributes, format_text("%.*s", (int)strlen(whole) - 5, whole)),
            "invalid_request", "damaged");
    }
}

Test(import_tiled, sizes_have_limits) {
    const char *chunk = "<chunk x='%d' y='0' width='1' height='1'>1</chunk>";
    assert_file_refused(tmx_map(1025, 1, ""), "limit_exceeded", "1024");
    assert_file_refused(tmx_map(1, 1, repeated("<group>", "", 200)), "limit_exceeded",
                        "nests deeper");
    assert_file_refused(format_text("<map infinite='1' tilewidth='1' tileheight='1'>" TILES
                                    "<layer><data encoding='csv'>%s%s</data></layer></map>",
                                    format_text(chunk, -512), format_text(chunk, 512)),
                        "limit_exceeded", "1025 x 1");
}

Test(import_tiled, many_layers_of_the_largest_map_take_the_memory_of_one) {
    enum { SIDE = 1024 };
    static uint32_t ids[SIDE * SIDE];
    ids[SIDE * SIDE - 1] = 3;
    const char *layer = format_text("<layer width='1024' height='1024'><data encoding='base64' "
                                    "compression='zstd'>%s</data></layer>",
                                    packed_ids(ids, SIDE * SIDE, "zstd"));
    const char *map = tmx_map(SIDE, SIDE, format_text(TILES "%s", repeated(layer, "", 24)));
    struct request request =
        request_for("map/import", format_text("{\"file\":%s}", quoted_file(map)));
    request.received += 3600 * SECOND;
    test_limits.memory_bytes = 80 << 20;
    struct reply reply = api_answer(&request);
    const char *wanted[] = {"\"empty\",\"cliff\"]]", "\"cells\":1048575", "Raise --max-body-mib"};
    for (int i = 0; i < COUNT_OF(wanted); i++)
        cr_assert(memmem(reply.body, reply.length, wanted[i], strlen(wanted[i])), "%s", wanted[i]);
    free(reply.body);
}
