// Random formulas, each made together with the function that it stands for, so that nothing here
// parses one. They are written with as few brackets as Python's precedence allows.
const meanings = new Map();

/** It is always 0, but makes the rules ones whose fights read the board. */
export const readsTheBoard = '0 * flanks(self)';
meanings.set(readsTheBoard, () => 0);

/** The value of a formula that was made here. */
export const evaluate = (formula, scope) =>
  typeof formula === 'number' ? formula : Number(meanings.get(formula)(scope));

const floor = (x) => Math.floor(x + 1e-9);
const isTrue = (x) => Math.abs(x) > 1e-9;
const [OR, AND, NOT, COMPARE, SUM, PRODUCT, MINUS, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7];

const operators = [
  ['+', SUM, (a, b) => a + b],
  ['-', SUM, (a, b) => a - b],
  ['*', PRODUCT, (a, b) => a * b],
  ['/', PRODUCT, (a, b) => (isTrue(b) ? a / b : 0)],
  ['//', PRODUCT, (a, b) => (isTrue(b) ? floor(a / b) : 0)],
  ['%', PRODUCT, (a, b) => (isTrue(b) ? a - b * floor(a / b) : 0)],
  ['==', COMPARE, (a, b) => !isTrue(a - b)],
  ['!=', COMPARE, (a, b) => isTrue(a - b)],
  ['<', COMPARE, (a, b) => a < b && isTrue(a - b)],
  ['<=', COMPARE, (a, b) => a < b || !isTrue(a - b)],
  ['>', COMPARE, (a, b) => a > b && isTrue(a - b)],
  ['>=', COMPARE, (a, b) => a > b || !isTrue(a - b)],
  ['and', AND, (a, b) => isTrue(a) && isTrue(b)],
  ['or', OR, (a, b) => isTrue(a) || isTrue(b)],
];

const functions = [
  ['if', 3, (test, then, otherwise) => (isTrue(test) ? then : otherwise)],
  ['min', 2, Math.min],
  ['max', 3, Math.max],
  ['abs', 1, Math.abs],
  ['floor', 1, floor],
  ['ceil', 1, (x) => -floor(-x)],
  ['round', 1, (x) => floor(x + 0.5)],
];

export const chart = {
  pirate: { gun: 3, sword: -2 },
  cavalry: { default: 2 },
  default: { axe: 5 },
};

const atom = (text, run) => ({ text, level: ATOM, run });
const number = (value) => atom(String(value), () => value);
const bracketed = (part, level) => (part.level < level ? `(${part.text})` : part.text);

function readings(who) {
  const field = (name, read) => atom(`${who}.${name}`, (scope) => read(scope[who], scope.rules));
  return [
    ...['hp', 'hp', 'max_hp', 'move', 'strength', 'luck', 'attack_speed'].map((name) =>
      field(name, (side) => side[name]),
    ),
    ...['defense', 'avoid', 'resistance'].map((name) =>
      field(`terrain_${name}`, (side) => side.cover[name]),
    ),
    ...['might', 'weight', 'max_range'].map((name) =>
      field(`weapon.${name}`, (side) => side.weapon[name]),
    ),
    field('level', (side, rules) => side.stats?.level ?? rules.stats.level),
    field('weapon.level', ({ weapon }, rules) =>
      weapon.bare ? 0 : (weapon.stats?.level ?? rules.stats.level),
    ),
    atom(`has(${who}, 'dragon')`, (scope) => scope[who].tags.includes('dragon')),
    atom(`has(${who}.weapon, 'slow')`, (scope) => scope[who].weapon.tags?.includes('slow') ?? 0),
    { ...field(`terrain == 'forest'`, (side) => side.terrain === 'forest'), level: COMPARE },
    { ...field(`weapon.type != 'none'`, (side) => !side.weapon.bare), level: COMPARE },
    atom(`chart[${who}.type][self.weapon.type]`, (scope) => {
      const { type } = scope[who];
 const row = chart[type] ?? chart[scope.rules.unit_types[type]] ?? chart.default;
      return row[scope.self.weapon.type] ?? row.default ?? 0;
    }),
  ];
}

