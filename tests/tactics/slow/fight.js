// A fight as the docs tell it, on the request's own JSON. `rules` is a whole rule document.
import { evaluate } from './formulas.js';

const beats = {
  sword: ['axe'],
  axe: ['lance'],
  lance: ['sword'],
  anima: ['light'],
  light: ['dark'],
  dark: ['anima'],
};
const magical = ['magic', 'anima', 'light', 'dark'];
const ranges = {
  rounds: [0, 16],
  strikes: [1, 16],
  priority: [-9999, 9999],
  hit: [0, 100],
  crit: [0, 100],
  damage: [0, 99999],
  crit_damage: [0, 99999],
  drain: [0, 999],
  regain: [-999, 999],
 move: [0, 999],
};
const bareHands = {
  type: 'none',
  might: 0,
  hit: 0,
  crit: 0,
  weight: 0,
  min_range: 0,
  max_range: 0,
  bare: true,
};

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const sum = (list, value) => list.reduce((total, item) => total + value(item), 0);

const builtIn = (rules, unit) => rules.unit_types?.[unit.type] ?? unit.type;
const isMagical = (rules, weapon) =>
  rules.weapon_types?.[weapon.type]?.magical ?? magical.includes(weapon.type);
const matches = (rules, names, unit) =>
  [unit.type, builtIn(rules, unit), ...unit.tags].some((name) => names?.includes(name));

/** A terrain's cost or one kind of its cover, for a unit. */
export function ground(rules, terrain, key, unit) {
  const value = rules.terrain[terrain][key] ?? 0;
  if (typeof value !== 'object') return value;
  return value[unit.type] ?? value[builtIn(rules, unit)] ?? value.default;
}

export function cover(rules, terrain, unit) {
  const bare = builtIn(rules, unit) === 'flying' && !rules.fliers_get_cover;
  const [defense, avoid, resistance] = ['defense', 'avoid', 'resistance'].map((key) =>
    ground(rules, terrain, key, unit),
  );
  return { defense: bare ? 0 : defense, avoid: bare ? 0 : avoid, resistance };
}

export const canStrike = (rules, weapon, other, distance, inSight) =>
  weapon.uses !== 0 &&
  distance >= weapon.min_range &&
  distance <= weapon.max_range &&
  (inSight || weapon.arcs === true) &&
  !matches(rules, weapon.cannot_target, other);

export const equipped = (unit) => unit.weapons.find((weapon) => weapon.uses !== 0);

function sideOf(rules, { unit, terrain }, weapon = bareHands) {
  const burden = Math.max(0, weapon.weight - unit.constitution);
  const speeds = {
    weight: unit.speed - weapon.weight,
    constitution: Math.max(0, unit.speed - burden),
    speed: unit.speed,
  };
  return {
    ...unit,
    weapon,
    terrain,
    cover: cover(rules, terrain, unit),
    attack_speed: speeds[rules.attack_speed],
    landed: 0,
    uses: weapon.bare ? 0 : weapon.uses,
  };
}

function base(rules, name, { self, other, dealt, ...rest }) {
  const rating = (key, side) =>
    sum(Object.entries(rules[key]), ([stat, weight]) =>
      Math.floor((side[stat] * Math.round(weight * 100)) / 100),
    );
  const wins = (a, b) =>
    (rules.weapon_types?.[a.weapon.type]?.beats ?? beats[a.weapon.type] ?? []).includes(
      b.weapon.type,
    );
  const edge =
    (wins(self, other) - wins(other, self)) *
    (!self.weapon.reaver === !other.weapon.reaver ? 1 : -2);
  const [own, theirs] = [(key) => self.bonus?.[key] ?? 0, (key) => other.bonus?.[key] ?? 0];
  const { weapon } = self;
  if (name === 'rounds')
    return self.attack_speed - other.attack_speed >= rules.double_threshold ? 2 : 1;
  if (name === 'strikes') return weapon.brave ? 2 : 1;
  if (name === 'priority') return 0;
  if (name === 'drain') return weapon.drain ? dealt : 0;
  if (name === 'regain')
    return Math.trunc((self.max_hp * (rules.terrain[self.terrain].heal ?? 0)) / 100) + (self.regain ?? 0);
 if (name === 'move') return self.move;
  if (name === 'crit_damage')
    return value(rules, 'damage', { self, other, ...rest }) * rules.crit_multiplier;
  if (name === 'crit')
    return (
      weapon.crit + rating('crit', self) + own('crit') - rating('dodge', other) - theirs('dodge')
    );
  if (name === 'hit')
    return (
      weapon.hit +
      rating('accuracy', self) +
      edge * rules.triangle.hit +
      own('hit') -
      rating('avoid', other) -
      other.cover.avoid -
      theirs('avoid')
    );
  const might =
    (weapon.might + edge * rules.triangle.damage) *
    (matches(rules, weapon.effective, other) ? rules.effective_multiplier : 1);
  const lead = isMagical(rules, weapon)
    ? self.magic -
      other.resistance -
      other.cover.resistance -
      (rules.terrain_defense_against_magic ? other.cover.defense : 0)
    : self.strength - other.defense - other.cover.defense;
  return might + lead + own('damage') - theirs('defense');
}

