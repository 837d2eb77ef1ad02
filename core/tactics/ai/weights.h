// The search's judgement, all in one place. A value of 1 is an average unit of the planning side.
// The figures were fitted together, by playing many generated battles with them nudged up and down.
#pragma once

// What a unit is worth.
static const float LIFE_SHARE = 0.37F; // for being alive at all: the wounded still strike in full
static const float OFFENCE_FLOOR = 0.04F; // added to its offence: the harmless still hold cells
static const float FRAILTY_FLOOR = 0.17F; // added to its frailty: nobody is priceless
static const float RANGE_WORTH = 0.21F;   // more, if it can choose its distance

// The price of the foe's losses, ours being 1.
static const float AGGRESSION = 0.75F; // below 1, to wait for a trade that is better than even
static const float BOLDNESS = 0.57F;   // higher with our lead, since trading down widens it

// Later phases are guesses, and count for less than the orders themselves.
static const float REPLY_LOSS = 1.0F;
static const float REPLY_GAIN = 0.42F; // the foe need not oblige by attacking
static const float FOLLOW_UP_GAIN = 0.5F;
static const float FOLLOW_UP_LOSS = 0.18F;
static const float EXPOSURE = 0.11F; // our value in the foe's reach, in case it chooses otherwise
static const float MENACE = 0.07F;   // and its value in ours

// How units are guessed to choose in those phases.
static const float CAUTION = 0.61F;     // the weight that a foe gives to the counter
static const float OWN_CAUTION = 0.68F; // and that one of ours does
static const float RELUCTANCE = 0.055F; // the least gain for which a foe attacks
static const float HOLD = 0.018F;       // a foe's liking for each point of cover

// Position.
static const float APPROACH = 0.045F; // for a whole move toward the foe
static const float RALLY = 2.7F;      // a foe's handicap for each cell from the team as a whole
static const float COVER = 0.003F;    // for each point; it only breaks ties, as fights count cover

// A turn stalls if it does no more than these.
static const float STALL_PROGRESS = 0.1F; // in moves, for each unit
static const float STALL_DAMAGE = 0.065F;

// What each step of pressure then adds.
static const float PRESS_AGGRESSION = 0.18F; // as a share of the price of the foe's losses
static const float PRESS_APPROACH = 0.85F;   // as a share of APPROACH
static const float INITIATIVE = 0.21F;       // at most, for fighting now
static const float NEXT_INITIATIVE = 0.16F;  // at most, for fighting on the next turn
static const float HALF_INITIATIVE = 0.31F;  // the damage that earns half of either

// Pressure stops short of a plan that risks more than a stake and so many times what it may take.
static const float STAKE = 0.35F;
static const float DEAREST_TRADE = 1.5F;

static const float HEAT = 0.15F; // the most that annealing gives up in one step, at its start
