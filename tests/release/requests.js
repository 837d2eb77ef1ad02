// Seeded small requests on every route of release 1.0, using every field that it had.
let state = 1;
const below = (n) => (state = (state * 48271) % 2147483647) % n;
const between = (low, high) => low + below(high - low + 1);
const pick = (list) => list[below(list.length)];
const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const oneIn = (n, fields) => (below(n) === 0 ? fields : {});
const rows = (width, height, cells) =>
  times(height, () => times(width, () => pick(cells)).join(''));

const types = ['infantry', 'cavalry', 'flying', 'armored'];
const weapons = ['sword', 'lance', 'axe', 'bow', 'magic', 'anima', 'light', 'dark'];

const rules = () =>
  pick([
    'classic',
    'gba',
    {
      base: pick(['classic', 'gba']),
      zone_of_control: true,
      ...oneIn(2, { attack_speed: 'speed', double_threshold: 2, crit_multiplier: 2 }),
      ...oneIn(2, { hit_roll: 'double', pass_through: 'friends', avoid: { luck: 1.25 } }),
      ...oneIn(2, { triangle: { hit: 10 }, fliers_get_cover: false, effective_multiplier: 2 }),
      ...oneIn(2, { terrain: { forest: { cost: { default: 3, armored: false }, avoid: -10 } } }),
    },
  ]);

// With `sure`, every strike lands and none is critical, so that the dice do not matter.
const fighter = (sure) => ({
  hp: between(4, 18),
  ...oneIn(3, { max_hp: 24 }),
  ...oneIn(2, { type: pick(types) }),
  ...oneIn(2, { strength: below(7), magic: below(7), defense: below(4), resistance: below(4) }),
  speed: below(10),
  ...oneIn(3, { skill: sure ? 0 : below(12), luck: below(6), constitution: below(8) }),
  ...oneIn(6, { bonus: { hit: 5, avoid: 10, damage: 1, defense: 1, dodge: 3 } }),
  weapon: {
    type: pick(weapons),
    might: between(2, 9),
    hit: sure ? 300 : between(50, 110),
    ...oneIn(3, { weight: below(9), crit: sure ? 0 : below(30) }),
    ...oneIn(4, { uses: between(1, 3) }),
    ...oneIn(3, { [pick(['brave', 'reaver', 'drain'])]: true }),
    ...oneIn(8, { effective: [pick(types)], max_range: 3 }),
  },
});

const duelist = () => ({ ...fighter(), ...oneIn(3, { terrain: pick(['forest', { avoid: 15 }]) }) });

function battle(sure) {
  const cells = times(20, (i) => ({ x: i % 5, y: Math.floor(i / 5) }));
  const units = times(between(2, 4), (id) => ({
    id,
    team: ['player', 'enemy', 'enemy', pick(['ally', 'player', 'enemy'])][id],
    ...cells.splice(below(cells.length), 1)[0],
    move: between(1, 3),
    ...fighter(sure),
  }));
  return { rules: rules(), map: rows(5, 4, '......FFM~#'), units };
}

const bombBoard = () => ({
  grid: ['.' + rows(5, 1, '..G')[0], ...rows(6, 4, '.....GGB#')],
  ...oneIn(2, { start: { x: 0, y: 0 } }),
  ...oneIn(2, { radius: below(4) }),
});

const makers = {
  'bomb/placement': () => ({
    ...bombBoard(),
    top: between(1, 3),
    ...oneIn(3, { heatmap: true }),
    ...oneIn(3, { start: { x: 0, y: 0 }, fuse: below(4) }),
  }),
  'bomb/plan': () => ({
    ...bombBoard(),
    ...oneIn(2, { bombs: 2 }),
    ...oneIn(3, { goal: 'blocks' }),
  }),
  'tactics/move-range': () => ({ ...battle(), unit: 0 }),
  'tactics/combat': () => ({ rules: rules(), attacker: duelist(), defender: duelist() }),
  'tactics/combat-chain': () => ({
    rules: rules(),
    defender: duelist(),
    attackers: times(between(2, 4), duelist),
    order: pick(['given', 'best']),
  }),
  'tactics/threat-map': () => ({ ...battle(), unit: 0 }),
  'tactics/ai-action': () => ({ ...battle(), unit: 1, top: 3 }),
  'tactics/ai-turn': () => ({ ...battle(), team: 'enemy', policy: 'classic' }),
  'tactics/simulate': () => ({ ...battle(true), games: 2, max_rounds: 3, log: below(2) === 0 }),
  'swap-puzzle/count': () => ({
    board: rows(4, between(3, 4), 'AAAABBBC.#'),
    ...oneIn(2, { shape: pick([['XXX'], ['X.', 'XX']]), rotations: below(2) === 0 }),
    ...oneIn(3, { count_all: true }),
    ...oneIn(5, { letters: ['B', '.'] }),
  }),
};

const combat = makers['tactics/combat'];

const drawn = () => [
  ['bomb/placement', { grid: ' G , . , # \r\n B , . , G \r\n' }],
  ['bomb/placement', { grid: [[0, 12, 0]], symbols: { floor: 0, enemy: [12, 'E'] } }],
  ['bomb/placement', { grid: ['G G'], symbols: { floor: ' ' } }],
  ['bomb/placement', { grid: ['G.', '.?'] }],
  ['bomb/placement', { grid: ['G.'], raduis: 2 }],
  ['bomb/placement', { grid: ['G.'], top: 1001 }],
  ['swap-puzzle/count', { board: [';A;', ';;A', '"|"'] }],
  [
    'tactics/move-range',
    {
      ...battle(),
      map: rows(5, 4, '0017'),
      legend: { 0: 'plain', 1: 'river', 7: 'forest' },
      unit: 0,
    },
  ],
  ['tactics/move-range', { ...battle(), rules: 'gba', map: rows(5, 4, '.O^Tf'), unit: '0' }],
  ['tactics/move-range', { ...battle(), unit: 'nobody' }],
  ['tactics/combat', { ...combat(), distance: 9 }],
  ['tactics/combat', { attacker: { hp: 5 }, defender: { hp: 5 } }],
  ['tactics/ai-turn', { ...battle(), team: 'ENEMY', acted: [1], effort: 2 }],
  ['tactics/ai-action', { ...battle(), unit: 0, policy: 'search' }],
  [
    'tactics/simulate',
    {
      ...battle(),
      games: 1,
      seed: 7,
      first_game: 3,
      policies: { player: 'search' },
      effort: { player: 1 },
    },
  ],
  [
    'batch',
    {
      requests: [
        { route: '/v1/tactics/combat', body: combat() },
        { route: '/v1/bomb/placement', body: bombBoard() },
        { route: '/v1/none', body: {} },
      ],
    },
  ],
  ['rules/classic'],
  ['rules/gba'],
  ['limits'],
];

/** Pairs of a route and a body, which a GET lacks. */
export const requests = [
  ...Object.entries(makers).flatMap(([route, make]) => times(28, () => [route, make()])),
  ...drawn(),
];
