// A distribution over states is carried forward one strike at a time, so the work follows the
// number of different states and not the number of ways to roll.
#include "core/tactics/fight/odds.h"

#include "core/base/random.h"
#include <string.h>

enum { FEW_STATES = 32, FEW_STRIKES = 24 }; // these fit on the stack, and need no hashing

// A state in one word.
struct weighted_state {
    uint64_t state;
    double probability;
};

struct distribution {
    struct weighted_state *items;
    int count, capacity;
    int *slots; // an item's index + 1, or 0; twice the capacity, and NULL while there are few
};

struct weighted_strike {
    struct strike strike;
    double probability;
};

// The different things that the strike to come can do.
struct strike_table {
    struct weighted_strike *items;
    int count;
    uint64_t reads, made_for; // the state bits that the table depends on, and their values
};

enum { HP_BITS = 10, USES_AT = 20, LANDED_AT = 40, COUNT_BITS = 7, NEXT_AT = 54 };

static uint64_t hp_field(enum role role) {
    return ((UINT64_C(1) << HP_BITS) - 1) << HP_BITS * role;
}

static uint64_t landed_field(enum role role) {
    return ((UINT64_C(1) << COUNT_BITS) - 1) << (LANDED_AT + COUNT_BITS * role);
}

static uint64_t pack(const struct fight_state *state) {
    uint64_t word = (uint64_t)state->next << NEXT_AT;
    for (int role = 0; role < ROLES; role++)
        word |= (uint64_t)state->hp[role] << HP_BITS * role |
                (uint64_t)(state->uses[role] + 1) << (USES_AT + HP_BITS * role) |
                (uint64_t)state->landed[role] << (LANDED_AT + COUNT_BITS * role);
    return word;
}

static int bits_at(uint64_t word, int place, int count) {
    return (int)(word >> place & ((1U << count) - 1));
}

static struct fight_state unpack(uint64_t word) {
    struct fight_state state = {.next = (int)(word >> NEXT_AT)};
    for (int role = 0; role < ROLES; role++) {
        state.hp[role] = bits_at(word, HP_BITS * role, HP_BITS);
        state.uses[role] = bits_at(word, USES_AT + HP_BITS * role, HP_BITS) - 1;
        state.landed[role] = bits_at(word, LANDED_AT + COUNT_BITS * role, COUNT_BITS);
    }
    return state;
}

static int *slot_for(const struct distribution *all, uint64_t state) {
    size_t mask = 2 * (size_t)all->capacity - 1;
    size_t slot = scramble(state) & mask;
    while (all->slots[slot] && all->items[all->slots[slot] - 1].state != state)
        slot = (slot + 1) & mask;
    return &all->slots[slot];
}

static void grow(struct work *work, struct distribution *all) {
    const struct weighted_state *old = all->items;
    all->capacity *= all->capacity < 1024 ? 4 : 2;
    all->items = NEW_ARRAY(work, struct weighted_state, all->capacity);
    all->slots = NEW_ZEROED(work, int, 2 * (size_t)all->capacity);
    for (int i = 0; i < all->count; i++) {
        all->items[i] = old[i];
        *slot_for(all, old[i].state) = i + 1;
        work_spend(work, 8);
    }
}

static inline void add_state(struct work *work, struct distribution *all, uint64_t state,
                             double probability) {
    if (all->count == all->capacity)
        grow(work, all);
    int place = all->count - 1;
    if (all->slots) {
        int *slot = slot_for(all, state);
        place = *slot - 1;
        *slot = *slot ? *slot : all->count + 1;
    } else {
        while (place >= 0 && all->items[place].state != state)
            place--;
    }
    if (place >= 0)
        all->items[place].probability += probability;
    else
        all->items[all->count++] = (struct weighted_state){state, probability};
}

// The bits of a state that a side's strikes depend on.
static uint64_t fields_read(const struct fight *fight, enum role role) {
    int reads = reads_in_strikes(&fight->sides[role]);
    enum role other = other_role(role);
    return (reads >> OWN_HP & 1 ? hp_field(role) : 0) |
           (reads >> OTHER_HP & 1 ? hp_field(other) : 0) |
           (reads >> OWN_LANDED & 1 ? landed_field(role) : 0) |
           (reads >> OTHER_LANDED & 1 ? landed_field(other) : 0);
}

static const struct dice *dice_read(const struct fight_side *side) {
    return reads_in_strikes(side) >> ROLL & 1 ? side->dice : NULL;
}

