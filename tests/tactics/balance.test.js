// `compare` and `tune` against the long way round: edit the level here, and ask `simulate`.
import assert from 'node:assert/strict';
import { ask, assertMatches, forSeeds } from './harness.js';

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function randomLevel(random, seed) {
  const units = random.times(random.between(4, 7), (i) => ({
    id: i % 3 ? `u${i}` : i,
    team: i % 2 ? 'enemy' : 'player',
    x: (i % 2) * 4,
    y: i >> 1,
    move: 3,
    hp: random.between(6, 12),
    max_hp: random.between(12, 14),
    ...random.maybe(2, { strength: random.below(4) }),
    ...random.maybe(2, { stats: { rage: random.below(3) } }),
    tags: i === 1 || random.oneIn(3) ? ['elite'] : [],
    weapon: { type: 'sword', might: random.between(2, 5), hit: random.between(50, 90) },
  }));
  const rules = {
    tags: ['elite'],
    stats: { rage: 1 },
    define: { edge: 0 },
    formulas: { damage: 'base + self.rage + edge * self.hp / 8' },
  };
  const map = ['.....', '..F..', '.....', '.....'];
  return { rules, map, units, seed, games: 30, policies: { player: 'greedy' } };
}

const randomPick = (random, { units }) =>
  random.pick([{ team: 'enemy' }, { tag: 'elite' }, { ids: [units[2].id, units[1].id] }]);

const randomAdd = (random) =>
  Object.fromEntries(
    random.times(2, () => [
      random.pick(['hp', 'max_hp', 'strength', 'defense', 'move', 'rage']),
      random.pick([-20, -2, -1, 1, 2, 3]),
    ]),
  );

const picked = (units, { ids, team, tag }) =>
  units.filter((unit) => ids?.includes(unit.id) || unit.team === team || unit.tags.includes(tag));

function addTo(unit, { hp = 0, max_hp: most = 0, rage = 0, ...others }, times) {
  unit.max_hp = clamp(unit.max_hp + most * times, 1, 999);
  unit.hp = clamp(unit.hp + (hp + most) * times, 1, unit.max_hp);
  unit.stats = { rage: (unit.stats?.rage ?? 1) + rage * times };
  for (const [stat, amount] of Object.entries(others))
    unit[stat] = clamp((unit[stat] ?? 0) + amount * times, 0, 999);
}

function patched(target, patch) {
  if (typeof patch !== 'object' || Array.isArray(patch)) return patch;
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = patched(result[key], value);
  }
  return result;
}

function variantOf(level, { patch = {}, units: changes = [] }) {
  const variant = structuredClone(patched(level, patch));
  for (const change of changes) {
    const units = picked(variant.units, change);
    if (change.remove) variant.units = variant.units.filter((unit) => !units.includes(unit));
    else units.forEach((unit) => addTo(unit, change.add, 1));
  }
  return variant;
}

forSeeds('compare reports what simulate does of each variant', 25, async (random, seed) => {
  const level = { ...randomLevel(random, seed), each_game: true };
  level.objectives = [{ side: 'enemy', defeat: [0] }];
  const change = () => ({ ...randomPick(random, level), add: randomAdd(random) });
  const patch = () =>
    random.pick([
      { rules: { define: { edge: 3 } } },
      { rules: { formulas: null }, policies: { enemy: 'classic' } },
      { units: level.units.slice(0, -1), max_rounds: 3 },
    ]);
  const variants = [
    { name: 'patch', patch: patch() },
    { name: 'changes', units: [change(), change()] },
    { name: 'all', patch: patch(), units: [change(), { ids: ['u1'], remove: true }] },
  ];
  const side = random.pick(['player', 'enemy']);
  const reply = await ask('compare', { ...level, side, variants, without_each: 'player' });

  const absences = picked(level.units, { team: 'player' })
    .filter(({ id }) => id !== 0)
    .map(({ id }) => ({ name: String(id), units: [{ ids: [id], remove: true }] }));
  const base = await ask('simulate', level);
  assert.deepEqual(reply.base, base);
  assert.equal(reply.variants.length, variants.length + absences.length);
  for (const [i, variant] of [...variants, ...absences].entries()) {
    const report = await ask('simulate', variantOf(level, variant));
    const changed = report.results.filter(
      ({ winner }, game) => (winner === side) !== (base.results[game].winner === side),
    ).length;
    const rate = (report.wins[side] - base.wins[side]) / level.games;
    const wanted = { name: variant.name, report, changed, difference: { rate } };
    assertMatches(reply.variants[i], wanted, variant.name);
  }
  return reply.variants.some(({ changed }) => changed > 0);
});

function levelAt(level, knob, setting) {
  if (knob.define) return patched(level, { rules: { define: { edge: setting } } });
  const turned = structuredClone(level);
  const units = picked(turned.units, knob);
  const whole = Math.floor(setting);
  const more = Math.round((setting - whole) * units.length);
  units.forEach((unit, i) => addTo(unit, knob.add, whole + Number(i < more)));
  return turned;
}

forSeeds('tune reports what simulate does of each setting', 15, async (random, seed) => {
  const level = randomLevel(random, seed);
  const knob = random.oneIn(3)
    ? { define: 'Edge', from: -3, to: 4.2, step: 1.5 }
    : { ...randomPick(random, level), add: randomAdd(random), from: -1.5, to: 2 };
  const rateOf = async (request) => (await ask('simulate', request)).win_rates.player;
  const reply = await ask('tune', { ...level, knob, ...random.maybe(2, { target: 0.5 }) });
  for (const { setting, games, ...rate } of reply.curve) {
    assert.ok(setting >= knob.from && setting <= knob.to && games <= level.games);
    assertMatches(rate, await rateOf({ ...levelAt(level, knob, setting), games }), `at ${setting}`);
  }
  if (!reply.win_rate) return false;

  const { games, ...rate } = reply.win_rate;
  const unseen = { games, first_game: level.games };
  assertMatches(rate, await rateOf({ ...levelAt(level, knob, reply.setting), ...unseen }));
  assertMatches(rate, await rateOf({ ...patched(level, reply.patch), ...unseen }));
  assert.equal(reply.found, Math.abs(rate.rate - 0.5) <= 0.03);
  return true;
});
