// Seeded random requests that use every feature of the rules.
import { chart, randomFormula } from './slow/formulas.js';

export class Random {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  below(bound) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(this.state ^ (this.state >>> 15), 0x85ebca6b) >>> 0;
    return Math.floor((mixed / 2 ** 32) * bound);
  }

  between = (low, high) => low + this.below(high - low + 1);
  oneIn = (chances) => this.below(chances) === 0;
  pick = (list) => list[this.below(list.length)];
  times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  maybe = (chances, fields) => (this.oneIn(chances) ? fields : {});
}

const grids = [
  'square',
  'square_diagonal',
  'hex_odd_rows',
  'hex_even_rows',
  'hex_odd_columns',
  'hex_even_columns',
];
const builtInTypes = ['infantry', 'cavalry', 'flying', 'armored'];
const weaponTypes = ['sword', 'lance', 'axe', 'bow', 'magic', 'anima', 'light', 'dark'];

function addFormulas(random, rules) {
  const define = { chart };
  const dice = random.oneIn(3);
  const names = [
    'rounds',
    'strikes',
    'priority',
    'hit',
    'crit',
    'damage',
    'crit_damage',
    'drain',
    'regain',
  ];
  const chosen = names.filter((name) => random.oneIn(4) || (dice && name === 'damage'));
  const formulas = Object.fromEntries(
    chosen.map((name) => [name, randomFormula(random, name, define, dice && name === 'damage')]),
  );
  return { ...rules, define, formulas, ...(dice && { dice: random.pick(['1d3', '2d2']) }) };
}

/** A whole rule document: a preset's as it is, or with much changed. */
export function randomRules(random, presets) {
  const preset = random.pick(presets);
  if (random.oneIn(4)) return preset;
  const rules = {
    ...preset,
    grid: random.pick(grids),
    cut_corners: random.oneIn(2),
    zone_of_control: random.oneIn(2),
    pass_through: random.pick(['none', 'friends']),
    attack_speed: random.pick(['weight', 'constitution', 'speed']),
    hit_roll: random.pick(['single', 'double']),
    crit_roll: random.pick(['separate', 'shared']),
    counter_weapon: random.pick(['equipped', 'first_able']),
    fliers_get_cover: random.oneIn(2),
    terrain_defense_against_magic: random.oneIn(2),
    accuracy: { skill: random.below(200) / 100, luck: 0.5, attack_speed: random.below(100) / 100 },
    triangle: { damage: random.below(3), hit: random.below(20) },
    double_threshold: random.between(2, 6),
    crit_multiplier: random.between(1, 3),
    effective_multiplier: random.between(1, 3),
    unit_types: { pirate: 'infantry', wyvern: 'flying' },
    weapon_types: {
      gun: { beats: ['bow', 'sword'], magical: random.oneIn(2) },
      sword: { beats: ['axe', 'gun'] },
    },
    tags: ['dragon', 'slow'],
    stats: { level: 2 },
    terrain: {
      ...preset.terrain,
      wall: { cost: false, blocks_sight: random.oneIn(2) },
      smoke: {
        cost: { default: 2, pirate: 1, flying: 1 },
        avoid: { default: 10, wyvern: 25 },
        blocks_sight: random.oneIn(2),
        heal: random.pick([0, 20, -30]),
      },
    },
  };
  return random.oneIn(4) ? rules : addFormulas(random, rules);
}

function randomWeapon(random, rules) {
  const min_range = random.oneIn(4) ? 2 : 1;
  const kinds = rules.tags ? [...builtInTypes, 'pirate', 'dragon'] : builtInTypes;
  return {
    type: random.pick(rules.tags ? [...weaponTypes, 'gun', 'gun'] : weaponTypes),
    might: random.between(1, 9),
    hit: random.between(55, 115),
    crit: random.oneIn(3) ? random.between(-5, 40) : 0,
    weight: random.below(10),
    min_range,
    max_range: min_range + random.pick([0, 0, 0, 1, 2]),
    ...random.maybe(4, { uses: random.below(4) }),
    ...random.maybe(3, { [random.pick(['brave', 'reaver', 'drain', 'arcs', 'stationary'])]: true }),
    ...random.maybe(4, { [random.pick(['effective', 'cannot_target'])]: [random.pick(kinds)] }),
    ...(rules.tags && random.maybe(3, { tags: ['slow'], stats: { level: -1 } })),
    ...(rules.dice && random.maybe(4, { dice: '1d2' })),
  };
}

export function randomUnit(random, rules) {
  const max_hp = random.between(4, 22);
  const stats = ['strength', 'magic', 'skill', 'speed', 'luck', 'constitution'].map((name) => [
    name,
    random.below(9),
  ]);
  return {
    type: random.pick(rules.tags ? [...builtInTypes, 'pirate', 'wyvern'] : builtInTypes),
    move: random.between(1, 4),
    max_hp,
    hp: random.oneIn(2) ? max_hp : random.between(1, max_hp),
    ...Object.fromEntries(stats),
    defense: random.below(5),
    resistance: random.below(5),
    weapons: random.times(random.pick([1, 1, 1, 1, 2, 2, 3, 0]), () => randomWeapon(random, rules)),
    tags: rules.tags && random.oneIn(3) ? ['dragon'] : [],
    ...(rules.stats && random.maybe(2, { stats: { level: random.below(6) } })),
    ...random.maybe(6, { bonus: { hit: -5, avoid: 10, damage: 1, defense: 1, crit: 5, dodge: 3 } }),
    ...random.maybe(6, { [random.pick(['ignores_zones', 'exerts_zone'])]: random.oneIn(2) }),
  };
}

export const randomTerrain = (random, rules) =>
  random.oneIn(3) ? random.pick(Object.keys(rules.terrain)) : 'plain';

/** Units 0 and 1 are alive, on the board, and of the teams player and enemy. */
export function randomBattle(random, presets, width, height, count) {
  const rules = randomRules(random, presets);
  const cells = random.times(width * height, (i) => ({ x: i % width, y: Math.floor(i / width) }));
  const units = random.times(count, (id) => ({
    id,
    team: ['player', 'enemy'][id] ?? random.pick(['player', 'enemy', 'enemy', 'ally']),
    ...cells.splice(random.below(cells.length), 1)[0],
    ...randomUnit(random, rules),
    ...random.maybe(4, {
      behavior: random.pick(['guard', 'hold', 'idle']),
      ...random.maybe(2, { wakes: random.between(1, 4) }),
    }),
    ...random.maybe(4, {
      items: [
        {
          heal: random.between(1, 9),
          min_range: random.below(2),
          max_range: random.between(1, 2),
          ...random.maybe(2, { uses: 1 }),
        },
      ],
    }),
    ...(id > 1 && random.maybe(8, random.pick([{ hp: 0 }, { arrives: random.between(1, 4) }]))),
  }));
  const teams = [
    { name: 'enemy' },
    { name: 'ally', side: random.pick(['player', 'rebels']) },
    { name: 'player' },
  ];
  const map = random.times(height, () => random.times(width, () => randomTerrain(random, rules)));
  return { rules, map, units, ...random.maybe(3, { teams, round: random.between(1, 2) }) };
}
