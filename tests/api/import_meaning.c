// What tiles, shapes and objects are taken for, by the clues and by `with`.
#include "tests/support/levels.h"

#define TILES                                                                                      \
    "<tileset firstgid='1' name='land'><tile id='2' type='void'/><tile id='3' type='Forest'/>"     \
    "<tile id='4' type='Enemy'/></tileset>"

// A floor of 4 x 1 cells of 16 pixels, under the layers given.
static json_t *import_over_floor(const char *layers, const char *with) {
    return import_text(
        tmx_map(4, 1, format_text(TILES "%s%s", tmx_layer("Floor", "1,1,1,1"), layers)),
        format_text("'with':{%s}", with));
}

static const char *layer(const char *attributes, const char *properties, const char *ids) {
    return format_text("<layer %s width='4' height='1'><properties>%s</properties>"
                       "<data encoding='csv'>%s</data></layer>",
                       attributes, properties, ids);
}

Test(import_meaning, layers_of_tiles) {
    const char *cases[][4] = {
        {"name='OuterWalls'", "", "0,2,0,0", ".#.."},
        {"name='Rocks' class='wall'", "", "0,2,0,0", ".#.."},
        {"name='Collision' visible='0'", "", "0,2,0,0", ".#.."},
        {"name='Old collision' visible='0'", "", "0,2,0,0", "...."},
        {"name='bg_walls'", "", "0,2,0,0", "...."},
        {"name='Wallpaper'", "", "0,2,0,0", "...."},
        {"name='Obstacles'", "", "3,2,3,3", ".#.."},
        {"name='Obstacles'", "", "6,2,6,6", ".#.."},
        {"name='Level'", "<property name='wall' type='int' value='2'/>", "1,2,1,1", ".#.."},
        {"name='Level'", "<property name='wall' type='int' value='9'/>", "1,2,1,1", "...."},
        {"name='Level'", "<property name='wall' type='bool' value='true'/>", "0,2,1,0", ".##."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        cr_assert_str_eq(
            drawn_walls(import_over_floor(layer(cases[i][0], cases[i][1], cases[i][2]), "")),
            cases[i][3], "%s %s", cases[i][0], cases[i][2]);
}

Test(import_meaning, shapes_block_the_cells_whose_centres_they_cover) {
    const char *cases[][3] = {
        {"Collision", "x='9' width='32' height='16'>", ".##."},
        {"Collision", "x='9' width='14' height='16'>", "...."},
        {"Collision", "x='0'><polygon points='0,0 64,0 0,16'/>", "##.."},
        {"Collision", "x='0'><polyline points='0,8 64,8'/>", "...."},
        {"Collision", "width='64' height='16'>", "...."},
        {"Collision", "type='trigger' width='16' height='16'>", "...."},
        {"Things", "type='Blocker' width='16' height='16'>", "#..."},
        {"Things", "type='Chest' width='16' height='16'>", "...."},
        {"Things",
         "x='48' width='16' height='16'><properties><property name='solid' "
         "value='true'/></properties>",
         "...#"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        cr_assert_str_eq(drawn_walls(import_over_floor(
                             format_text("<objectgroup name='%s'><object %s</object></objectgroup>",
                                         cases[i][0], cases[i][1]),
                             "")),
                         cases[i][2], "%s", cases[i][1]);
}

Test(import_meaning, objects_are_units_by_their_class_their_name_or_their_layer) {
    const char *cases[][3] = {
        {"Things", "type='foe'", "enemy"},
        {"Things", "type='EnemyArcher'", "enemy"},
        {"Things", "name='Player 2'", "player"},
        {"Things", "name='Goblin'", "enemy"},
        {"Things", "type='ally' name='Goblin'", "ally"},
        {"Things", "type='placement'", "player"},
        {"Enemies", "name='Bob'", "enemy"},
        {"Blue Team", "name='Bob'", "blue_team"},
        {"North", "type='unit' name='Goblin'", "north"},
        {"Battle", "type='2' name='unit'", "2"},
        {"Things", "type='EnemyPath'", NULL},
        {"Things", "name='player_trigger'", NULL},
        {"Enemies", "name='Chest'", NULL},
        {"Enemies", "width='64' height='16'", NULL},
        {"Above Player", "name='Roof'", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *reply =
            import_over_floor(format_text("<objectgroup name='%s'><object %s/></objectgroup>",
                                          cases[i][0], cases[i][1]),
                              "");
        const char *team = cases[i][2];
        cr_assert(json_has(json_at(reply, "/request/units"),
                           team ? format_text("[{'team':'%s'}]", team) : "[]"),
                  "%s on %s", cases[i][1], cases[i][0]);
        assert_note(reply, team ? "guessed from" : "neither units nor terrain");
    }
    assert_json(
        import_over_floor(layer("name='Top'", "", "0,0,5,0"), ""),
        "{'request':{'units':[{'team':'enemy','x':2}],'map':[['floor','floor','floor','floor']]}}");
}

static json_t *import_objects(const char *objects, const char *with) {
    return import_over_floor(format_text("<objectgroup name='Actors'>%s</objectgroup>", objects),
                             with);
}

Test(import_meaning, units_that_are_only_named_fight_to_the_end) {
    json_t *reply = import_objects("<object name='Player'/><object name='Spawn' x='16'/>"
                                   "<object type='foe' x='48'/><object type='foe' x='50'/>",
                                   "");
    assert_json(reply, "{'summary':{'playable':true,'walkable':1,'units':{'player':1,'enemy':2},"
                       "'in_walls':[],'cut_off':[],'unused_layers':[],'refusal':null},"
                       "'request':{'units':[{'x':0},{'id':'foe','x':3},{'id':'foe_2','x':2}]}}");
    assert_note(reply, "moved to the nearest free one");
    assert_json(ask_verbatim("tactics/simulate", json_text(json_at(reply, "/request"))),
                "{'games':100,'draws':0}");
}

Test(import_meaning, a_unit_one_cell_past_any_edge_is_left_out) {
    const char *places[] = {"x='8' y='16'", "x='8' y='-1'", "x='64' y='8'", "x='-1' y='8'"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        json_t *reply = import_objects(
            format_text(
                "<object name='lost' type='foe' %s/><object name='last' type='foe' x='63' y='15'/>",
                places[i]),
            "");
        assert_json(reply,
                    "{'summary':{'refusal':null},'request':{'units':[{'id':'last','x':3,'y':0}]}}");
        assert_note(reply, "off the map, and so are no units: \\\"lost");
    }
}

Test(import_meaning, the_reply_leads_with_what_is_amiss) {
    json_t *reply = import_over_floor(
        format_text("%s<objectgroup name='Notes'/><objectgroup><object name='ann' type='player'/>"
                    "<object name='bob' type='foe' x='32'/></objectgroup>",
                    layer("name='Walls'", "", "0,2,2,0")),
        "");
    cr_assert_str_eq(json_object_iter_key(json_object_iter(reply)), "summary");
    assert_json(json_at(reply, "/summary"), "{'playable':false,'walkable':0.5,'in_walls':['bob'],'"
                                            "cut_off':['ann'],'unused_layers':['Notes']}");
    cr_assert(strstr(json_text(json_at(reply, "/notes/0")), "can walk to no foe"));
}

Test(import_meaning, with_beats_every_guess) {
    const char *walls =
        layer("name='Walls' class='Stone'", "<property name='solid' value='true'/>", "0,2,6,4");
    const char *cases[][2] = {
        {"", ".###"},
        {"'layers':{'walls':'nothing'}", "...."},
        {"'classes':{'stone':'open'}", "...."},
        {"'names':{'Forest':'open'}", ".##."},
        {"'tiles':{'land:1':'nothing'}", "..##"},
        {"'tiles':{'land:1':'wall'},'layers':{'Walls':'open','Floor':'blocked'}", "####"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        cr_assert_str_eq(
            drawn_walls(import_over_floor(walls, format_text("'meanings':{%s}", cases[i][0]))),
            cases[i][1], "%s", cases[i][0]);
    assert_json(
        import_objects(
            "<object type='Enemy'/><object name='Barrel' x='16'/>",
            "'meanings':{'classes':{'enemy':'nothing'},'names':{'barrel':{'team':'ally','hp':3}}}"),
        "{'request':{'units':[{'id':'Barrel','team':'ally','hp':3}]}}");
}

Test(import_meaning, the_rules_of_with_lie_under_the_request) {
    json_t *reply = import_over_floor(layer("name='Top'", "", "0,2,6,4"),
                                      "'rules':{'base':'gba','grid':'square_diagonal','terrain':{'"
                                      "Deep Bog':{'cost':4},'forest':{'cost':9}}},"
                                      "'meanings':{'tiles':{'land:1':'deep bog','land:5':'fort'}}");
    assert_json(
        reply,
        "{'summary':{'refusal':null},'request':{'map':[['floor','deep bog','fort','forest']],"
        "'rules':{'base':'gba','grid':'square_diagonal','terrain':{'Deep "
        "Bog':{'cost':4},'forest':{'cost':9}}}}}");
    cr_assert_null(json_at(reply, "/request/meanings"));
}

Test(import_meaning, a_fault_in_with_is_pointed_at) {
    const char *cases[][2] = {
        {"'meanings':{'names':{'a':'forrest'}}", "/with/meanings/names/a"},
        {"'meanings':{'names':{'a':1}}", "/with/meanings/names/a"},
        {"'meanings':{'names':{'a':'open','A':'open'}}", "/with/meanings/names/A"},
        {"'meanings':{'tiles':{'7':'open'}}", "/with/meanings/tiles/7"},
        {"'meanings':{'name':{}}", "/with/meanings/name"},
        {"'rules':'gb'", "/with/rules"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_invalid(import_over_floor("", cases[i][0]), cases[i][1]);
}

static const char *properties(const char *const *pairs) {
    const char *list = "";
    for (; *pairs; pairs += 2)
        list = format_text("%s<property name='%s'>%s</property>", list, pairs[0], pairs[1]);
    return format_text("<properties>%s</properties>", list);
}

#define PROPERTIES(...) properties((const char *const[]){__VA_ARGS__, NULL})

Test(import_meaning, an_object_that_the_catalog_names_is_like_that_entry) {
    json_t *reply = import_objects(
        format_text("<object type='cave troll'/><object name='Knight 2' x='16'>%s</object>"
                    "<object type='ally' x='32'>%s</object>",
                    PROPERTIES("weapon", "iron_axe"), PROPERTIES("type", "Cave Troll")),
        "'catalog':{'units':{'Cave Troll':{'hp':40,'move':3},'Knight':{'team':'player','hp':22}},"
        "'weapons':{'Iron Axe':{'type':'axe','might':8,'hit':75}}}");
    assert_json(json_at(reply, "/request/units"), "[{'like':'Cave "
                                                  "Troll','team':'enemy'},{'like':'Knight','team':'"
                                                  "player','move':5,'weapon':{'like':'Iron Axe'}},"
                                                  "{'like':'Cave Troll','team':'ally'}]");
    assert_json(ask_verbatim("tactics/play", json_text(json_at(reply, "/request"))),
                "{'state':{'units':[{'hp':40},{'hp':22},{'hp':40}]}}");
    const char *absent[] = {"0/hp", "0/move", "0/weapon", "1/hp", "2/type"};
    for (int i = 0; i < COUNT_OF(absent); i++)
        cr_assert_null(json_at(reply, format_text("/request/units/%s", absent[i])), "%s",
                       absent[i]);
}

Test(import_meaning, orders_statuses_and_the_levels_own_fields_pass_through) {
    json_t *reply = import_over_floor(
        format_text("%s<objectgroup><object name='mage' type='foe'>%s</object><object name='late' "
                    "type='foe'>%s</object>"
                    "<object id='7' name='Gate' x='48'/></objectgroup>",
                    PROPERTIES("Expect", "{'policy':'careful','measure':'wins','between':[0.5,1]}",
                               "rout", "false", "triggers",
                               "[{'name':'ambush','when':{'round':2},'arrive':['late']}]",
                               "objectives", "Hold the gate"),
                    PROPERTIES("alert", "3", "goal", "7", "initiative", "-2", "statuses",
                               "poison, slow", "might", "4", "weapon.area", "burst 1", "inflicts",
                               "slow", "weapon.cooldown", "slow"),
                    PROPERTIES("reserve", "true", "goal", "2,0", "alert", "0")),
        "'rules':{'statuses':{'poison':{'regain':-2},'slow':{'turns':2}}}");
    assert_json(ask_verbatim("tactics/play", json_text(json_at(reply, "/request"))),
                "{'waiting':['mage']}");
    assert_json(
        json_at(reply, "/request"),
        "{'expect':[{'policy':'careful'}],'rout':false,'triggers':[{'name':'ambush'}],'units':["
        "{'alert':3,'goal':{'x':3,'y':0},'initiative':-2,'statuses':['poison','slow'],"
        "'weapon':{'area':{'shape':'burst','size':1},'inflicts':['slow'],'cooldown':'slow'}},"
        "{'reserve':true,'x':0,'goal':{'x':2,'y':0}}]}");
    cr_assert_null(json_at(reply, "/request/objectives"));
    cr_assert_null(json_at(reply, "/request/units/1/alert"));
    assert_detail(import_over_floor(PROPERTIES("expect", "[{'policy':careful}]"), ""),
                  "expect\\\" is not valid JSON");
}
