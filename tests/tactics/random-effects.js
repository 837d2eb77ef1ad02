// Seeded random levels with statuses, formulas that read the board, areas, initiative and triggers.
import { randomBattle } from './random.js';
import { effectFormula } from './slow/formulas.js';

const statusNames = ['hexed', 'asleep', 'poisoned', 'spent'];

function addRules(random, rules, { board, initiative }) {
  const formula = (name, times, readsBoard) => effectFormula(random, name, times, readsBoard);
  const upkeep = (times) => formula('regain', times, random.oneIn(4));
  return {
    unit_types: {},
    ...rules,
    stats: { level: 2 },
    turn_order: initiative ? 'initiative' : 'teams',
    statuses: {
      hexed: { ...random.maybe(2, { turns: 2 }), adds: { defense: -3, move: random.between(-1, 1), level: 1 }, bonus: { avoid: -10 },
        ...random.maybe(2, { chance: formula('hit', -20, board) }) },
      asleep: { turns: random.between(1, 2), stops: ['moving', 'acting', 'countering'].filter(() => !random.oneIn(3)), chance: 60,
        ...random.maybe(2, { recover: random.pick([50, upkeep(25)]) }) },
      poisoned: { regain: -3, turns: 3 },
      spent: random.pick([{ turns: 2 }, { recover: 33 }]),
    },
    formulas: {
      ...rules.formulas,
      ...(board || random.oneIn(4) ? { [rules.dice ? 'hit' : 'damage']: formula('hit', rules.dice ? -9 : 1, board) } : {}),
      ...random.maybe(4, { move: upkeep(0.5) }),
      ...random.maybe(6, { regain: upkeep(1) }),
    },
  };
}

function addToUnit(random, unit, { areas }) {
  const weapon = (each) => ({
    ...each,
    crit: 0,
    ...random.maybe(2, { inflicts: [random.pick(statusNames.slice(0, 3))] }),
    ...random.maybe(6, { cooldown: 'spent' }),
    ...random.maybe(8, { [random.pick(['effective', 'cannot_target'])]: ['hexed'] }),
    ...(areas && random.maybe(2, { area: { shape: random.pick(['burst', 'line', 'cone']), size: random.between(1, 2), friends: random.oneIn(2) } })),
  });
  const item = { min_range: 0, max_range: 1, ...random.pick([{ cures: ['hexed', 'asleep'] }, { grants: ['hexed'], cooldown: 'spent' }]) };
  return {
    ...unit,
    weapons: unit.weapons.slice(0, 2).map(weapon),
    ...(unit.weapons.length > 1 && random.maybe(2, { equipped: 1 })),
    ...random.maybe(5, { items: [item] }),
    ...random.maybe(3, { statuses: [{ name: random.pick(statusNames), ...random.maybe(2, { turns: 1 }) }] }),
    ...(unit.behavior && random.maybe(2, { alert: random.between(1, 3) })),
  };
}

function randomTriggers(random, { map, units }) {
  const cell = () => ({ x: random.below(map[0].length), y: random.below(map.length) });
  const id = () => random.below(units.length);
  const when = () => random.pick([
    { round: random.between(2, 3) }, { dead: [id()] }, { hurt: [id(), id()], round: 2 }, { meets: [0, 1 + random.below(units.length - 1)] },
    { enters: random.times(4, cell), ...random.pick([{}, { side: 'player' }, { by: [0] }]) },
  ]);
  const change = () => ({ units: [1 + random.below(units.length - 1)],
    ...random.pick([{ team: random.pick(['player', 'enemy']) }, { behavior: random.pick(['free', 'idle']) }, { goal: cell() }]) });
  return random.times(random.between(1, 4), (i) => ({
    name: `t${i}`,
    when: when(),
    ...random.maybe(3, { terrain: [{ ...cell(), to: random.pick(['plain', 'wall', 'forest']) }] }),
    ...random.maybe(5, { leave: [1 + random.below(units.length - 1)] }),
    ...random.maybe(2, { arrive: [id(), units.length - 1] }),
    ...random.maybe(2, { change: [change()] }),
    ...random.maybe(5, { cancel: ['t0'] }),
    ...random.maybe(3, { wanted_by: 'player' }),
  }));
}

/** `features` says whether fights read the `board`, and whether there are `areas`, `initiative` and `triggers`. */
export function randomEffects(random, presets, [width, height, count], features) {
  const request = randomBattle(random, presets, width, height, count);
  request.rules = addRules(random, request.rules, features);
  request.units = request.units.map((unit) => addToUnit(random, unit, features));
  if (!features.triggers) return request;
  if (count > 2 && random.oneIn(2)) request.units.at(-1).reserve = true;
  return { ...request, triggers: randomTriggers(random, request) };
}

export const anyFeatures = (random) =>
  Object.fromEntries(['board', 'areas', 'initiative', 'triggers'].map((name) => [name, random.oneIn(name === 'triggers' ? 2 : 3)]));
