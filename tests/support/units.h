// Shorthand for the units in drawn tactics tests. `more` is further fields, each after a comma.
#pragma once

#define WEAPON(type, might, hit, more)                                                             \
    "'weapon':{'type':'" #type "','might':" #might ",'hit':" #hit more "}"
#define SWORD WEAPON(sword, 5, 90, "")

#define UNIT(id, team, x, y, move, more)                                                           \
    "{'id':'" #id "','team':'" #team "','x':" #x ",'y':" #y ",'move':" #move more "}"
