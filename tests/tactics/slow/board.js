// A battle as the docs tell it: who stands where, where each can go, and whom it can strike.
import { canStrike, Fight, ground } from './fight.js';
import { distance, inSight, neighbours, same } from './grid.js';

const usualTeams = [{ name: 'player' }, { name: 'enemy' }, { name: 'ally', side: 'player' }];

export class Board {
  /** The request must give its rules whole, its map as names, and every field of a unit. */
  constructor(request) {
    const { rules, map, round = 1, teams = usualTeams } = request;
    Object.assign(this, { rules, map, round, teams, grid: rules.grid });
    this.cells = map.flatMap((row, y) => row.map((_, x) => ({ x, y })));
    this.opaque = this.cells.filter((cell) => rules.terrain[this.terrain(cell)].blocks_sight);
    this.units = request.units.map((unit) => ({
      ...unit,
      side: teams.find(({ name }) => name === unit.team).side ?? unit.team,
      absent: unit.arrives > round,
      behavior: unit.wakes <= round ? 'free' : (unit.behavior ?? 'free'),
      weapons: unit.weapons.map((weapon, index) => ({ ...weapon, index })),
      items: (unit.items ?? []).map((item) => ({ ...item })),
    }));
  }

  /** A copy in which some units are replaced by those with the same ids. */
  with(...changed) {
    const units = this.units.map((unit) => changed.find(({ id }) => id === unit.id) ?? unit);
    return Object.assign(Object.create(Board.prototype), this, { units });
  }

  terrain({ x, y }) {
    return this.map[y]?.[x];
  }

  get present() {
    return this.units.filter((unit) => unit.hp > 0 && !unit.absent);
  }

  unit(id) {
    return this.units.find((unit) => unit.id === id);
  }

  foesOf(unit) {
    return this.present.filter((other) => other.side !== unit.side);
  }

  distance(a, b) {
    return distance(this.grid, a, b);
  }

  /** What a step costs; Infinity if it cannot be made. `others` are the units in the way. */
  stepCost(unit, from, to, others) {
    const cost = (cell) =>
      (this.terrain(cell) && ground(this.rules, this.terrain(cell), 'cost', unit)) || Infinity;
    const beside = [
      { x: from.x, y: to.y },
      { x: to.x, y: from.y },
    ];
    const isCorner = this.grid === 'square_diagonal' && from.x !== to.x && from.y !== to.y;
    if (isCorner && !this.rules.cut_corners && beside.some((cell) => cost(cell) === Infinity))
      return Infinity;
    const blocks = (other) => other.side !== unit.side || this.rules.pass_through === 'none';
    if (others.some((other) => same(other, to) && blocks(other))) return Infinity;
    const halts = (other) =>
      other.side !== unit.side && other.exerts_zone !== false && this.distance(other, from) === 1;
    const inZone =
      this.rules.zone_of_control && !unit.ignores_zones && !same(from, unit) && others.some(halts);
    return inZone ? Infinity : cost(to);
  }

  /** `{x, y, cost}` for each cell where it may stop. It relaxes every step until nothing changes. */
  stops(unit, { friendsAside = false, move = unit.move } = {}) {
    const others = this.present.filter(
      (other) => other.id !== unit.id && !(friendsAside && other.side === unit.side),
    );
    const costs = this.map.map((row) => row.map(() => Infinity));
    costs[unit.y][unit.x] = 0;
    for (let changed = true; changed;) {
      changed = false;
      for (const from of this.cells.filter(({ x, y }) => costs[y][x] < move))
        for (const to of neighbours(this.grid, from)) {
          const total = costs[from.y][from.x] + this.stepCost(unit, from, to, others);
          if (total <= move && total < costs[to.y][to.x])
            [costs[to.y][to.x], changed] = [total, true];
        }
    }
    return this.cells
      .filter(
        (cell) => costs[cell.y][cell.x] < Infinity && !others.some((other) => same(other, cell)),
      )
      .map((cell) => ({ ...cell, cost: costs[cell.y][cell.x] }));
  }

  /** The same, as far as its behaviour lets it go in order to act. */
  stopsToAct(unit, friendsAside = false) {
    const move = ['hold', 'idle'].includes(unit.behavior) ? 0 : unit.move;
    return this.stops(unit, { friendsAside, move });
  }

  inSight(from, to) {
    return this.opaque.length === 0 || inSight(this.grid, from, to, this.opaque);
  }

  /** Its weapons that can strike a victim from a cell, whatever its behaviour. */
  weaponsFor(unit, from, victim) {
    const apart = this.distance(from, victim);
    const inRange = unit.weapons.filter(
      (weapon) =>
        canStrike(this.rules, weapon, victim, apart, true) &&
        (!weapon.stationary || same(from, unit)),
    );
    return inRange.filter((weapon) => weapon.arcs || this.inSight(from, victim));
  }

  /** `{cell, weapon}` for each attack on a victim from some stops. */
  attacks(unit, stops, victim) {
    if (unit.behavior === 'idle') return [];
    return stops.flatMap((cell) =>
      this.weaponsFor(unit, cell, victim).map((weapon) => ({ cell, weapon })),
    );
  }

  fight(unit, from, weapon, victim) {
    const [attacker, defender] = [
      { unit, terrain: this.terrain(from) },
      { unit: victim, terrain: this.terrain(victim) },
    ];
    return new Fight(
      this.rules,
      attacker,
      weapon,
      defender,
      this.distance(from, victim),
      this.inSight(from, victim),
    );
  }
}
