// The judgement of `careful` and `search`, all in one place. A value of 1 is an average unit of the
// planning side.
// `./run tune` fits these together, by playing generated battles with them nudged up and down.
#pragma once

// clang-format off
#define CAREFUL_WEIGHTS(X) \
    X(KILL, 0.4F)              /* the share of a foe's worth that is for its life */ \
    X(OWN_LIFE, 1.0F)          /* what a death costs, in the unit's worth */ \
    X(OWN_HEALTH, 0.41F)       /* and its whole HP, lost now */ \
    X(LATER_HEALTH, 0.3F)      /* or in the foes' phase */ \
    X(COUNTER, 0.21F)          /* a foe's whole HP, lost to counters then */ \
    X(GANG_UP, 0.58F)          /* the belief that friends will finish a target off */ \
    X(HOPE, 0.24F)             /* and that they will kill the other foes in their reach */ \
    X(DISTRACTION, 0.75F)      /* how much each friend in a foe's reach draws it off */ \
    X(HEALING, 0.7F)           /* a friend's whole HP, given back */ \
    X(SCREEN, 0.8F)            /* the part of a friend's danger that counts, if it can be barred */ \
    X(ADVANCE, 0.053F)         /* for a whole move toward the foe */ \
        X(OUTNUMBERED, 0.6F)       /* less for harm done, when each of ours must take several foes */ \
    X(SIEGE, 0.55F)             /* more for harm done, if no foe will come */

#define SEARCH_WEIGHTS(X) \
    /* What a unit is worth. */ \
    X(LIFE_SHARE, 0.37F)       /* for being alive at all: the wounded still strike in full */ \
    X(HEALED_LIFE_SHARE, 0.7F) /* the same for ours, if one of them heals */ \
    X(OFFENCE_FLOOR, 0.04F)    /* added to its offence: the harmless still hold cells */ \
    X(FRAILTY_FLOOR, 0.17F)    /* added to its frailty: nobody is priceless */ \
    X(RANGE_WORTH, 0.21F)      /* more, if it can choose its distance */ \
    /* The price of the foe's losses, ours being 1. */ \
    X(AGGRESSION, 0.75F)       /* below 1, to wait for a trade that is better than even */ \
    X(BOLDNESS, 0.57F)         /* higher with our lead, since trading down widens it */ \
    X(THRIFT, 1.5F)            /* lower against the odds, when each of ours must take several */ \
    /* Later phases are guesses, and count for less than the orders themselves. */ \
    X(REPLY_LOSS, 1.0F) \
    X(REPLY_GAIN, 0.42F)       /* the foe need not oblige by attacking */ \
    X(FOLLOW_UP_GAIN, 0.5F) \
    X(FOLLOW_UP_LOSS, 0.18F) \
    X(EXPOSURE, 0.11F)         /* our value in the foe's reach, in case it chooses otherwise */ \
    X(MENACE, 0.07F)           /* and its value in ours */ \
    /* How units are guessed to choose in those phases. */ \
    X(CAUTION, 0.61F)          /* the weight that a foe gives to the counter */ \
    X(OWN_CAUTION, 0.68F)      /* and that one of ours does */ \
    X(RELUCTANCE, 0.055F)      /* the least gain for which a foe attacks */ \
    X(HOLD, 0.018F)            /* a foe's liking for each point of cover */ \
    /* Position. */ \
    X(APPROACH, 0.045F)        /* for a whole move toward the foe */ \
    X(COVER, 0.003F)           /* for each point; it only breaks ties, as fights count cover */ \
    /* A turn stalls if it does no more than these. */ \
    X(STALL_PROGRESS, 0.1F)    /* in moves, for each unit */ \
    X(STALL_DAMAGE, 0.065F) \
    /* What each step of pressure then adds. */ \
    X(PRESS_AGGRESSION, 0.18F) /* as a share of the price of the foe's losses */ \
    X(PRESS_APPROACH, 0.85F)   /* as a share of APPROACH */ \
    X(INITIATIVE, 0.21F)       /* at most, for fighting now */ \
    X(NEXT_INITIATIVE, 0.16F)  /* at most, for fighting on the next turn */ \
    X(HALF_INITIATIVE, 0.31F)  /* the damage that earns half of either */ \
    /* Pressure stops short of a plan that risks a stake and so many times what it may take. */ \
    X(STAKE, 0.35F) \
    X(DEAREST_TRADE, 1.5F) \
    X(HEAT, 0.15F)             /* the most that annealing gives up in one step, at its start */

#define WEIGHT_NAME(name, value) W_##name,
enum weight { CAREFUL_WEIGHTS(WEIGHT_NAME) SEARCH_WEIGHTS(WEIGHT_NAME) WEIGHTS };
#undef WEIGHT_NAME
// clang-format on

extern const float fitted_weights[WEIGHTS];

// These are set by reasoning, since the tuner's battles have no objectives or items.
static const float GAME = 8;          // winning or losing it
static const float LOSS = 16;         // losing it, to a careful player
static const float EARLY_WIN = 2.5F;  // winning it now, when it may well be won later
static const float QUARRY = 1.5F;     // added to the worth of a foe whose death would win it
static const float LATE = 4;          // for a move that makes a unit late for its objective
static const float OFF_GUARD = 0.75F; // or for a foe's goal, since that foe may yet be stopped
static const float RUN = 4;           // times APPROACH, for a move toward a cell to reach
static const float SIDE_GOAL = 12;    // times APPROACH, for firing a trigger that is wanted
static const float STATUS = 0.6F;     // for a status that is worth a unit's whole HP
static const float MAKE_WAY = 8;      // times APPROACH, for clearing a passage
static const float HEALER = 0.25F;    // the offence that an item for healing others counts as
static const float ITEM_USE = 0.04F;  // the price of one of a limited number
static const float URGENCY = 3; // more aggression in the last round, if the foe wins by lasting

static const float IMPATIENCE = 12; // and if foes that could come have not, in a long lull
