#include "tests/support/levels.h"

#define DEFS                                                                                       \
    "'defs':{'layers':[{'uid':1,'intGridValues':[{'value':2,'identifier':'Deep_Water'},"           \
    "{'value':1,'identifier':'Wall'}]},{'uid':2,'intGridValues':[{'value':1,'identifier':null}]}]" \
    "}"

static const char *int_grid(const char *name, int definition, int cell_size, const char *values) {
    return format_text("{'__identifier':'%s','__type':'IntGrid','layerDefUid':%d,'__gridSize':%d,"
                       "'__cWid':%d,'__cHei':1,'visible':false,%s}",
                       name, definition, cell_size, 64 / cell_size, values);
}

static const char *entities(int cell_size, const char *list) {
    return format_text("{'__identifier':'Actors','__type':'Entities','__gridSize':%d,'__cWid':%d,"
                       "'__cHei':1,'entityInstances':[%s]}",
                       cell_size, 64 / cell_size, list);
}

static const char *project(const char *layers) {
    return format_text("{" DEFS ",'levels':[{'identifier':'Start','layerInstances':[%s]}]}",
                       layers);
}

Test(import_ldtk, the_first_layer_is_topmost) {
    const char *file = project(format_text("{'__identifier':'Art','__type':'Tiles'},%s,%s,%s",
                                           int_grid("Collisions", 2, 16, "'intGridCsv':[1,0,0,0]"),
                                           int_grid("Fine", 2, 32, "'intGridCsv':[1,1]"),
                                           int_grid("Land", 1, 16, "'intGridCsv':[2,2,1,0]")));
    json_t *reply = import_text(file, "");
    assert_json(
        reply,
        "{'map':[['collisions_1','deep_water','wall','empty']],'grid':'square',"
        "'layers':['Art','Collisions','Fine','Land'],'levels':['Start'],"
        "'request':{'rules':{'terrain':{'collisions_1':{'cost':false},'fine_1':{'cost':1}}}}}");
    assert_note(reply, "Fine\\\" has cells of 32 pixels");
    assert_json(import_text(file, "'layers':['Fine']"), "{'map':[['fine_1','fine_1']]}");
    assert_invalid(import_text(file, "'layers':['Arts']"), "/layers/0");
    assert_invalid(import_text(file, "'by':'tile'"), "/by");
}

Test(import_ldtk, a_zone_opens_no_wall) {
    const char *file =
        project(format_text("%s,%s", int_grid("Zones", 2, 16, "'intGridCsv':[1,1,1,0]"),
                            int_grid("Land", 1, 16, "'intGridCsv':[1,2,0,0]")));
    assert_json(import_text(file, ""),
                "{'request':{'map':[['wall','deep_water','zones_1','empty']]}}");
}

Test(import_ldtk, an_entity_is_on_the_cell_of_its_pivot) {
    const char *list =
        "{'__identifier':'Orc','px':[24,16],'__pivot':[0.5,1],'width':16,'height':16,"
        "'fieldInstances':[{'__identifier':'Team','__value':'Enemy'},"
        "{'__identifier':'HP','__value':7},{'__identifier':'Luck','__value':null}]},"
        "{'__identifier':'Gate','px':[16,0],'__pivot':[0,0],'width':48,'height':16}";
    const char *land = int_grid("Land", 1, 16, "'intGridCsv':[0,0,0,0]");
    const char *wanted = "{'objects':[{'layer':'Actors','class':'Orc','x':1,'y':0,'properties':{'"
                         "HP':7}},{'x':1,'y':0}],"
                         "'request':{'units':[{'id':'Orc','team':'enemy','hp':7,'x':1,'y':0}]}}";
    assert_json(import_text(project(format_text("%s,%s", entities(16, list), land)), ""), wanted);
    const char *finer = project(format_text("%s,%s", entities(8, list), land));
    assert_json(import_text(finer, ""), wanted);
    const char *tall =
        "{'__identifier':'Ogre','__grid':[3,0],'px':[56,16],'__pivot':[0.5,1],'height':48}";
    assert_json(import_text(project(format_text("%s,%s", entities(16, tall), land)), ""),
                "{'objects':[{'x':3,'y':0}]}");
}

