// At each limit that /v1/limits reports, taken alone, the largest request works and the next is refused.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startServer } from '../support/server.js';

const server = await startServer();
after(async () => assert.equal(await server.stop(), 0));
const limits = await (await fetch(`${server.url}/v1/limits`)).json();

const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const field = (width, height) => Array(height).fill('.'.repeat(width));
const weapon = { type: 'sword', might: 5, hit: 80 };
const hero = { id: 0, team: 'player', x: 0, y: 0, move: 3, hp: 9, weapon };
const foe = { ...hero, id: 1, team: 'enemy', x: 1 };
const start = { x: 0, y: 0 };

// Each gives a list of [route, body], with these changes to a small request.
const bombs = (changes) => [
  ['bomb/placement', { grid: ['.G.'], ...changes }],
  ['bomb/plan', { grid: ['.G.'], ...changes }],
];
const battles = (changes) => {
  const battle = { map: field(4, 4), units: [hero, foe], ...changes };
  return [
    ['tactics/move-range', { ...battle, unit: 0 }],
    ['tactics/threat-map', { ...battle, unit: 0 }],
    ['tactics/ai-action', { ...battle, unit: 0 }],
    ['tactics/ai-action', { ...battle, unit: 0, policy: 'search' }],
    ['tactics/ai-turn', { ...battle, team: 'player' }],
    ['tactics/kill-chance', { ...battle, team: 'player', targets: [1] }],
    ['tactics/simulate', { ...battle, games: 1, max_rounds: 2 }],
  ];
};
const fights = (changes, rules) => {
  const [attacker, defender] = [hero, foe].map((unit) => ({ ...unit, ...changes }));
  return [
    ['tactics/combat', { rules, attacker, defender }],
    ['tactics/combat-chain', { rules, attackers: [attacker, attacker], defender }],
    ...battles({ rules, units: [attacker, defender] }),
  ];
};
const named = (count, value) => Object.fromEntries(list(count, (i) => [`n${i}`, value]));
const damage = (formula) => fights({}, { formulas: { damage: formula } });
const only = (route, requests, changes) =>
  requests
    .filter(([name]) => name.endsWith(route))
    .map(([name, body]) => [name, { ...body, ...changes }]);
const simulation = (changes) => only('simulate', battles(), changes);
const chain = (count, order) =>
  only('combat-chain', fights(), {
    order,
    attackers: list(count, (i) => ({ ...hero, hp: i + 1 })),
  });
const live = (changes) => [
  ['bomb/live', { grid: field(128, 128), start, fuse: 9, radius: 2, ...changes }],
];
const order = (body) => [['swap-puzzle/generate', body]];
const swap = (body) => [['swap-puzzle/count', body]];

