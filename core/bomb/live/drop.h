// Tries the player's bomb on a forecast, and takes it back.
//
// Two bombs are linked if a ray of one could meet the other, or rays of both could meet one block.
// Only linked bombs affect each other, so only those linked to the new bomb are set off again.
#pragma once

#include "core/bomb/live/forecast.h"

struct drop_trial {
    struct fire_forecast *forecast;
    int *linked;           // the player's bomb, then the bombs linked to it
    struct blast *earlier; // their blasts without the player's bomb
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