Test(import_ldtk, an_early_file_has_the_pivot_only_in_the_definition) {
    const char *file = format_text("{'defs':{'entities':[{'uid':5,'pivotX':1,'pivotY':1}]},'levels'"
                                   ":[{'layerInstances':[%s]}]}",
                                   entities(16, "{'__identifier':'Hero','defUid':5,'px':[64,16]}"));
    assert_json(import_text(file, ""), "{'request':{'units':[{'team':'player','x':3,'y':0}]}}");
}

// Tile 1 is tagged Solid, and 2 Forest. `ids` has a digit or a dot for each cell.
static const char *tiles(const char *name, const char *type, const char *ids) {
    const char *list = "";
    for (int x = 0; ids[x]; x++)
        if (ids[x] != '.')
            list =
                format_text("%s%s{'px':[%d,0],'t':%c}", list, list[0] ? "," : "", 16 * x, ids[x]);
    return format_text("{'__identifier':'%s','__type':'%s','__gridSize':16,'__cWid':4,'__cHei':1,"
                       "'__tilesetDefUid':7,'gridTiles':[%s],'autoLayerTiles':[%s]}",
                       name, type, list, list);
}

static const char *walls_of(const char *upper, const char *lower) {
    return drawn_walls(import_text(
        format_text(
            "{'defs':{'tilesets':[{'uid':7,'enumTags':[{'enumValueId':'Solid','tileIds':[1]},"
            "{'enumValueId':'Forest','tileIds':[2]}]}],'layers':["
            "{'uid':1,'intGridValues':[{'value':1,'identifier':'wall'},{'value':2,'identifier':'"
            "floor'}]},"
            "{'uid':3,'intGridValues':[{'value':1,'identifier':'bg_walls'}]},"
            "{'uid':4,'intGridValuesGroups':[{'uid':1,'identifier':'Solids'}],'intGridValues':["
            "{'value':1,'identifier':'brick','groupUid':1},{'value':2,'identifier':'vine','"
            "groupUid':0}]}"
            "]},'levels':[{'layerInstances':[%s,%s]}]}",
            upper, lower),
        ""));
}

Test(import_ldtk, tiles_block_by_their_tags_and_by_their_layer) {
    const char *floor = int_grid("Land", 1, 16, "'intGridCsv':[2,2,2,1]");
    const char *unnamed = int_grid("Shape", 2, 16, "'intGridCsv':[0,1,0,0]");
    cr_assert_str_eq(walls_of(tiles("Props", "Tiles", "012."), floor), ".#.#");
    cr_assert_str_eq(walls_of(floor, tiles("Props", "AutoLayer", "012.")), ".#.#");
    cr_assert_str_eq(walls_of(tiles("Collisions", "Tiles", "0..."), floor), "#..#");
    cr_assert_str_eq(walls_of(tiles("Floor", "Tiles", "0000"), floor), "...#");
    cr_assert_str_eq(walls_of(tiles("Walls", "AutoLayer", ".0.."), unnamed), ".#..");
    cr_assert_str_eq(walls_of(tiles("Wall_tops", "AutoLayer", "..00"), floor), "...#");
}

Test(import_ldtk, values_block_by_their_names_their_groups_and_their_layer) {
    const char *none = entities(16, "");
    const char *walls = int_grid("Land", 1, 16, "'intGridCsv':[0,0,0,1]");
    cr_assert_str_eq(walls_of(none, int_grid("MainCollisions", 2, 16, "'intGridCsv':[0,1,0,0]")),
                     ".#..");
    cr_assert_str_eq(walls_of(none, int_grid("Collisions", 4, 16, "'intGridCsv':[0,1,2,0]")),
                     ".#..");
    cr_assert_str_eq(walls_of(walls, int_grid("Background", 3, 16, "'intGridCsv':[1,1,1,1]")),
                     "...#");
    cr_assert_str_eq(
        walls_of(entities(16, "{'__identifier':'StoneWall','px':[4,0],'width':30}"), walls),
        "##.#");
}