const stats = [
  'hp',
  'move',
  'strength',
  'magic',
  'skill',
  'speed',
  'luck',
  'defense',
  'resistance',
];
const requestsOfSize = {
  time_limit_ms: (n) => [
    ...bombs({ time_limit_ms: n }),
    ...fights({}).map(([route, body]) => [route, { ...body, time_limit_ms: n }]),
  ],
  grid_side: (n) =>
    [field(n, limits.grid_side), field(2, n)].flatMap((rows) => [
      ...bombs({ grid: rows }),
      ...battles({ map: rows }),
    ]),
  radius: (n) => bombs({ radius: n }),
  fuse: (n) => only('placement', bombs(), { fuse: n, start }),
  bombs: (n) => only('plan', bombs(), { bombs: n }),
  live_bombs: (n) =>
    live({
      bombs: list(n, (i) => ({ x: (i % 32) * 4, y: (i >> 5) * 3, timer: 1 + (i % 99), radius: 2 })),
    }),
  live_rivals: (n) => live({ rivals: list(n, (id) => ({ id, x: id, y: id })) }),
  live_ticks: (n) =>
    [
      { fuse: n },
      { flame_ticks: n },
      { bombs: [{ ...start, timer: n }] },
      { flames: [{ x: 1, y: 1, ticks: n }] },
    ].flatMap(live),
  top: (n) => [
    ...only('placement', bombs(), { top: n, grid: field(40, 40) }),
    ...only('ai-action', battles(), { top: n }),
  ],
  units: (n) =>
    battles({
      map: field(64, 17),
      units: list(n, (id) => ({ ...(id ? foe : hero), id, x: id % 64, y: id >> 6, move: 1 })),
    }),
  stat: (n) => [
    ...stats.flatMap((stat) => fights({ [stat]: n })),
    ...['might', 'hit', 'crit', 'weight', 'uses'].flatMap((stat) =>
      fights({ weapon: { ...weapon, [stat]: n } }),
    ),
    ...fights({}, { double_threshold: n }),
    ...fights({}, { terrain: { plain: { cost: n } } }),
  ],
  bonus: (n) =>
    ['hit', 'avoid', 'damage', 'defense', 'crit', 'dodge'].flatMap((name) =>
      fights({ bonus: { [name]: n } }),
    ),
  multiplier: (n) => {
    const deadly = {
      strength: limits.stat,
      weapon: { ...weapon, might: limits.stat, crit: 50, effective: ['infantry'] },
    };
    return fights(deadly, { crit_multiplier: n, effective_multiplier: n });
  },
  weapon_range: (n) => fights({ weapon: { ...weapon, max_range: n } }),
  // The classic rules come with five.
  terrains: (n) =>
    fights({}, { terrain: Object.fromEntries(list(n - 5, (i) => [`t${i}`, { cost: 1 }])) }),
  unit_types: (n) => fights({}, { unit_types: named(n, 'infantry') }),
  weapon_types: (n) => fights({}, { weapon_types: named(n, {}) }),
  tags: (n) => fights({ tags: [`n${n - 1}`] }, { tags: Object.keys(named(n)) }),
  own_stats: (n) => fights({}, { stats: named(n, 1) }),
  own_stat: (n) => fights({ stats: { level: n } }, { stats: { level: 0 } }),
  weapons: (n) => fights({ weapon: undefined, weapons: list(n, () => weapon) }),
  items: (n) => fights({ items: list(n, () => ({ heal: 1 })) }),
  dice: (n) => fights({}, { dice: `${n}d6`, formulas: { damage: 'roll' } }),
  dice_faces: (n) => fights({}, { dice: `1d${n}`, formulas: { damage: 'roll' } }),
  definitions: (n) => fights({}, { define: named(n, 1) }),
  formula_length: (n) => damage('base'.padEnd(n)),
  formula_depth: (n) => damage(`${'('.repeat(n)}base${')'.repeat(n)}`),
  // How operations are counted is not fixed, so these are well under and well over.
  formula_operations: (n) => {
    const sums = list(n > limits.formula_operations ? 24 : 6, (i) => [
      `n${i}`,
      list(100, (k) => `self.hp*${100 * i + k}`).join('+'),
    ]);
    return fights(
      {},
      {
        define: Object.fromEntries(sums),
        formulas: { damage: sums.map(([name]) => name).join('+') },
      },
    );
  },
  statuses: (n) => fights({}, { statuses: named(n, { turns: 2 }) }),
  board_readings: (n) =>
    damage(list(n, (i) => `${i % 2 ? 'friends' : 'foes'}(self, ${1 + (i >> 1)})`).join('+')),
  reading_distance: (n) => damage(`friends(self, ${n})`),
  area_size: (n) =>
    battles({
      units: [{ ...hero, weapon: { ...weapon, area: { shape: 'burst', size: n } } }, foe],
    }),
  catalog_entries: (n) => battles({ catalog: { units: named(n, {}) } }),
  catalog_depth: (n) =>
    battles({
      catalog: {
        units: Object.fromEntries(list(n, (i) => [`n${i}`, i ? { like: `n${i - 1}` } : {}])),
      },
    }),
  triggers: (n) => battles({ triggers: list(n, (i) => ({ name: `n${i}`, when: { round: 2 } })) }),
  actions: (n) => {
    const units = list(128, (id) => ({ ...hero, id, x: id, team: id ? 'player' : 'enemy' }));
    const round = [...units.slice(1), units[0]].map(({ id, x, y }) => ({ unit: id, x, y }));
    return [
      ['tactics/play', { map: field(128, 1), units, actions: list(n, (i) => round[i % 128]) }],
    ];
  },
  teams: (n) =>
    battles({ teams: ['player', 'enemy', ...Object.keys(named(n - 2))].map((name) => ({ name })) }),
  objectives: (n) => battles({ objectives: list(n, () => ({ side: 'player', defeat: [1] })) }),
  chain_attackers: (n) => chain(n, 'given'),
  chain_attackers_best_order: (n) => chain(n, 'best'),
  effort: (n) => [...only('ai-turn', battles(), { effort: n }), ...simulation({ effort: n })],
  games: (n) => simulation({ games: n }),
  variants: (n) =>
    simulation({ variants: list(n, () => ({ name: 'same', patch: {} })) }).map(([, body]) => [
      'tactics/compare',
      body,
    ]),
  max_rounds: (n) =>
    simulation({ max_rounds: n, map: ['..~.'], rules: 'gba', units: [hero, { ...foe, x: 3 }] }),
  seed: (n) => simulation({ seed: n }),
  swap_board_cells: (n) => swap({ board: ['A.A'.padEnd(n, '.')], shape: ['XX'] }),
  shape_cells: (n) => swap({ board: [`A.${'A'.repeat(n - 1)}`], shape: ['X'.repeat(n)] }),
  puzzles: (n) => order({ board: ['AAAA', 'BBBB', 'CCCC', 'DDDD'], swaps: 2, puzzles: n }),
  puzzle_swaps: (n) =>
    order({ board: ['A'.padEnd(4096, '.')], shape: ['X'.padEnd(4096, '.')], swaps: n }),
  batch_requests: (n) => [
    [
      'batch',
      { requests: list(n, () => ({ route: '/v1/bomb/placement', body: { grid: ['.G'] } })) },
    ],
  ],
  text_bytes: (n) => [
    ...fights({ name: 'n'.repeat(n) }),
    ...bombs({ symbols: { wall: 'w'.repeat(n) } }),
  ],
};