function value(rules, name, scope) {
  const usual = base(rules, name, scope);
  const formula = rules.formulas?.[name];
  const result =
    formula === undefined ? usual : evaluate(formula, { ...scope, rules, base: usual });
  return clamp(Math.floor(result + 1e-9), ...ranges[name]);
}

const alone = (rules, fighter) => {
  const self = sideOf(rules, fighter, equipped(fighter.unit));
  return { self, other: self };
};

export const regain = (rules, fighter) => value(rules, 'regain', alone(rules, fighter));
export const move = (rules, fighter) => value(rules, 'move', alone(rules, fighter));

const percentage = (rules, formula, base, scope) =>
  clamp(Math.floor(evaluate(formula ?? base, { ...scope, rules, base }) + 1e-9), 0, 100) / 100;

export const chanceToRecover = (rules, fighter, status) =>
  percentage(rules, rules.statuses[status].recover, 0, alone(rules, fighter));

/** Every way for the dice to fall, as totals. */
function rolls(dice) {
  const [count, faces] = dice ? dice.split('d').map(Number) : [0, 0];
  let totals = [0];
  for (let die = 0; die < count; die++)
    totals = totals.flatMap((total) =>
      Array.from({ length: faces }, (_, face) => total + face + 1),
    );
  return totals;
}

function chanceToLand(rules, hit) {
  let pairs = 0;
  for (let first = 0; first < 100; first++) pairs += clamp(2 * hit - first, 0, 100);
  return rules.hit_roll === 'single' ? hit / 100 : pairs / 10000;
}

/** What one strike can do: `{result, roll, damage, chance}`. */
function strikes(rules, scope) {
  const lands = chanceToLand(rules, value(rules, 'hit', scope));
  const crit = value(rules, 'crit', scope) / 100;
  const critical = rules.crit_roll === 'shared' ? Math.min(crit, lands) : crit * lands;
  const totals = rolls(scope.self.weapon.dice ?? rules.dice);
  const blow = (result, name, chance) =>
    totals.map((roll) => ({
      result,
      roll,
      damage: value(rules, name, { ...scope, roll }),
      chance: chance / totals.length,
    }));
  return [
    { result: 'miss', damage: 0, chance: 1 - lands },
    ...blow('hit', 'damage', lands - critical),
    ...blow('critical', 'crit_damage', critical),
  ];
}

/** Fighters are `{unit, terrain}`. */
export class Fight {
  constructor(rules, attacker, weapon, defender, distance, inSight = true) {
    Object.assign(this, { rules, distance });
    const holding = (held) => [sideOf(rules, attacker, weapon), sideOf(rules, defender, held)];
    const counters = (held) =>
      held && canStrike(rules, held, attacker.unit, distance, inSight)
        ? value(rules, 'rounds', this.scope(holding(held), 1))
        : 0;
    const able = rules.counter_weapon === 'first_able' && defender.unit.weapons.find(counters);
    this.held = able || equipped(defender.unit);
    this.start = holding(this.held);
    const before = (name) => [0, 1].map((who) => value(rules, name, this.scope(this.start, who)));
    const [priority, lengths] = [before('priority'), before('strikes')];
    this.rounds = [before('rounds')[0], counters(this.held)];
    this.schedule = [];
    for (let round = 0; round < 16; round++)
      for (const who of priority[1] > priority[0] ? [1, 0] : [0, 1])
        for (let i = 0; round < this.rounds[who] && i < lengths[who]; i++)
          this.schedule.push({ who, opens: i === 0, round: 2 * round + who });
    this.schedule.length = Math.min(this.schedule.length, 64);
  }

