#include "core/tactics/fight/cache.h"

#include <string.h>

enum { SLOTS_PER_PAIR = 32, MOST_SLOTS = 1 << 15, STORE_PER_SLOT = 128 };
enum { HITS_PER_CHECK = 31 }; // test builds work out one cached fight in so many afresh

struct known_fight {
    uint64_t key;
    struct fight_summary summary;
    bool has_summary;
    uint32_t results; // the offset of their end in the store, or 0 if not stored
};

struct fight_cache *fight_cache_create(struct work *work, int pairs) {
    size_t slots = 64;
    while (slots < MOST_SLOTS && slots < SLOTS_PER_PAIR * (size_t)pairs)
        slots *= 2;
    struct fight_cache *cache = NEW_ARRAY(work, struct fight_cache, 1);
    *cache = (struct fight_cache){work, NEW_ZEROED(work, struct known_fight, slots), slots - 1,
                                  NEW_ARRAY(work, char, (slots * STORE_PER_SLOT)),
                                  .room = slots * STORE_PER_SLOT};
    return cache;
}

static struct known_fight *slot_for(struct fight_cache *cache, uint64_t key) {
    struct known_fight *slot = &cache->slots[key & cache->mask];
    if (slot->key != key)
        *slot = (struct known_fight){.key = key};
    work_spend(cache->work, 8);
    return slot;
}

static struct fight_summary fresh_summary(struct work *work, const struct engagement *engagement) {
    struct arena_mark mark = work_mark(work);
    struct fight fight;
    fight_prepare(&fight, work, engagement);
    struct endings endings = fight_endings(&fight, 0);
    double deaths[ROLES] = {0};
    double losses[ROLES] = {0};
    bool hurts = false;
    for (const struct ending *end = endings.items; end < endings.items + endings.count; end++) {
        hurts |= end->hp[DEFENDER] < fight.start.hp[DEFENDER];
        for (int role = 0; role < ROLES; role++) {
            deaths[role] += end->hp[role] == 0 ? end->probability : 0;
            losses[role] += (fight.start.hp[role] - end->hp[role]) * end->probability;
        }
    }
    work_release(work, mark);
    return (struct fight_summary){deaths[DEFENDER],
                                  deaths[ATTACKER],
                                  (float)losses[DEFENDER],
                                  (float)losses[ATTACKER],
                                  hurts,
                                  fight.sides[ATTACKER].inflicts || fight.sides[DEFENDER].inflicts};
}

static bool same_summary(struct fight_summary a, struct fight_summary b) {
    return a.kill == b.kill && a.death == b.death && a.dealt == b.dealt && a.taken == b.taken &&
           a.hurts == b.hurts && a.inflicts == b.inflicts;
}

struct fight_summary summarize(struct fight_cache *cache, const struct engagement *engagement,
                               uint64_t pair) {
    struct known_fight *slot = slot_for(cache, fight_key_of(engagement, pair));
    if (slot->has_summary) {
        ASSERT(++cache->hits % HITS_PER_CHECK ||
               same_summary(slot->summary, fresh_summary(cache->work, engagement)));
        return slot->summary;
    }
    slot->summary = fresh_summary(cache->work, engagement);
    slot->has_summary = true;
    return slot->summary;
}

static struct fight_results *fresh_results(struct work *work, const struct engagement *engagement) {
    struct fight fight;
    fight_prepare(&fight, work, engagement);
    struct fight_results *results = NEW_ARRAY(work, struct fight_results, 1);
    results->held = fight.sides[DEFENDER].weapon;
    results->endings = fight_endings(&fight, EVERY_DETAIL);
    for (enum role role = ATTACKER; role < ROLES; role++) {
        results->inflicts[role] = fight.sides[role].inflicts;
        memcpy(results->chances[role], fight.sides[role].chances, MOST_STATUSES);
    }
    return results;
}

static bool same_results(const struct fight_results *a, const struct fight_results *b) {
    bool same = a->held == b->held && a->endings.count == b->endings.count &&
                memcmp(a->inflicts, b->inflicts, sizeof a->inflicts) == 0 &&
                memcmp(a->chances, b->chances, sizeof a->chances) == 0;
    for (int i = 0; same && i < a->endings.count; i++) {
        const struct ending *first = &a->endings.items[i];
        const struct ending *second = &b->endings.items[i];
        same = first->probability == second->probability &&
               memcmp(first->hp, second->hp, sizeof first->hp) == 0 &&
               memcmp(first->spent, second->spent, sizeof first->spent) == 0;
    }
    return same;
}

static void store_results(struct fight_cache *cache, struct known_fight *slot,
                          const struct fight_results *results) {
    size_t endings = (size_t)results->endings.count * sizeof(struct ending);
    if (endings + sizeof *results > cache->room / 4)
        return;
    if (cache->stored + endings + sizeof *results > cache->room) {
        for (uint64_t i = 0; i <= cache->mask; i++)
            cache->slots[i].results = 0;
        cache->stored = 0;
    }
    struct fight_results copy = *results;
    copy.endings.items = memcpy(cache->store + cache->stored, results->endings.items, endings);
    memcpy(cache->store + cache->stored + endings, &copy, sizeof copy);
    cache->stored += endings + sizeof copy;
    slot->results = (uint32_t)cache->stored;
}

const struct fight_results *fight_results(struct fight_cache *cache,
                                          const struct engagement *engagement) {
    struct known_fight *slot = slot_for(cache, fight_key(engagement));
    if (slot->results) {
        const struct fight_results *known = (void *)(cache->store + slot->results - sizeof *known);
        ASSERT(++cache->hits % HITS_PER_CHECK ||
               same_results(known, fresh_results(cache->work, engagement)));
        return known;
    }
    const struct fight_results *results = fresh_results(cache->work, engagement);
    store_results(cache, slot, results);
    return results;
}

double chance_to_inflict(const struct fight_results *results, enum role role, int status) {
    double landed = 0;
    for (int i = 0; i < results->endings.count; i++)
        landed +=
            results->endings.items[i].landed[role] ? results->endings.items[i].probability : 0;
    return landed * results->chances[role][status] / 100;
}