Test(import_ldtk, a_finer_layer_counts_where_it_covers_half_a_cell) {
    const char *fine =
        "{'__identifier':'Blockers','__type':'IntGrid','__gridSize':8,'__cWid':8,'__cHei':2,"
        "'intGridCsv':[1,0,1,0,0,0,0,0, 0,0,1,0,0,0,0,0]}";
    cr_assert_str_eq(walls_of(fine, int_grid("Land", 1, 16, "'intGridCsv':[2,2,2,1]")), ".#.#");
}

Test(import_ldtk, points_references_and_the_levels_fields_go_into_the_request) {
    const char *list = "{'__identifier':'Mob','px':[0,0],'fieldInstances':[{'__identifier':'Goal','"
                       "__value':{'cx':2,'cy':0}}]},"
                       "{'__identifier':'Imp','__tags':['ally'],'px':[16,0],'fieldInstances':[{'__"
                       "identifier':'goal','__value':{'entityIid':'a-1'}}]},"
                       "{'__identifier':'Door','iid':'a-1','px':[48,0]}";
    const char *file = format_text("{'defs':{},'levels':[{'fieldInstances':[{'__identifier':'Round'"
                                   ",'__value':3}],'layerInstances':[%s]}]}",
                                   entities(16, list));
    assert_json(import_text(file, ""), "{'request':{'round':3,'units':[{'team':'enemy','goal':{'x':"
                                       "2,'y':0}},{'team':'ally','goal':{'x':3,'y':0}}]}}");
}

Test(import_ldtk, levels_in_worlds_and_in_files_of_their_own) {
    const char *file = format_text(
        "{" DEFS ",'levels':[],'worlds':[{'levels':[{'identifier':'One','layerInstances':[%s]}]},"
        "{'levels':[{'identifier':'Two','layerInstances':null,'externalRelPath':'game/"
        "Two.ldtkl'}]}]}",
        int_grid("Land", 1, 32, "'intGridCsv':[1,0]"));
    const char *two = format_text("{'identifier':'Two','layerInstances':[%s]}",
                                  int_grid("Land", 1, 32, "'intGridCsv':[0,2]"));
    assert_json(import_text(file, ""), "{'map':[['wall','empty']],'levels':['One','Two']}");
    assert_json(import_text(file, format_text("'level':'Two','files':{'Two.ldtkl':%s}", two)),
                "{'map':[['empty','deep_water']]}");
    assert_json(import_text(two, ""), "{'map':[['empty','land_2']]}");
    assert_detail(import_text(file, "'level':1"), "game/Two.ldtkl");
    assert_invalid(import_text(file, "'level':2"), "/level");
    assert_detail(import_text(file, "'level':'Cellar'"), "offers \\\"One\\\", \\\"Two");
}

Test(import_ldtk, cells_as_early_versions_listed_them) {
    assert_json(
        import_text(project(int_grid("Land", 1, 32, "'intGrid':[{'coordId':1,'v':0}]")), ""),
        "{'map':[['empty','wall']]}");
}

Test(import_ldtk, a_fault_is_named_with_its_place) {
    const char *cases[][2] = {
        {"{'defs':{},'levels':[]}", "has no level"},
        {project(""), "has no layer"},
        {project(int_grid("Land", 1, 32, "'intGridCsv':[1]")),
         "has 1 values, but its size of 2 x 1"},
        {project(int_grid("Land", 1, 32, "'intGridCsv':[1,-1]")), "at x 1, y 0"},
        {project(int_grid("Land", 1, 32, "'intGrid':[{'coordId':2,'v':0}]")), "coordId"},
        {project(entities(16, "{'px':[1]}")), "px"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_detail(import_text(cases[i][0], ""), cases[i][1]);
}
