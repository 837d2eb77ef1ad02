// The judgement of `careful` and `search`, all in one place. A value of 1 is an average unit of the
// planning side.
// `./run tune` fits these together, by playing generated battles with them nudged up and down.
#pragma once

// clang-format off
#define CAREFUL_WEIGHTS(X) \
    /* What harm to a foe is worth, in that foe's worth. */ \
    X(KILL, 0.36F)             /* the share that is for its life */ \
    X(WEAR_DOWN, 0.7F)        /* more for the share taken of the HP that it has left */ \
    X(GANG_UP, 0.5F)          /* the belief that friends will finish it off */ \
    X(COUNTER, 0.42F)          /* its whole HP, lost to counters in the foes' phase */ \
    X(BYSTANDER, 0.3F)         /* less if it keeps its post while others are coming */ \
    X(SIEGE, 0.3F)            /* more if no foe will come */ \
    /* What harm to one of ours costs, in its worth. */ \
    X(OWN_LIFE, 1.0F) \
    X(OWN_HEALTH, 0.25F)       /* its whole HP, lost now */ \
    X(LATER_HEALTH, 0.1F)      /* or in the foes' phase */ \
    X(DEEP_WOUND, 0.6F)        /* times the square of the share lost then, as that is near death */ \
    X(HEALER_LIFE, 1.9F)       /* with a healer near, lives count so many times */ \
    X(HEALER_HEALTH, 0.55F)    /* and wounds so many */ \
    X(HEALING, 0.62F)          /* its whole HP, given back */ \
    X(DISTRACTION, 1.7F)      /* how much each friend in a foe's reach draws that foe off */ \
    X(SCREEN, 0.8F)            /* the part of a friend's danger that counts, if it can be barred */ \
    X(BREACH, 0.7F)            /* the belief that a foe comes through where a friend may fall */ \
    /* Position. */ \
    X(ADVANCE, 0.078F)         /* for a whole move toward the foe */ \
    X(FOOTING, 0.015F)         /* for each point of cover */ \
    X(COMPANY, 0.038F)         /* against each cell of its mean distance from its friends */ \
    X(PURSUIT, 0.43F)           /* against each life's worth of harm that is two moves off */

#define SEARCH_WEIGHTS(X) \
    /* What a unit is worth. */ \
    X(LIFE_SHARE, 0.5F)        /* for being alive at all: the wounded still strike in full */ \
    X(OFFENCE_FLOOR, 0.04F)    /* added to its offence: the harmless still hold cells */ \
    X(FRAILTY_FLOOR, 0.17F)    /* added to its frailty: nobody is priceless */ \
    X(ELITE, 0.33F)            /* more for the strong, who can hold a gap alone */ \
    X(RANGE_WORTH, 0.21F)      /* more, if it can choose its distance */ \
    /* The price of the foe's losses, ours being 1. */ \
    X(AGGRESSION, 1.06F) \
    X(BOLDNESS, 0.83F)         /* higher with our lead, since trading down widens it */ \
    X(THRIFT, 1.5F)           /* lower against the odds, when each of ours must take several */ \
    /* Later phases are guesses, and most count for less than the plan's own fights. */ \
    X(REPLY_LOSS, 1.06F) \
    X(REPLY_GAIN, 0.54F)       /* the foe need not oblige by attacking */ \
    X(FOLLOW_UP_GAIN, 0.28F) \
    X(FOLLOW_UP_LOSS, 0.13F) \
    X(EXPOSURE, 0.23F)         /* our value in the foe's reach, in case it chooses otherwise */ \
    X(MENACE, 0.09F)           /* and its value in ours */ \
    /* How units are guessed to choose in those phases. */ \
    X(CAUTION, 0.38F)          /* the weight that a foe gives to the counter */ \
    X(OWN_CAUTION, 0.78F)      /* and that one of ours does */ \
    X(FOCUS, 0.8F)             /* a foe's liking for a victim that the other foes could finish */ \
    X(HOLD, 0.029F)            /* and for each point of cover */ \
    /* Position. */ \
    X(APPROACH, 0.08F)         /* for a whole move toward the foe */ \
    X(COVER, 0.022F)           /* for each point, as it serves in later fights too */ \
    X(SPREAD, 0.057F)          /* against each cell between two friends, shared among them all */ \
    X(STRAGGLE, 0.009F)        /* and each cell that one is ahead of the rest, or behind */ \
    /* A turn stalls if it does no more than these. */ \
    X(STALL_PROGRESS, 0.1F)    /* in moves, for each unit */ \
    X(STALL_DAMAGE, 0.065F) \
    /* What each step of pressure then does. */ \
    X(PRESS_AGGRESSION, 0.18F) /* adds this share to the price of the foe's losses */ \
    X(PRESS_APPROACH, 0.85F)   /* and this to APPROACH */ \
    X(PRESS_LOOSEN, 0.3F)      /* and this to the divisor of cover and formation */ \
    X(INITIATIVE, 0.14F)       /* at most, for fighting now */ \
    X(NEXT_INITIATIVE, 0.13F)  /* at most, for fighting on the next turn */ \
    X(HALF_INITIATIVE, 0.31F)  /* the damage that earns half of either */ \
    X(PRESS_LULL, 5.0F)        /* the steps that a whole lull counts as */ \
    /* Pressure stops short of a plan that risks a stake and so many times what it may take. */ \
    X(STAKE, 0.35F) \
    X(DEAREST_TRADE, 1.5F) \
    X(PLAYED_AGGRESSION, 0.8F) /* the share of the price of the foe's losses in a play-out */ \
    X(HEAT, 0.14F)             /* the most that annealing gives up in one step, at its start */

#define WEIGHT_NAME(name, value) W_##name,
enum weight { CAREFUL_WEIGHTS(WEIGHT_NAME) SEARCH_WEIGHTS(WEIGHT_NAME) WEIGHTS };
#undef WEIGHT_NAME
// clang-format on

extern const float fitted_weights[WEIGHTS];

// These are set by reasoning, and held to drawn positions.
static const float GAME = 8;          // winning or losing it
static const float LOSS = 16;         // losing it, to a careful player
static const float EARLY_WIN = 1.8F;  // winning it now, when it may well be won later
static const float QUARRY = 1.5F;     // added to the worth of a foe whose death would win it
static const float LATE = 4;          // for a move that makes a unit late for its objective
static const float OFF_GUARD = 0.75F; // or for a foe's goal, since that foe may yet be stopped
static const float RUN = 5;           // times APPROACH, for a move toward a cell to reach
static const float SIDE_GOAL = 12;    // times APPROACH, for firing a trigger that is wanted
static const float STATUS = 0.6F;     // for a status that is worth a unit's whole HP
static const float MAKE_WAY = 8;      // times APPROACH, for clearing a passage
static const float HEALER = 0.25F;    // the offence that an item for healing others counts as
static const float ITEM_USE = 0.04F;  // the price of one of a limited number
static const float URGENCY = 3; // more aggression in the last round, if the foe wins by lasting

static const float IMPATIENCE = 4; // and if foes that could come have not, in a long lull
