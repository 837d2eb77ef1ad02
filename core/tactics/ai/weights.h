// The search's judgement, all in one place. A value of 1 is an average unit of the planning side.
#pragma once

static const float LIFE_SHARE = 0.45F;
static const float OFFENCE_FLOOR = 0.1F;
static const float FRAILTY_FLOOR = 0.1F;
static const float RANGE_WORTH = 0.1F;
static const float AGGRESSION = 1.2F;
static const float BOLDNESS = 0.4F;
static const float REPLY_LOSS = 0.8F;
static const float REPLY_GAIN = 0.5F;
static const float FOLLOW_UP_GAIN = 0.5F;
static const float FOLLOW_UP_LOSS = 0.4F;
static const float FOE_CAUTION = 0.5F;
static const float OWN_CAUTION = 0.8F;
static const float APPROACH = 0.015F;
static const float RALLY = 1.0F;
static const float COVER = 0.005F;
static const float HEAT = 0.04F;
