#include "api/import/under.h"
#include "tests/support/levels.h"

// Here ' stands for " too.
static json_t *import_table(const char *text) {
    return ask("table/import", "{'file':%s}", quoted_file(text));
}

Test(import_table, every_way_of_saving_gives_the_same_table) {
    const char *tables[] = {
        "Name,Type,Mt,Hit,Range,Brave\nAxe,axe,8,75,1,\n'Pike, old',lance,6,65,1-2,yes\n",
        "\xef\xbb\xbfName;Type;Mt;Hit;Range;Brave\r\nAxe;Axe;8,0;75 %;1;-\r\nPike, "
        "old;lance;+6;65%;1 - 2;x",
        "Arms\t\t\r\r\tNAME\tTYPE\t\tMIGHT\tHIT\tRNG\tBRAVE\r\tAxe\taxe\t\t8.0\t75\t1\r\t\t\r"
        "\tPike, old\tlance\t\t6\t65\t1\xe2\x80\x93"
        "2\tTRUE\r",
        "sep=;\n'Range';'Name';'Mt';'Hit';'Type';'Brave'\n;Heavy\n1; Axe ;8;75;axe\n"
        "'Range';'Name';'Mt';'Hit';'Type';'Brave'\n1~2;Pike, old;6;65;lance;1\n",
    };
    const char *wanted = double_quoted("{'catalog':{'weapons':{'Axe':{'type':'axe','might':8,'hit':"
                                       "75,'min_range':1,'max_range':1},"
                                       "'Pike, "
                                       "old':{'type':'lance','might':6,'hit':65,'min_range':1,'max_"
                                       "range':2,'brave':true}}},'rules':{}}");
    for (int i = 0; i < COUNT_OF(tables); i++) {
        json_t *reply = import_table(tables[i]);
        cr_assert(json_equal(json_at(reply, "/request"), parse_text(wanted, strlen(wanted))),
                  "%d: %s", i, json_text(reply));
    }
}

Test(import_table, other_columns_are_stats_or_meta_and_new_names_are_declared) {
    json_t *reply = import_table("Name,Type,Max HP,Str,bonus.hit,Weapons,Tags,Gold,Story,Strenght\n"
                                 "Raider,Sea Wolf,20,5,-10,'Axe, Pike',Undead,30,Came by sea,1\n");
    assert_json(
        json_at(reply, "/request"),
        "{'catalog':{'units':{'Raider':{'type':'sea_wolf','max_hp':20,'strength':5,'bonus':{'hit':-"
        "10},"
        "'weapons':['Axe','Pike'],'tags':['undead'],'stats':{'gold':30},'meta':{'Story':'Came by "
        "sea'}}}},"
        "'rules':{'unit_types':{'sea_wolf':'infantry'},'tags':['undead'],'stats':{'gold':0}}}");
    assert_note(reply, "Gold\\\" is taken as a stat");
    assert_note(reply, "Story\\\" is no field or stat");
    cr_assert(strstr(json_text(json_at(reply, "/warnings")), "Did you mean \\\"strength"));
}

Test(import_table, a_games_tables_make_a_fight) {
    json_t *units =
        import_table("Name,HP,Str,Def,Weapon\nBrigand,20,5,0,Iron Axe\nMilitia,20,0,2,-");
    json_t *weapons =
        import_table("Name,Type,Mt,Hit,Price,Story\nIron Axe,Hatchet,8,75%,270,Rusty");
    json_t *request =
        keep_json(lay_under(json_at(units, "/request"), json_at(weapons, "/request")));
    const char *rest = json_text(request) + 1;
    assert_json(ask("tactics/combat",
                    "{'attacker':{'like':'brigand'},'defender':{'like':'Militia'},%s", rest),
                "{'attacker':{'damage':11,'hit':75}}");
}

Test(import_table, what_may_be_a_slip_has_a_warning) {
    json_t *reply = import_table("Name;HP;Gold\nOrc;600;30\nElf;600;1.200\nTotal;1200;1.230");
    cr_assert_eq(json_object_size(json_at(reply, "/request/catalog/units")), 2);
    const char *warnings = json_text(json_at(reply, "/warnings"));
    cr_assert(strstr(warnings, "1.200\\\" in row 3") && strstr(warnings, "Row 4 is left out"), "%s",
              warnings);
}

Test(import_table, the_kind_is_told_from_the_columns_unless_it_is_given) {
    assert_json(import_table("Name,Heal,Range,Cures\nHerb,10,0-1,poison"),
                "{'request':{'catalog':{'items':{'Herb':{'heal':10,'min_range':0,'max_range':1,'"
                "cures':['poison']}}}}}");
    assert_json(import_table("Name,Mt,Area,Cooldown\nFire,5,cone 3 friends,2"),
                "{'request':{'catalog':{'weapons':{'Fire':{'area':{'shape':'cone','size':3,'"
                "friends':true},'stats':{'cooldown':2}}}}}}");
    assert_invalid(import_table("Name,Uses\nHerb,3"), "/kind");
    assert_json(ask("table/import", "{'file':'Name,Uses\\nHerb,3','kind':'items'}"),
                "{'request':{'catalog':{'items':{'Herb':{'uses':3}}}}}");
}

Test(import_table, a_fault_is_named_with_its_row_and_column) {
    const char *cases[][2] = {
        {"", "no header"},
        {"Title,Mt\nAxe,8", "no header"},
        {"Name,Mt\n", "no values below its header"},
        {"Name,Mt\nAxe,8\n\naxe,9",
         "Row 4, column A (\\\"Name\\\"): \\\"axe\\\" is the name in row 2 too"},
        {"Name,Mt\r\nAxe,8.5", "Row 2, column B (\\\"Mt\\\"): \\\"8.5\\\" is not a whole number"},
        {"Name;Mt\nAxe;1.000", "is not a whole number"},
        {"Name,Mt\nAxe,1000", "from 0 to 999"},
        {"Name,Mt,Hit\n,8,70", "no name"},
        {"Name,Mt,Might\nAxe,8,8", "the same as column B"},
        {"Name,Mt\nAxe,8,9", "past the header"},
        {"Name,Mt\n'Axe,8", "never closed"},
        {"Name,Mt,Brave\nAxe,8,maybe", "yes or no"},
        {"Name,HP,Max HP\nOrc,9,8", "9 is above"},
        {"Name,Mt,Range\nAxe,8,2-1", "is not a range"},
        {"Name,Mt,Range\nAxe,8,2-Jan", "turned into a date"},
        {"Name,Mt,Range\nAxe,8,01-02", "turned into a date"},
        {"Name,Mt,Range\nAxe,8,1/2/2025", "turned into a date"},
        {"Name,Mt,Range\nAxe,8,45659", "turned into a date"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *reply = import_table(cases[i][0]);
        assert_invalid(reply, "/file");
        assert_detail(reply, cases[i][1]);
    }
}
