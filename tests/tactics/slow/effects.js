// A board on which statuses, neighbours and areas count, as the docs tell it.
import { Board } from './board.js';
import { chanceToRecover, Fight, move, regain, sum } from './fight.js';
import { cosine, same } from './grid.js';

const builtInStats = ['move', 'strength', 'magic', 'skill', 'speed', 'luck', 'defense', 'resistance'];

/** A unit's `statuses` are here an object from each name to its turns, which may be Infinity. */
export class EffectBoard extends Board {
  get present() {
    return this.units.filter((unit) => unit.hp > 0 && !unit.arrives && !unit.reserve);
  }

  total(unit, read) {
    return sum(Object.keys(unit.statuses), (name) => read(this.rules.statuses[name]) ?? 0);
  }

  stopped(unit, what) {
    return this.total(unit, ({ stops }) => stops?.includes(what)) > 0;
  }

  level(unit) {
    return (unit.stats?.level ?? this.rules.stats.level) + this.total(unit, ({ adds }) => adds?.level);
  }

  /** `cell` is where the unit is taken to be, and `other` the unit that it fights, if any. */
  readings(unit, cell, other) {
    const near = (radius, isFriend) =>
      this.present
        .map((each) => (each.id === other?.id ? other : each))
        .filter((each) => each.id !== unit.id && (each.side === unit.side) === isFriend && this.distance(each, cell) <= radius);
    const isBehind = (third) =>
      third.id !== unit.id && third.side !== other.side && this.distance(third, other) === 1 &&
      cosine(this.grid, other, cell, third) < -0.999;
    const levels = near(1, true).map((each) => this.level(each));
    return {
      round: this.round,
      friends: near(2, true).length,
      foes: near(1, false).length,
      hexedFoes: near(2, false).filter((each) => each.statuses.hexed).length,
      aura: levels.length > 0 ? Math.max(...levels) : 0,
      flanks: Boolean(other) && this.distance(cell, other) === 1 && this.present.some(isBehind),
      moved: this.distance(unit, cell),
    };
  }

  /** The unit with its statuses worked into plain numbers. */
  resolved(unit) {
    const stat = (name) => [name, Math.max(0, unit[name] + this.total(unit, ({ adds }) => adds?.[name]))];
    const bonus = (name) => [name, (unit.bonus?.[name] ?? 0) + this.total(unit, (status) => status.bonus?.[name])];
    return {
      ...unit,
      ...Object.fromEntries(builtInStats.map(stat)),
      bonus: Object.fromEntries(['hit', 'avoid', 'damage', 'defense', 'crit', 'dodge'].map(bonus)),
      stats: { level: this.level(unit) },
      regain: this.total(unit, (status) => status.regain),
      tags: [...unit.tags, ...Object.keys(unit.statuses)],
      weapons: unit.weapons.map((weapon) => (unit.statuses[weapon.cooldown] ? { ...weapon, uses: 0 } : weapon)),
    };
  }

  fighter(unit, cell = unit, other = undefined) {
    return { unit: { ...this.resolved(unit), reads: this.readings(unit, cell, other) }, terrain: this.terrain(cell) };
  }

  regainOf(unit) {
    return regain(this.rules, this.fighter(unit));
  }

  recoveryOf(unit, status) {
    return chanceToRecover(this.rules, this.fighter(unit), status);
  }

  moveOf(unit) {
    return this.stopped(unit, 'moving') ? 0 : move(this.rules, this.fighter(unit));
  }

  stopsToAct(unit, friendsAside = false) {
    return this.stops(unit, { friendsAside, move: ['hold', 'idle'].includes(unit.behavior) ? 0 : this.moveOf(unit) });
  }

  covers({ area, ...weapon }, from, aim, cell) {
    const apart = this.distance(from, aim);
    if (area.shape === 'burst')
      return apart >= weapon.min_range && apart <= weapon.max_range && (weapon.arcs || this.inSight(from, aim)) &&
        this.distance(aim, cell) <= area.size && this.inSight(aim, cell);
    return apart === 1 && !same(from, cell) && this.distance(from, cell) <= area.size && this.inSight(from, cell) &&
      cosine(this.grid, from, aim, cell) > (area.shape === 'line' ? 1 : Math.SQRT1_2) - 1e-9;
  }

  weaponOf({ unit, weapon }) {
    return this.unit(unit).weapons.find(({ index }) => index === weapon);
  }

  victims(action) {
    const [unit, weapon] = [this.unit(action.unit), this.weaponOf(action)];
    const isSpared = (other) => {
      const { type, tags } = this.resolved(other);
      return [type, this.rules.unit_types[type], ...tags].some((name) => weapon.cannot_target?.includes(name));
    };
    const isStruck = (other) =>
      weapon.area
        ? (other.side !== unit.side || weapon.area.friends) && this.covers(weapon, action, action.aim, other)
        : other.id === action.target && other.side !== unit.side &&
          this.weaponsFor({ ...unit, weapons: [weapon] }, action, other).length > 0;
    return this.present.filter((other) => other.id !== unit.id && !isSpared(other) && isStruck(other));
  }

  /** Every attack from some stops, in the order that the threat map lists them. */
  attacksFrom(unit, stops) {
    const ready = this.resolved(unit).weapons.filter(({ uses }) => uses !== 0).sort((a, b) => a.index - b.index);
    const marks = [...this.present.map(({ id }) => ({ target: id })), ...(ready.some(({ area }) => area) ? this.cells : []).map((aim) => ({ aim }))];
    return (this.stopped(unit, 'acting') ? [] : stops)
      .flatMap(({ x, y }) => marks.flatMap((mark) =>
        ready
          .filter((weapon) => Boolean(weapon.area) === 'aim' in mark && (!weapon.stationary || same(unit, { x, y })))
          .map(({ index }) => ({ unit: unit.id, x, y, ...mark, weapon: index }))))
      .filter((action) => this.victims(action).length > 0);
  }

  itemUsesFrom(unit, stops) {
    const serves = (item, cell, friend) => {
      const apart = friend.id === unit.id ? 0 : this.distance(cell, friend);
      return item.uses !== 0 && !unit.statuses[item.cooldown] && friend.side === unit.side &&
        apart >= item.min_range && apart <= item.max_range &&
        (item.grants?.length > 0 || item.cures?.some((name) => friend.statuses[name]) || (item.heal && friend.hp < friend.max_hp));
    };
    return (this.stopped(unit, 'acting') ? [] : stops).flatMap(({ x, y }) =>
      this.present.flatMap((friend) =>
        unit.items.flatMap((item, index) => serves(item, { x, y }, friend) ? [{ unit: unit.id, x, y, target: friend.id, item: index }] : [])));
  }

  fightOf(action, victim) {
    const [unit, weapon] = [this.unit(action.unit), this.weaponOf(action)];
    const cell = { x: action.x, y: action.y };
    const defender = this.fighter(victim, victim, { ...unit, ...cell });
    const isMute = weapon.area || this.stopped(victim, 'countering');
    defender.unit.weapons = defender.unit.weapons.map((each) => isMute || each.area ? { ...each, min_range: Infinity } : each);
    const rules = weapon.area ? { ...this.rules, formulas: { ...this.rules.formulas, rounds: 1, drain: 0 } } : this.rules;
    return new Fight(rules, this.fighter(unit, cell, victim), weapon.area ? { ...weapon, uses: undefined } : weapon, defender,
      this.distance(cell, victim), this.inSight(cell, victim));
  }
}
