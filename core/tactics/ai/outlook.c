#include "core/tactics/ai/outlook.h"

#include <math.h>
#include <string.h>

#include "core/tactics/ai/weights.h"

// A reach is kept for every stop, so those for the next turn are cut short to bound the memory.
enum { LONGEST_ONWARD_MOVE = 32 };

static const float LIKELY = 0.5F;      // less likely than this to be alive, a member holds no cell
static const float NEGLIGIBLE = 0.03F; // and less likely than this, it is left out

struct attack {
    float gain;
    int target;
    struct cell post;
};

struct outlook *outlook_create(struct skirmish *skirmish) {
    struct outlook *outlook = NEW_ARRAY(skirmish->campaign->work, struct outlook, 1);
    outlook->skirmish = skirmish;
    for (int i = 0; i < skirmish->count; i++) {
        const struct member *member = &skirmish->members[i];
        outlook->standing[i] = (struct stop){.cell = member->unit.cell};
        outlook->healths[i] = member->health;
        outlook->cells[i] = member->unit.cell;
        outlook->on_field[i] = true;
    }
    return outlook;
}

static struct field *field_of(const struct outlook *outlook) {
    return &outlook->skirmish->campaign->field;
}

static void lift(struct outlook *outlook, int member) {
    if (outlook->on_field[member])
        field_lift(field_of(outlook), outlook->cells[member]);
    outlook->on_field[member] = false;
}

static void place(struct outlook *outlook, int member, struct cell cell) {
    outlook->cells[member] = cell;
    outlook->on_field[member] = true;
    field_place(field_of(outlook), cell, outlook->skirmish->members[member].camp);
}

static void put_back(struct outlook *outlook) {
    const struct skirmish *skirmish = outlook->skirmish;
    for (int i = 0; i < skirmish->count; i++)
        lift(outlook, i);
    for (int i = 0; i < skirmish->count; i++) {
        const struct health *start = &skirmish->members[i].health;
        place(outlook, i, skirmish->members[i].unit.cell);
        if (outlook->healths[i].mean != start->mean) {
            outlook->healths[i].mean = start->mean;
            memcpy(outlook->healths[i].above, start->above, MOST_LEVELS * sizeof(float));
        }
    }
}

static bool try_move(struct outlook *outlook, int mover, struct cell to) {
    struct journey journey = member_journey(&outlook->skirmish->members[mover]);
    lift(outlook, mover);
    bool can =
        field_is_free(field_of(outlook), to) && field_can_arrive(field_of(outlook), &journey, to);
    place(outlook, mover, can ? to : outlook->cells[mover]);
    return can;
}

static bool play_moves(struct outlook *outlook, struct scheme *scheme) {
    uint8_t *sequence = scheme->sequence;
    int movers = outlook->skirmish->movers;
    for (int done = 0; done < movers; done++) {
        int next = done;
        while (!try_move(outlook, sequence[next], scheme->options[sequence[next]]->stop->cell))
            if (++next == movers)
                return false;
        for (; next > done; next--) {
            uint8_t mover = sequence[next];
            sequence[next] = sequence[next - 1];
            sequence[next - 1] = mover;
        }
    }
    return true;
}

// Adds the value that each camp loses to `losses`.
static void fight(struct outlook *outlook, int attacker, int defender, float losses[CAMPS]) {
    struct skirmish *skirmish = outlook->skirmish;
    const struct member *own = &skirmish->members[attacker];
    const struct member *foe = &skirmish->members[defender];
    struct health *healths = outlook->healths;
    const struct cell *cells = outlook->cells;
    float own_value = member_value(own, &healths[attacker]);
    float foe_value = member_value(foe, &healths[defender]);
    bool answers = unit_can_strike(&foe->unit, cell_distance(cells[attacker], cells[defender]));
    health_fight(&healths[attacker], skirmish_volley(skirmish, attacker, defender, cells[defender]),
                 &healths[defender],
                 answers ? skirmish_volley(skirmish, defender, attacker, cells[attacker]) : NULL);
    losses[own->camp] += own_value - member_value(own, &healths[attacker]);
    losses[foe->camp] += foe_value - member_value(foe, &healths[defender]);
    if (health_alive(&healths[attacker]) < LIKELY)
        lift(outlook, attacker);
    if (health_alive(&healths[defender]) < LIKELY)
        lift(outlook, defender);
}

static void play_attacks(struct outlook *outlook, const struct scheme *scheme,
                         float losses[CAMPS]) {
    for (int i = 0; i < outlook->skirmish->movers; i++) {
        int mover = scheme->sequence[i];
        if (scheme->options[mover]->target != NOBODY)
            fight(outlook, mover, scheme->options[mover]->target, losses);
    }
}

