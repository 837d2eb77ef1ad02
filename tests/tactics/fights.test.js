import { ask, assertMatches, forSeeds, presets } from './harness.js';
import { randomRules, randomTerrain, randomUnit } from './random.js';
import { canStrike, Fight, sum } from './slow/fight.js';

const randomFighter = (random, rules) => ({
  ...randomUnit(random, rules),
  terrain: randomTerrain(random, rules),
});
const numbered = (unit) => ({
  ...unit,
  weapons: unit.weapons.map((weapon, index) => ({ ...weapon, index })),
});

/** An attacker with a distance, and perhaps a weapon, at which it can strike. */
function randomAttacker(random, rules, defender) {
  for (;;) {
    const attacker = { ...randomFighter(random, rules), distance: random.between(1, 2) };
    const able = numbered(attacker).weapons.filter((weapon) =>
      canStrike(rules, weapon, defender, attacker.distance, true),
    );
    if (able.length > 0)
      return { ...attacker, ...random.maybe(2, { use: random.pick(able).index }) };
  }
}

function fightOf(rules, attacker, defender) {
  const unit = numbered(attacker);
  const weapon =
    unit.weapons[unit.use] ??
    unit.weapons.find((each) => canStrike(rules, each, defender, unit.distance, true));
  return new Fight(
    rules,
    { unit, terrain: unit.terrain },
    weapon,
    { unit: defender, terrain: defender.terrain },
    unit.distance,
  );
}

/** Adds up chances by a key, and lists them in its order. */
function grouped(items, key) {
  const keys = [...new Set(items.map(key))].sort((a, b) => a - b);
  return keys.map((value) => [
    value,
    sum(items, (item) => (key(item) === value ? item.chance : 0)),
  ]);
}

forSeeds('combat agrees with following every roll', 1500, async (random) => {
  const rules = randomRules(random, presets);
  const defender = randomFighter(random, rules);
  const { distance, ...attacker } = randomAttacker(random, rules, defender);
  const fight = fightOf(rules, { ...attacker, distance }, numbered(defender));
  const ends = fight.ends();
  assertMatches(await ask('combat', { rules, attacker, defender, distance }), {
    attacker: fight.forecast(0),
    defender: fight.forecast(1),
    outcomes: grouped(ends, ({ hp }) => 1000 * hp[0] + hp[1]).map(([hp, probability]) => ({
      attacker_hp: Math.floor(hp / 1000),
      defender_hp: hp % 1000,
      probability,
    })),
    kill_probability: sum(ends, ({ hp, chance }) => (hp[1] === 0) * chance),
    death_probability: sum(ends, ({ hp, chance }) => (hp[0] === 0) * chance),
  });
  return rules.formulas && ends.length > 3;
});

const orders = (list) =>
  list.length === 0
    ? [[]]
    : list.flatMap((first) =>
        orders(list.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );

function playChain(rules, attackers, defender, order) {
  let states = [{ unit: numbered(defender), chance: 1 }];
  const deaths = attackers.map(() => 0);
  let gain = 0;
  for (const index of order) {
    const next = new Map();
    const add = (unit, chance) => {
      const key = [unit.hp, ...unit.weapons.map(({ uses }) => uses)].join();
      next.set(key, { unit, chance: chance + (next.get(key)?.chance ?? 0) });
    };
    for (const { unit, chance } of states) {
      const fight = unit.hp > 0 && fightOf(rules, attackers[index], unit);
      if (!fight) add(unit, chance);
      for (const end of fight ? fight.ends() : []) {
        add(fight.defenderAfter(unit, end), chance * end.chance);
        deaths[index] += chance * end.chance * (end.hp[0] === 0);
        gain += chance * end.chance * (end.hp[0] - attackers[index].hp);
      }
    }
    states = [...next.values()];
  }
  const kill = sum(states, ({ unit, chance }) => (unit.hp === 0) * chance);
  return { order, states, deaths, merits: [kill, -sum(deaths, (death) => death), gain] };
}

forSeeds('combat-chain agrees with playing every order', 120, async (random) => {
  const rules = randomRules(random, presets);
  const defender = randomFighter(random, rules);
  const attackers = random.times(random.between(1, 4), () =>
    randomAttacker(random, rules, defender),
  );
  const order = random.pick(['given', 'best', 'best']);
  const all = orders([...attackers.keys()]).slice(0, order === 'given' ? 1 : Infinity);
  let plays = all.map((each) => playChain(rules, attackers, defender, each));
  for (const merit of [0, 1, 2]) {
    const most = Math.max(...plays.map(({ merits }) => merits[merit]));
    plays = plays.filter(({ merits }) => merits[merit] >= most - 1e-9);
  }
  const [best] = plays;
  assertMatches(await ask('combat-chain', { rules, attackers, defender, order }), {
    order: best.order,
    kill_probability: best.merits[0],
    defender_hp: grouped(best.states, ({ unit }) => unit.hp).map(([hp, probability]) => ({
      hp,
      probability,
    })),
    attackers: best.deaths.map((death_probability) => ({ death_probability })),
  });
  return best.order[0] !== 0;
});