  scope(sides, who) {
    return {
      self: sides[who],
      other: sides[1 - who],
      attacking: who === 0,
      distance: this.distance,
      roll: 0,
    };
  }

  /** The strikes that can come at a place in the schedule or after it, each with what follows. */
  next(sides, place) {
    if (place >= this.schedule.length || sides.some((side) => side.hp === 0)) return [];
    const { who, opens, round } = this.schedule[place];
    if (opens && sides[who].uses === 0)
      return this.next(sides, this.schedule.findLastIndex((strike) => strike.round === round) + 1);
    const scope = this.scope(sides, who);
    return strikes(this.rules, scope)
      .filter(({ chance }) => chance > 1e-15)
      .map(({ result, roll, damage, chance }) => {
        const [self, other] = [{ ...scope.self }, { ...scope.other }];
        const dealt = Math.min(damage, other.hp);
        if (result !== 'miss' && self.uses !== 0)
          self.hp = Math.min(
            self.max_hp,
            self.hp + value(this.rules, 'drain', { ...scope, roll, dealt }),
          );
        other.hp -= dealt;
        self.landed += result !== 'miss';
        if (self.uses > 0 && (result !== 'miss' || isMagical(this.rules, self.weapon))) self.uses--;
        return {
          who,
          result,
          dealt,
          chance,
          place: place + 1,
          sides: who ? [other, self] : [self, other],
        };
      });
  }

  /** `{hp: [a, d], uses: [a, d], landed: [a, d], chance}` for every end. */
  ends(sides = this.start, place = 0, known = new Map()) {
    const key = [place, ...sides.flatMap((side) => [side.hp, side.uses, side.landed])].join();
    if (known.has(key)) return known.get(key);
    const strikes = this.next(sides, place);
    const ends = new Map();
    if (strikes.length === 0)
      ends.set('', {
        hp: sides.map((side) => side.hp),
        uses: sides.map((side) => side.uses),
 landed: sides.map((side) => side.landed > 0 && 'inflicts' in side.weapon),
 chance: 1,
      });
    for (const strike of strikes)
      for (const end of this.ends(strike.sides, strike.place, known)) {
        const name = `${end.hp} ${end.uses} ${end.landed}`;
        ends.set(name, {
          ...end,
          chance: (ends.get(name)?.chance ?? 0) + strike.chance * end.chance,
        });
      }
    return known.set(key, [...ends.values()]).get(key);
  }

  chanceToInflict(who, status) {
 return percentage(this.rules, this.rules.statuses[status].chance, 100, this.scope(this.start, who));
 }

 /** The defending unit as an end leaves it. */
  defenderAfter(unit, end) {
    const weapons = unit.weapons.map((weapon) =>
      weapon === this.held ? { ...weapon, uses: end.uses[1] } : weapon,
    );
    return { ...unit, hp: end.hp[1], weapons };
  }

  forecast(who) {
    if (who === 1 && this.rounds[1] === 0) return null;
    const scope = this.scope(this.start, who);
    const all = strikes(this.rules, scope);
    const damages = all.filter(({ result }) => result === 'hit').map(({ damage }) => damage);
    const count = this.schedule.filter((strike) => strike.who === who).length;
    const expected = count * sum(all, ({ chance, damage }) => chance * damage);
    return {
      weapon: scope.self.weapon.index,
      hit: value(this.rules, 'hit', scope),
      hit_probability: 1 - all[0].chance,
      damage: Math.min(...damages),
      max_damage: Math.max(...damages),
      crit: value(this.rules, 'crit', scope),
      doubles: this.rounds[who] >= 2,
      strikes: count,
      expected_damage: expected,
      expected_kill: expected >= scope.other.hp - 1e-9,
    };
  }
}
