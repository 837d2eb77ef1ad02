// What map/import guesses for `request`, and that the tactics routes take it.
#include "tests/support/levels.h"

// A row of tiles for each layer. Tile n + 1 is item n of `tiles`: its fields, such as
// "'type':'Bog'".
static json_t *import_layers(int width, const char *const *tiles, const char *layers) {
    const char *list = "";
    for (int i = 0; tiles[i]; i++)
        list = format_text("%s%s{'id':%d%s%s}", list, i ? "," : "", i, tiles[i][0] ? "," : "",
                           tiles[i]);
    return ask("map/import",
               "{'file':{'type':'map','width':%d,'height':1,'tilewidth':1,'tileheight':1,"
               "'tilesets':[{'firstgid':1,'tiles':[%s]}],'layers':[%s]}}",
               width, list, layers);
}

static const char *row(const char *name, int width, const char *ids) {
    return format_text("{'type':'tilelayer','name':'%s','width':%d,'height':1,'data':[%s]}", name,
                       width, ids);
}

// The request, once a tactics route has taken it.
static json_t *accepted(json_t *reply) {
    json_t *request = json_at(reply, "/request");
    cr_assert(request, "%s", json_text(reply));
    json_t *body = keep_json(json_deep_copy(request));
    if (json_array_size(json_at(body, "/units")) == 0)
        json_array_append(
            json_at(body, "/units"),
            json_at(ask_verbatim("map/import", project_file("examples/requests/map-import.json")),
                    "/request/units/0"));
    json_object_set(body, "unit", json_at(body, "/units/0/id"));
    json_t *range = ask_verbatim("tactics/move-range", json_text(body));
    cr_assert(json_at(range, "/tiles"), "%s", json_text(range));
    cr_assert(!strstr(json_text(json_at(reply, "/notes")), "will refuse"));
    return request;
}

#define TILE_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