async function ask(route, request) {
  const body = JSON.stringify({ time_limit_ms: limits.time_limit_ms, ...request });
  return (await fetch(`${server.url}/v1/${route}`, { method: 'POST', body })).json();
}

test('no limit is left out', () => {
  const inBodiesTest = ['body_bytes', 'reply_bytes', 'memory_bytes'];
  const known = [...Object.keys(requestsOfSize), ...inBodiesTest, 'default_time_limit_ms'];
  assert.deepEqual(known.sort(), Object.keys(limits).sort());
});

for (const [name, requests] of Object.entries(requestsOfSize)) {
  test(name, async () => {
    for (const [route, request] of requests(limits[name])) {
      const reply = await ask(route, request);
      assert.equal(reply.code, undefined, `${route}: ${reply.detail}`);
      assert.notEqual(reply.complete, false, route);
    }
    for (const [route, request] of requests(limits[name] + 1)) {
      const reply = await ask(route, request);
      assert.equal(reply.code, 'limit_exceeded', route);
      assert.ok(reply.detail.includes(limits[name]), `${route}: ${reply.detail}`);
    }
  });
}

test('a fight at every limit at once is answered or refused, and the server lives', async () => {
  const rules = {
    dice: `${limits.dice}d${limits.dice_faces}`,
    formulas: { rounds: 16, strikes: 2, damage: 'roll // 20 + self.landed', drain: 'dealt // 2' },
  };
  const giant = { hp: limits.stat, weapon: { ...weapon, crit: 10, uses: 20 } };
  for (const [route, request] of fights(giant, rules)) {
    const { code } = await ask(route, { ...request, time_limit_ms: 200 });
    assert.ok(
      [undefined, 'time_limit_exceeded', 'limit_exceeded'].includes(code),
      `${route}: ${code}`,
    );
  }
});
