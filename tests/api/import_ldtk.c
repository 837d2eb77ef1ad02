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
        "'layers':['Collisions','Fine','Land'],'levels':['Start'],"
        "'request':{'rules':{'terrain':{'collisions_1':{'cost':false},'empty':{'cost':1}}}}}");
    assert_note(reply, "Fine\\\" is left out");
    assert_json(import_text(file, "'layers':['Fine']"), "{'map':[['fine_1','fine_1']]}");
    assert_invalid(import_text(file, "'layers':['Art']"), "/layers/0");
    assert_invalid(import_text(file, "'by':'tile'"), "/by");
}

Test(import_ldtk, a_zone_opens_no_wall) {
    const char *file =
        project(format_text("%s,%s", int_grid("Zones", 2, 16, "'intGridCsv':[1,1,1,0]"),
                            int_grid("Land", 1, 16, "'intGridCsv':[1,2,0,0]")));
    assert_json(import_text(file, ""),
                "{'request':{'map':[['wall','deep_water','zones_1','empty']]}}");
}

Test(import_ldtk, an_entity_is_under_its_centre_whatever_its_pivot) {
    const char *list =
        "{'__identifier':'Orc','px':[24,16],'__pivot':[0.5,1],'width':16,'height':16,"
        "'fieldInstances':[{'__identifier':'Team','__value':'Enemy'},"
        "{'__identifier':'HP','__value':7},{'__identifier':'Luck','__value':null}]},"
        "{'__identifier':'Gate','px':[16,0],'__pivot':[0,0],'width':48,'height':16}";
    const char *land = int_grid("Land", 1, 16, "'intGridCsv':[0,0,0,0]");
    const char *wanted = "{'objects':[{'layer':'Actors','class':'Orc','x':1,'y':0,'properties':{'"
                         "HP':7}},{'x':2,'y':0}],"
                         "'request':{'units':[{'id':'Orc','team':'enemy','hp':7,'x':1,'y':0}]}}";
    assert_json(import_text(project(format_text("%s,%s", entities(16, list), land)), ""), wanted);
    const char *finer = project(format_text("%s,%s", entities(8, list), land));
    assert_json(import_text(finer, ""), "{'objects':[]}");
    assert_json(import_text(finer, "'layers':['Actors','Land']"), wanted);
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