Test(import_request, terrain_comes_from_properties_however_they_are_spelt) {
    const char *cases[][3] = {
        {"'moveCost':3,'Defence':2,'evade':'15'", "{'cost':3,'defense':2,'avoid':15}",
         "from \\\"moveCost"},
        {"'move_cost':'2','cover':1", "{'cost':2}", "Not used: \\\"cover"},
        {"'cost':1.5", "{'cost':2}", "cost 2"},
        {"'cost':19", "{'cost':19}", "cost 19"},
        {"'moveCost':20", "{'cost':false}", "cannot be entered"},
        {"'moveCost':-1", "{'cost':false}", "cannot be entered"},
        {"'collides':true,'cost':1", "{'cost':false}", "collides"},
        {"'isBlocked':'True'", "{'cost':false}", "isBlocked"},
        {"'walkable':0", "{'cost':false}", "walkable"},
        {"'solid':false", "{'cost':1}", "can be entered"},
        {"'cost':{'default':3,'flying':1}", "{'cost':{'default':3,'flying':1}}", "for flying"},
        {"'cavalryCost':99", "{'cost':{'default':1,'cavalry':false}}", "taken as 1"},
        {"'blocked':true,'cost.flying':1", "{'cost':{'default':false,'flying':1}}", "for flying"},
        {"'blocked':''", "{'cost':false}", "blocked"},
        {"'moveCost':'inf'", "{'cost':false}", "cannot be entered"},
        {"'opaque':true,'heal':10", "{'cost':1,'blocks_sight':true,'heal':10}", "blocks sight"},
        {"'moveCost':'slow'", "{'cost':1}", "no meaning"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *reply =
            import_layers(1, TILE_LIST(format_text("'type':'Bog','properties':{%s}", cases[i][0])),
                          row("L", 1, "1"));
        assert_json(json_at(accepted(reply), "/rules/terrain/bog"), cases[i][1]);
        assert_note(reply, cases[i][2]);
    }
}

Test(import_request, each_name_has_a_note) {
    json_t *reply =
        import_layers(6,
                      TILE_LIST("'type':'Forest'", "'type':'Stone wall'", "'type':'Lava'",
                                "'type':'Rug'", "'type':'Crate','objectgroup':{'objects':[{}]}"),
                      row("L", 6, "1,2,3,4,5,0"));
    assert_json(
        accepted(reply),
        "{'map':[['forest','stone_wall','lava','rug','crate','empty']],'rules':{'terrain':{"
        "'stone_wall':{'cost':false},'lava':{'cost':{'default':false,'flying':1}},'rug':{'cost':1},"
        "'crate':{'cost':false},'empty':{'cost':false}}}}");
    cr_assert_null(json_at(reply, "/request/rules/terrain/forest"));
    const char *name;
    json_t *json;
    json_object_foreach (json_at(reply, "/names"), name, json)
        assert_note(reply, format_text("\\\"%s\\\": ", name));
    assert_note(reply, "rug\\\": the file gives it no meaning");
}

Test(import_request, tiles_of_one_name_keep_their_own_meanings) {
    json_t *reply = import_layers(5,
                                  TILE_LIST("'properties':{'collides':true}", "",
                                            "'type':'forest','properties':{'avoid':5}",
                                            "'type':'forest'", "'type':'forest 2'"),
                                  row("World", 5, "1,2,3,4,5"));
    assert_json(reply, "{'map':[['world','world','forest','forest','forest_2']]}");
    assert_json(accepted(reply),
                "{'map':[['world_blocked','world','forest_3','forest','forest_2']],"
                "'rules':{'terrain':{'world_blocked':{'cost':false},'world':{'cost':1},'forest_3':{"
                "'avoid':5,'defense':1,'cost':{'infantry':2}}}}}");
}

Test(import_request, a_name_that_is_a_default_symbol_is_changed) {
    json_t *reply = import_layers(2, TILE_LIST("'type':'4'", "'type':'F'"), row("L", 2, "1,2"));
    assert_json(accepted(reply), "{'map':[['tile_4','tile_f']]}");
}

Test(import_request, a_layer_of_walls_counts_under_and_over_labels) {
    const char *const *tiles =
        TILE_LIST("'type':'grass'", "", "'type':'door','properties':{'cost':1}");
    const char *grass = row("Ground", 3, "1,1,1");
    json_t *reply =
        import_layers(3, tiles, format_text("%s,%s", grass, row("Obstacles", 3, "2,0,3")));
    assert_json(reply, "{'map':[['grass','grass','door']]}");
    assert_json(
        accepted(reply),
        "{'map':[['obstacles','grass','door']],'rules':{'terrain':{'obstacles':{'cost':false}}}}");
    reply = import_layers(3, tiles, format_text("%s,%s", row("collide", 3, "2,0,0"), grass));
    assert_json(accepted(reply), "{'map':[['collide','grass','grass']]}");
    assert_note(reply, "the wall is kept");
    reply = import_layers(3, tiles, format_text("%s,%s", grass, row("No collision", 3, "2,0,0")));
    assert_json(accepted(reply), "{'map':[['grass','grass','grass']]}");
    assert_note(reply, "no_collision");
}

Test(import_request, a_floor_covers_water_and_decoration_opens_no_wall) {
    json_t *reply = import_layers(
        4, TILE_LIST("", "'properties':{'collides':true}", "'properties':{'collides':false}"),
        format_text("%s,%s,%s", row("Water", 4, "1,1,1,1"), row("Ground", 4, "0,1,1,2"),
                    row("Trees", 4, "0,0,1,3")));
    assert_json(accepted(reply), "{'map':[['water','ground','trees','ground_blocked']]}");
}

Test(import_request, only_a_tile_that_says_how_to_cross_it_opens_a_wall) {
    const char *const *tiles = TILE_LIST("'properties':{'collides':true}", "'type':'torch'", "",
                                         "'type':'bridge'", "'type':'wall'");
    const char *above =
        format_text("%s,%s", row("Things", 4, "2,0,4,2"), row("Above Ground", 4, "0,3,0,0"));
    json_t *reply = import_layers(4, tiles, format_text("%s,%s", row("Rock", 4, "1,1,1,5"), above));
    assert_json(accepted(reply), "{'map':[['rock','rock','bridge','wall']]}");
    assert_note(reply, "where the wall is kept: \\\"torch");
    assert_note(reply, "bridge\\\": where it lies on \\\"rock\\\", it opens the way");
    reply = import_layers(4, tiles, format_text("%s,%s", row("Walls", 4, "1,1,1,5"), above));
    assert_json(accepted(reply), "{'map':[['walls','walls','walls','wall']]}");
}

Test(import_request, a_cost_for_one_type_leaves_the_others_as_they_were) {
    json_t *reply =
        import_layers(2,
                      TILE_LIST("'properties':{'cost.flying':2}",
                                "'type':'water','properties':{'cost.cavalry':3}"),
                      format_text("%s,%s", row("L", 2, "0,2"), row("CollisionLayer", 2, "1,0")));
    assert_json(json_at(accepted(reply), "/rules/terrain"),
                "{'collisionlayer':{'cost':{'default':false,'flying':2}},"
                "'water':{'cost':{'default':false,'cavalry':3,'flying':1}}}");
}

Test(import_request, a_tileset_gives_its_properties_to_its_tiles) {
    const char *sets = "<tileset firstgid='1' tilecount='1'/><tileset firstgid='2' tilecount='1'>"
                       "<properties><property name='solid' value='true'/></properties></tileset>";
    json_t *reply =
        import_text(tmx_map(2, 1, format_text("%s%s", sets, tmx_layer("L", "1,2"))), "");
    assert_json(accepted(reply), "{'map':[['tile_l','tile_l_blocked']]}");
}

// Each item of `list` is an object's fields but its place: they stand in a row.
static json_t *import_objects(const char *const *list) {
    const char *objects = "";
    for (int i = 0; list[i]; i++)
        objects = format_text("%s%s{'x':%d,%s}", objects, i ? "," : "", i, list[i]);
    return import_layers(
        4, TILE_LIST(""),
        format_text("{'type':'objectgroup','name':'Spawns','objects':[%s]}", objects));
}

Test(import_request, properties_become_the_fields_of_a_unit) {
    json_t *reply = import_objects(
        TILE_LIST("'name':'hero','properties':{'Team':'Player','health':'12','maxHp':20,'move':4,'"
                  "strenght':3,"
                  "'weapon':{'type':'bow','might':5,'hit':80,'maxRange':3},'bonus.avoid':10}",
                  "'type':'Cavalry','properties':{'team':'enemy','weapon':'axe','might':8,'weapon_"
                  "effective':'flying, armored'}",
                  "'name':'chest','properties':{'team':''}"));
    assert_json(accepted(reply),
                "{'units':[{'id':'hero','team':'player','x':0,'y':0,'hp':12,'max_hp':20,'move':4,'"
                "meta':{'strenght':3},"
                "'weapon':{'type':'bow','might':5,'hit':80,'max_range':3},'bonus':{'avoid':10}},"
                "{'id':'Cavalry','type':'cavalry','move':5,'hp':20,'weapon':{'type':'axe','might':"
                "8,'hit':100,'effective':['flying','armored']}}]}");
    assert_note(reply, "Did you mean \\\"strength");
    assert_note(reply, "are given hp 20");
    assert_note(reply, "Spawns");
}

Test(import_request, an_objects_own_property_wins_however_it_is_spelt) {
    json_t *reply = import_layers(
        2, TILE_LIST("'properties':{'hp':10,'move':3,'weapon.might':4,'weapon.hit':70}"),
        "{'type':'objectgroup','properties':{'TEAM':'player'},'objects':["
        "{'gid':1,'y':1,'properties':{'Team':'enemy','health':60,'Might':9}},{'gid':1,'x':1,'y':1}]"
        "}");
    assert_json(accepted(reply),
                "{'units':[{'team':'enemy','hp':60,'move':3,'weapon':{'might':9,'hit':70}},"
                "{'team':'player','hp':10}]}");
}

Test(import_request, lists_of_names_are_split_at_commas_and_declared) {
    json_t *reply = import_objects(TILE_LIST(
        "'properties':{'team':'player','might':5,'weapon.effective':'Pegasus Knight, "
        "Dragon,flying',"
        "'weapon.cannot_target':'ghost','wakes':0,'arrives':0}",
        "'visible':false,'properties':[{'name':'team','value':'enemy'},{'name':'type','value':"
        "'Pegasus Knight'},{'name':'tags','type':'list','value':[{'value':'Big Boss'}]}]"));
    assert_json(accepted(reply), "{'rules':{'tags':['big_boss','dragon','ghost']},'units':["
                                 "{'weapon':{'effective':['pegasus_knight','dragon','flying']}},"
                                 "{'tags':['big_boss']}]}");
    assert_note(reply, "hidden objects");
}

Test(import_request, ids_are_unique_and_a_unit_off_the_map_is_left_out) {
    const char *orc = "'name':'orc','properties':{'team':'enemy'}";
    json_t *reply = import_objects(TILE_LIST(
        orc, orc, "'properties':{'team':'ally','id':'orc_2','weapon':'Stick'}", orc, orc));
    assert_json(accepted(reply),
                "{'units':[{'id':'orc'},{'id':'orc_3'},{'id':'orc_2'},{'id':'orc_4'}]}");
    assert_note(reply, "off the map");
    assert_note(reply, "weapon is left out");
}

Test(import_request, own_teams_types_tags_and_stats_are_declared) {
    json_t *reply = import_objects(TILE_LIST(
        "'properties':{'team':'Red Army','type':'Pirate','tags':'undead,boss','stats':{'level':3},"
        "'behaviour':'guard','wakes':2,'weapon.type':'gun','weapon.might':4}",
        "'properties':{'team':2,'items':[{'name':'herb','heal':5}]}",
        "'properties':{'team':'ally'}"));
    json_t *request = accepted(reply);
    assert_json(request,
                "{'teams':[{'name':'ally','side':'player'},{'name':'red_army'},{'name':'2'}],"
                "'rules':{'unit_types':{'pirate':'infantry'},'weapon_types':{'gun':{}},'tags':['"
                "undead','boss'],'stats':{'level':0}}}");
    assert_json(ask_verbatim("tactics/simulate", json_text(request)),
                "{'games':100,'wins':{'player':0,'2':0}}");
}

Test(import_request, a_hex_map_has_six_neighbours) {
    json_t *reply =
        import_text("<map orientation='hexagonal' width='3' height='3' tilewidth='16' "
                    "tileheight='16' hexsidelength='8'"
                    " staggeraxis='y' staggerindex='odd'><objectgroup><properties><property "
                    "name='team' value='player'/></properties>"
                    "<object name='a' x='32' y='20'><properties><property name='move' "
                    "value='1'/></properties></object></objectgroup></map>",
                    "");
    json_t *request = accepted(reply);
    json_object_set(request, "unit", json_at(request, "/units/0/id"));
    assert_json(ask_verbatim("tactics/move-range", json_text(request)),
                "{'tiles':[{'x':1,'y':0},{'x':2,'y':0},{'x':0,'y':1},{'x':1,'y':1,'cost':0},{'x':2,"
                "'y':1},{'x':1,'y':2},{'x':2,'y':2}]}");
}

Test(import_request, a_value_that_a_field_cannot_have_is_kept_aside) {
    json_t *reply =
        import_objects(TILE_LIST("'properties':{'team':'enemy','hp':'lots','items':'key'}"));
    assert_json(accepted(reply), "{'units':[{'hp':20,'meta':{'hp':'lots','items':['key']}}]}");
    assert_note(reply, "hp\\\" is not a whole number");
}

Test(import_request, what_a_tactics_route_would_refuse_is_noted) {
    json_t *reply = import_objects(TILE_LIST("'properties':{'team':'enemy','hp':9,'max_hp':5}"));
    assert_json(reply, "{'summary':{'playable':false,'refusal':{'pointer':'/units/0/hp'}}}");
    assert_note(reply, "will refuse the request at /units/0/hp");
}

Test(import_request, the_example_level_goes_on_to_every_route_on_any_grid) {
    const char *questions[][2] = {
        {"move-range", "{'unit':'knight'}"},
        {"threat-map", "{'unit':'knight'}"},
        {"ai-action", "{'unit':'knight','policy':'greedy'}"},
        {"ai-turn", "{'team':'enemy','policy':'greedy'}"},
        {"simulate", "{'games':10,'policies':{'player':'greedy','enemy':'greedy'}}"},
    };
    const char *level = strstr(project_file("examples/tiled/crossing.tmx"), "renderorder");
    const char *files = format_text("'files':{'tiles.tsx':%s}",
                                    quoted_file(project_file("examples/tiled/tiles.tsx")));
    const char *layouts[][2] = {{"", "square"},
                                {"orientation='hexagonal' hexsidelength='16'", "hex_odd_rows"}};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        json_t *request =
            accepted(import_text(format_text("<map %s %s", layouts[i][0], level), files));
        assert_json(request, format_text("{'rules':{'grid':'%s'},'units':[{},{},{},{},{},{}]}",
                                         layouts[i][1]));
        json_t *reply = NULL;
        for (int k = 0; k < COUNT_OF(questions); k++) {
            const char *question = double_quoted(questions[k][1]);
            json_t *body = parse_text(question, strlen(question));
            json_object_update(body, request);
            reply = ask_verbatim(format_text("tactics/%s", questions[k][0]), json_text(body));
            cr_assert_null(json_at(reply, "/code"), "%s", json_text(reply));
        }
        assert_json(reply, "{'games':10,'stalled':0}");
    }
}
