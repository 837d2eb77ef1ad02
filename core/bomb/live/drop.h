// Tries the player's bomb on a forecast, and takes it back.
//
// Bombs affect each other only where the rays of one could meet the other, or those of both could
// meet one block. So only the bombs that are linked to the new one in that way are set off again.
#pragma once

#include "core/bomb/live/forecast.h"

struct drop_trial {
    struct fire_forecast *forecast;
    int *linked;           // the player's bomb, then those linked to it
    struct blast *earlier; // their blasts without it
    int linked_count;
    int *obstacles; // the sites with a block, an enemy or a bomb that their rays could meet
    int obstacle_count;
    bool *is_linked, *is_obstacle;
    int kills, blocks; // how many more are destroyed with the bomb than without; at least 0
};

struct drop_trial drop_trial_create(struct fire_forecast *forecast);

// The site must be open floor that does not burn on that tick.
void try_drop(struct drop_trial *trial, int site, int tick);
void undo_drop(struct drop_trial *trial);