// Looks for a post from which an attack on the target beats the best so far.
static void seek_post(struct outlook *outlook, int attacker, const struct journey *journey,
                      int target, struct attack *best) {
    struct skirmish *skirmish = outlook->skirmish;
    const struct member *own = &skirmish->members[attacker];
    const struct member *foe = &skirmish->members[target];
    const struct health *health = &outlook->healths[target];
    struct cell at = outlook->cells[target];
    float prize = member_loss(foe, health, skirmish_volley(skirmish, attacker, target, at));
    float caution = (own->camp == OURS ? OWN_CAUTION : FOE_CAUTION) * health_alive(health);
    struct box box = journey->reach->box;
    int range = own->unit.weapon.max_range;
    int bottom = min_int(at.y + range, box.top + box.height - 1);
    for (int y = max_int(at.y - range, box.top); y <= bottom && prize > best->gain; y++) {
        int sideways = range - abs(y - at.y);
        int right = min_int(at.x + sideways, box.left + box.width - 1);
        for (struct cell post = {max_int(at.x - sideways, box.left), y}; post.x <= right;
             post.x++) {
            int distance = cell_distance(post, at);
            if (!journey->reach->cells[box_index(box, post)].can_stop ||
                distance < own->unit.weapon.min_range || !field_is_free(field_of(outlook), post))
                continue;
            float gain = prize;
            if (unit_can_strike(&foe->unit, distance))
                gain -= caution * member_loss(own, &outlook->healths[attacker],
                                              skirmish_volley(skirmish, target, attacker, post));
            if (gain > best->gain && field_can_arrive(field_of(outlook), journey, post))
                *best = (struct attack){gain, target, post};
        }
        work_spend(skirmish->campaign->work, 4L * sideways + 1);
    }
}

// A member makes the attack that gains most at once, or stays if none gains. With no reach given,
// it starts from `stop`.
static void play_greedily(struct outlook *outlook, int attacker, struct stop *stop,
                          float losses[CAMPS]) {
    const struct skirmish *skirmish = outlook->skirmish;
    const struct member *own = &skirmish->members[attacker];
    if (!own->can_hurt || health_alive(&outlook->healths[attacker]) < NEGLIGIBLE)
        return;
    struct journey journey = member_journey(own);
    if (stop) {
        journey.move = min_int(journey.move, LONGEST_ONWARD_MOVE);
        journey.reach = &stop->onward;
    }
    bool stands = outlook->on_field[attacker];
    lift(outlook, attacker);
    struct attack best = {0, NOBODY, outlook->cells[attacker]};
    const int *foes = &skirmish->first[other_camp(own->camp)];
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        if (cell_distance(outlook->cells[attacker], outlook->cells[foe]) >
                journey.move + own->unit.weapon.max_range ||
            health_alive(&outlook->healths[foe]) < NEGLIGIBLE)
            continue;
        if (stop && !stop->onward.cells)
            stop->onward = field_reach(field_of(outlook), journey.type, journey.move, stop->cell);
        seek_post(outlook, attacker, &journey, foe, &best);
    }
    if (stands)
        place(outlook, attacker, best.post);
    else
        outlook->cells[attacker] = best.post;
    if (best.target != NOBODY)
        fight(outlook, attacker, best.target, losses);
}

static float play_phases(struct outlook *outlook, const struct scheme *scheme) {
    const struct skirmish *skirmish = outlook->skirmish;
    float now[CAMPS] = {0};
    float reply[CAMPS] = {0};
    float next[CAMPS] = {0};
    play_attacks(outlook, scheme, now);
    for (int foe = skirmish->first[THEIRS]; foe < skirmish->count; foe++)
        play_greedily(outlook, foe, NULL, reply);
    for (int i = 0; i < skirmish->first[THEIRS]; i++)
        play_greedily(outlook, i,
                      i < skirmish->movers ? scheme->options[i]->stop : &outlook->standing[i],
                      next);

    float *terms = outlook->terms;
    terms[TERM_DAMAGE] = now[THEIRS];
    terms[TERM_COUNTER] = -now[OURS];
    terms[TERM_DANGER] = -REPLY_LOSS * reply[OURS];
    terms[TERM_RIPOSTE] = REPLY_GAIN * reply[THEIRS];
    terms[TERM_FOLLOW_UP] = FOLLOW_UP_GAIN * next[THEIRS] - FOLLOW_UP_LOSS * next[OURS];
    terms[TERM_APPROACH] = terms[TERM_COVER] = 0;
    for (int i = 0; i < skirmish->movers; i++) {
        terms[TERM_APPROACH] += scheme->options[i]->stop->approach;
        terms[TERM_COVER] += scheme->options[i]->stop->cover;
    }
    float score = 0;
    for (int term = 0; term < TERMS; term++)
        score += terms[term];
    return score;
}

float outlook_judge(struct outlook *outlook, struct scheme *scheme) {
    float score = play_moves(outlook, scheme) ? play_phases(outlook, scheme) : -INFINITY;
    put_back(outlook);
    work_spend(outlook->skirmish->campaign->work, 32L * outlook->skirmish->count);
    return score;
}

void outlook_commit(struct outlook *outlook, struct scheme *scheme) {
    const struct skirmish *skirmish = outlook->skirmish;
    float losses[CAMPS] = {0};
    play_moves(outlook, scheme);
    play_attacks(outlook, scheme, losses);
    for (int i = 0; i < skirmish->count; i++) {
        const struct health *health = &outlook->healths[i];
        struct unit *unit = &skirmish->campaign->units[skirmish->members[i].index];
        float levels = outlook->on_field[i] ? health->mean / health_alive(health) : 0;
        unit->hp = min_int(unit->hp, (int)(levels + LIKELY) * hp_per_level(unit->hp));
        unit->cell = outlook->cells[i];
        // The plan must be legal if nobody dies.
        place(outlook, i, unit->cell);
    }
}