function leaves(name) {
  const words =
    { regain: [], drain: ['roll', 'dealt'], damage: ['roll'], crit_damage: ['roll'] }[name] ?? [];
  const own = [...[0, 1, 2, 3, 0.5, 0.29, 10].map(number), ...readings('self')];
  if (name === 'regain') return own;
  const landed = ['self', 'other'].map((who) =>
    atom(`${who}.landed`, (scope) => scope[who].landed),
  );
  const bare = [...words, ...words, 'attacking', 'distance', 'base'].map((word) =>
    atom(word, (scope) => scope[word]),
  );
  return [...own, ...readings('other'), ...landed, ...landed, ...bare, ...bare];
}

/** What a formula reads of statuses and the round, and with `board`, of its neighbours. */
function effectLeaves(name, board) {
  const read = (who, text, key) => atom(text, (scope) => scope[who].reads[key]);
  return (name === 'regain' ? ['self'] : ['self', 'other']).flatMap((who) => [
    atom(`has(${who}, 'hexed')`, (scope) => scope[who].tags.includes('hexed')),
    atom('round', (scope) => scope.self.reads.round),
    ...(board ? [
      read(who, `friends(${who}, 2)`, 'friends'),
      read(who, `foes(${who}, 1)`, 'foes'),
      read(who, `foes(${who}, 2, 'hexed')`, 'hexedFoes'),
      read(who, `aura(${who}, 'level', 1)`, 'aura'),
      read(who, `flanks(${who})`, 'flanks'),
      read(who, `moved(${who})`, 'moved'),
    ] : []),
  ]);
}

/** `base`, plus so many times the sum of two of those. `name` says which words are allowed. */
export function effectFormula(random, name, times, board) {
  const [a, b] = random.times(2, () => random.pick(effectLeaves(name, board)));
  const formula = `base + ${times} * ((${a.text}) % 3 + (${b.text}) % 3)`;
  const rest = (value) => ((Number(value) % 3) + 3) % 3;
  meanings.set(formula, (scope) => scope.base + times * (rest(a.run(scope)) + rest(b.run(scope))));
  return formula;
}

function expression(random, name, depth, definitions) {
  const part = () => expression(random, name, depth - 1, definitions);
  const kind = depth === 0 ? 0 : random.below(9);
  if (kind === 0) return random.pick(leaves(name));
  if (kind === 1) {
    const inner = part();
    if (random.oneIn(2))
      return {
        text: `-${bracketed(inner, MINUS)}`,
        level: MINUS,
        run: (scope) => -inner.run(scope),
      };
    return {
      text: `not ${bracketed(inner, NOT)}`,
      level: NOT,
      run: (scope) => !isTrue(inner.run(scope)),
    };
  }
  if (kind === 2) {
    const inner = part();
    const word = `part${Object.keys(definitions).length}`;
    definitions[word] = inner.text;
    return atom(word.toUpperCase(), inner.run);
  }
  if (kind <= 4) {
    const [word, count, apply] = random.pick(functions);
    const parts = random.times(count, part);
    return atom(`${word}(${parts.map(({ text }) => text).join(', ')})`, (scope) =>
      apply(...parts.map(({ run }) => Number(run(scope)))),
    );
  }
  const [symbol, level, apply] = random.pick(operators);
  const [left, right] = [part(), part()];
  const text = `${bracketed(left, level + (level === COMPARE))} ${symbol} ${bracketed(right, level + 1)}`;
  return { text, level, run: (scope) => apply(Number(left.run(scope)), Number(right.run(scope))) };
}

/** A formula that stays near its base. Any definitions that it uses are added to those given. */
export function randomFormula(random, name, definitions, withRoll) {
  const { text, run } = expression(random, name, 3, definitions);
  const most = { rounds: 1, strikes: 1, hit: 30, crit: 30 }[name] ?? 5;
  // A definition's name means something else in other rules, so the text is made unique.
  const formula = `base + ${withRoll ? 'roll' : '0'} + clamp(${text}, -${most}, ${most}) + 0 * ${meanings.size}`;
  meanings.set(
    formula,
    (scope) =>
      scope.base + (withRoll ? scope.roll : 0) + Math.min(Math.max(run(scope), -most), most),
  );
  return formula;
}
