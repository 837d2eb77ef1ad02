#include "core/tactics/game/state.h"

struct game game_create(struct work *work, const struct battle *battle) {
    return (struct game){.work = work,
                         .battle = battle_copy(work, battle),
                         .last_round = LAST_ROUND,
                         .judged = true,
                         .scripted = true,
                         .winner = NO_WINNER,
                         .aftermaths = NEW_ARRAY(work, struct aftermath, battle->unit_count),
                         .recovered = NEW_ARRAY(work, uint32_t, battle->unit_count)};
}

void game_restore(struct game *game, const struct battle *battle) {
    battle_restore(&game->battle, battle);
    game->over = false;
    game->winner = NO_WINNER;
    game->ending = ROUT;
    work_spend(game->work, 8L * (battle->unit_count + 1));
}

bool next_outcome(struct game *game, struct outcomes *all, const struct battle *from) {
    while (all->known > 0 &&
           ++all->branchings[all->known - 1].taken == all->branchings[all->known - 1].count)
        all->known--;
    bool more = !all->begun || all->known > 0;
    all->begun = true;
    all->depth = 0;
    all->chance = 1;
    game->outcomes = more ? all : NULL;
    if (more)
        game_restore(game, from);
    return more;
}

int take_branch(struct outcomes *all, int count) {
    if (count == 1 || all->depth == MOST_BRANCHINGS)
        return 0;
    if (all->depth == all->known) {
        all->branchings[all->known].taken = 0;
        all->branchings[all->known++].count = count;
    }
    return all->branchings[all->depth++].taken;
}

bool roll_under(struct game *game, uint64_t dice, int percent) {
    if (percent == 0 || percent == 100)
        return percent == 100;
    if (!game->outcomes)
        return random_below(&(struct random){scramble(dice)}, 100) < percent;
    bool succeeds = game->outcomes->likeliest ? percent >= 50 : take_branch(game->outcomes, 2) == 0;
    game->outcomes->chance *= (succeeds ? percent : 100 - percent) / 100.0;
    return succeeds;
}

void gain_statuses(struct game *game, int unit, uint32_t statuses) {
    struct unit *own = &game->battle.units[unit];
    unit_gain_all(own, statuses);
    for (; statuses; statuses &= statuses - 1)
        tell(game, (struct event){EVENT_GAINS, unit, .which = first_bit(statuses),
                                  .amount = own->turns[first_bit(statuses)]});
}

void lose_statuses(struct game *game, int unit, uint32_t statuses) {
    statuses &= game->battle.units[unit].statuses;
    unit_lose_all(&game->battle.units[unit], statuses);
    for (; statuses; statuses &= statuses - 1)
        tell(game, (struct event){EVENT_LOSES, unit, .which = first_bit(statuses)});
}