static void list_strikes(const struct fight *fight, enum role role, const struct fight_state *state,
                         struct strike_table *table) {
    const struct fight_side *side = &fight->sides[role];
    const struct dice *dice = dice_read(side);
    struct aim aim = fight_aim(fight, role, state);
    const int chances[BLOWS] = {MILLIONTHS - aim.lands, aim.lands - aim.critical, aim.critical};
    bool rolls_differ = side->reads[FORMULA_DRAIN] >> ROLL & 1;
    table->count = 0;
    for (enum blow blow = BLOW_MISS; blow < BLOWS; blow++) {
        double chance = (double)chances[blow] / MILLIONTHS;
        int least = dice && blow != BLOW_MISS ? dice->count : 0;
        for (int roll = least; chance > 0 && roll <= (least ? least * dice->faces : 0); roll++) {
            struct strike strike = fight_blow(fight, role, state, blow, roll);
            double probability = least ? chance * dice->chances[roll - least] : chance;
            if (roll > least && !rolls_differ &&
                table->items[table->count - 1].strike.damage == strike.damage)
                table->items[table->count - 1].probability += probability;
            else
                table->items[table->count++] = (struct weighted_strike){strike, probability};
        }
    }
}

struct forward_pass {
    const struct fight *fight;
    struct strike_table tables[ROLES];
    uint64_t kept, kept_at_end; // the bits of a state that can still matter
    bool marks_landing[ROLES];  // the endings must say whether that side landed a strike
};

// Reduces each count of landed strikes to 0 or 1, once no formula reads the count.
static void mark_landings(const struct forward_pass *pass, struct fight_state *state) {
    bool is_over = fight_is_over(pass->fight, state);
    uint64_t counted = is_over ? 0 : pass->tables[ATTACKER].reads | pass->tables[DEFENDER].reads;
    for (enum role role = ATTACKER; role < ROLES; role++)
        if (pass->marks_landing[role] && !(counted & landed_field(role)))
            state->landed[role] = state->landed[role] > 0 && state->hp[other_role(role)] > 0;
}

static void advance(struct forward_pass *pass, int strike, const struct distribution *before,
                    struct distribution *after) {
    const struct fight *fight = pass->fight;
    struct work *work = fight->work;
    enum role role = fight_striker(fight, strike);
    struct strike_table *table = &pass->tables[role];
    after->count = 0;
    if (after->slots)
        work_fill(work, after->slots, 0, 2 * (size_t)after->capacity * sizeof *after->slots);
    for (const struct weighted_state *item = before->items; item < before->items + before->count;
         item++) {
        if ((int)(item->state >> NEXT_AT) != strike) { // fight over, or round skipped
            add_state(work, after, item->state, item->probability);
            work_spend(work, 4);
            continue;
        }
        const struct fight_state state = unpack(item->state);
        if (table->count == 0 || (item->state & table->reads) != table->made_for)
            list_strikes(fight, role, &state, table);
        table->made_for = item->state & table->reads;
        for (int i = 0; i < table->count; i++) {
            struct fight_state next = state;
            fight_strike(fight, &next, table->items[i].strike);
            if (pass->marks_landing[ATTACKER] | pass->marks_landing[DEFENDER])
                mark_landings(pass, &next);
            add_state(work, after,
                      pack(&next) & (fight_is_over(fight, &next) ? pass->kept_at_end : pass->kept),
                      item->probability * table->items[i].probability);
        }
        work_spend(work, 8L * table->count);
    }
}

// Sets what the pass must remember of one side, and stops counting uses that cannot matter.
static void choose_details(struct forward_pass *pass, enum role role, unsigned details,
                           struct fight_state *start) {
    const struct fight_side *side = &pass->fight->sides[role];
    bool wear = details & (role == ATTACKER ? ATTACKER_WEAR : DEFENDER_WEAR);
    pass->marks_landing[role] = details & WHO_LANDED && side->inflicts;
    pass->tables[role].reads = fields_read(pass->fight, role);
    pass->kept |= pass->tables[role].reads | (pass->marks_landing[role] ? landed_field(role) : 0);
    pass->kept_at_end |= (pass->marks_landing[role] ? landed_field(role) : 0) |
                         (wear ? hp_field(role) << USES_AT : 0);
    ASSERT(start->hp[role] < 1 << HP_BITS && start->uses[role] + 1 < 1 << HP_BITS);
    if (start->uses[role] >= side->strikes && !wear)
        start->uses[role] = UNLIMITED_USES;
}

static struct ending ending_of(const struct fight_state *start, struct weighted_state item) {
    struct fight_state end = unpack(item.state);
    struct ending ending = {.probability = item.probability};
    for (enum role role = ATTACKER; role < ROLES; role++) {
        ending.hp[role] = end.hp[role];
        ending.spent[role] = (int16_t)(end.uses[role] < 0 ? 0 : start->uses[role] - end.uses[role]);
        ending.landed[role] = end.landed[role] > 0;
    }
    return ending;
}

