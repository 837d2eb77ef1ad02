#include "core/bomb/live/live.h"

struct live_answer bomb_live(struct work *work, const struct live_question *question) {
    struct fire_forecast *forecast = forecast_create(work, question);
    struct live_answer answer = {.forecast = forecast};
    if (!question->board.has_start)
        return answer;
    struct walker walker = walker_create(forecast);
    struct drop_trial trial = drop_trial_create(forecast);
    answer.move_count = rate_moves(&walker, &trial, answer.moves);
    if (question->fuse > 0)
        answer.placements = rank_placements(&walker, &trial);
    return answer;
}