struct endings fight_endings(const struct fight *fight, unsigned details) {
    struct work *work = fight->work;
    struct weighted_strike few_strikes[ROLES][FEW_STRIKES];
    struct forward_pass pass = {fight, .kept = ~(landed_field(ATTACKER) | landed_field(DEFENDER))};
    pass.kept_at_end = pass.kept & ~((hp_field(ATTACKER) | hp_field(DEFENDER)) << USES_AT);
    struct fight_state start = fight->start;
    for (enum role role = ATTACKER; role < ROLES; role++) {
        const struct dice *dice = dice_read(&fight->sides[role]);
        int most = 1 + 2 * (dice ? dice->count * (dice->faces - 1) + 1 : 1);
        pass.tables[role].items =
            most <= FEW_STRIKES ? few_strikes[role] : NEW_ARRAY(work, struct weighted_strike, most);
        choose_details(&pass, role, details, &start);
    }

    struct weighted_state few_states[2][FEW_STATES];
    struct distribution both[2] = {{few_states[0], 1, FEW_STATES, NULL},
                                   {few_states[1], 0, FEW_STATES, NULL}};
    few_states[0][0] = (struct weighted_state){pack(&start), 1};
    for (int strike = 0; strike < fight->strike_count; strike++)
        advance(&pass, strike, &both[strike % 2], &both[1 - strike % 2]);

    const struct distribution *last = &both[fight->strike_count % 2];
    struct endings endings = {NEW_ARRAY(work, struct ending, last->count), 0};
    for (int i = 0; i < last->count; i++) {
        endings.items[endings.count] = ending_of(&start, last->items[i]);
        endings.count += last->items[i].probability > 0; // else too small for a double
    }
    work_spend(work, 4L * last->count);
    return endings;
}

struct endings fight_opening(const struct fight *fight) {
    struct fight opening = *fight;
    if (fight->defenders)
        opening.strike_count = first_bit(fight->defenders);
    return fight_endings(&opening, 0);
}

// A counting sort, which keeps the order of equals.
static void sort_by_hp(struct work *work, struct endings *endings, enum role role, int most) {
    int *starts = NEW_ZEROED(work, int, most + 2);
    struct ending *sorted = NEW_ARRAY(work, struct ending, endings->count);
    for (int i = 0; i < endings->count; i++)
        starts[endings->items[i].hp[role] + 1]++;
    for (int hp = 0; hp <= most; hp++)
        starts[hp + 1] += starts[hp];
    for (int i = 0; i < endings->count; i++)
        sorted[starts[endings->items[i].hp[role]]++] = endings->items[i];
    endings->items = sorted;
    work_spend(work, 4L * endings->count + most);
}

struct odds fight_odds(const struct fight *fight) {
    struct odds odds = {.outcomes = fight_endings(fight, WHO_LANDED)};
    sort_by_hp(fight->work, &odds.outcomes, DEFENDER, fight->sides[DEFENDER].max_hp);
    sort_by_hp(fight->work, &odds.outcomes, ATTACKER, fight->sides[ATTACKER].max_hp);
    struct ending *items = odds.outcomes.items;
    int kept = 0;
    for (int i = 0; i < odds.outcomes.count; i++) {
        struct ending ending = items[i];
        odds.kill += ending.hp[DEFENDER] == 0 ? ending.probability : 0;
        odds.death += ending.hp[ATTACKER] == 0 ? ending.probability : 0;
        for (enum role role = ATTACKER; role < ROLES; role++)
            odds.landed[role] += ending.landed[role] ? ending.probability : 0;
        if (kept > 0 && memcmp(items[kept - 1].hp, ending.hp, sizeof ending.hp) == 0)
            items[kept - 1].probability += ending.probability;
        else
            items[kept++] = ending;
    }
    odds.outcomes.count = kept;
    return odds;
}

struct dice dice_create(struct work *work, int count, int faces) {
    int totals = count * (faces - 1) + 1;
    double *chances = NEW_ZEROED(work, double, totals);
    chances[0] = 1;
    for (int die = 1; die <= count; die++) {
        for (int total = die * (faces - 1); total >= 0; total--) {
            double sum = 0;
            for (int face = 0; face < faces && face <= total; face++)
                sum += chances[total - face];
            chances[total] = sum / faces;
        }
        work_spend(work, (int64_t)die * faces * faces);
    }
    return (struct dice){count, faces, chances};
}
