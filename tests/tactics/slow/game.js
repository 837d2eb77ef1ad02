// The order of things in a battle, as the docs tell it. It throws no dice: `outcomes` goes through
// every way that they can fall.
import { EffectBoard } from './effects.js';
import { clamp } from './fight.js';
import { same } from './grid.js';

export class Game extends EffectBoard {
  constructor(request) {
    super(request);
    const { team, acted = [], triggers = [], objectives = [], rout = true, last_round = 1000 } = request;
    Object.assign(this, { team, triggers, objectives, rout, last_round, scripted: true, over: false, winner: null });
    this.byUnit = this.rules.turn_order === 'initiative';
    this.units.forEach((unit, i) => {
      const turns = ({ name, turns }) => [name, turns ?? this.rules.statuses[name].turns ?? Infinity];
      unit.statuses = Object.fromEntries((unit.hp > 0 ? (unit.statuses ?? []) : []).map(turns));
      unit.arrives = unit.absent ? unit.arrives : undefined;
      unit.acted = acted.includes(unit.id);
      unit.behavior = request.units[i].behavior ?? 'free';
      unit.initiative ??= unit.speed;
      this.equip(unit, unit.equipped ?? 0);
    });
    if (this.byUnit && team) this.actor = this.nextInOrder()?.id;
  }

  clone() {
    const units = this.units.map((unit) => ({ ...unit, statuses: { ...unit.statuses },
      weapons: unit.weapons.map((weapon) => ({ ...weapon })), items: unit.items.map((item) => ({ ...item })) }));
    return Object.assign(Object.create(Game.prototype), this, { units });
  }

  /** `{game, chance}` for each position to which some steps can lead. */
  outcomes(steps) {
    const found = new Map();
 
 const known = {}; // the steps have one attack at most, so its fights are worked out once
    for (const queue = [[]]; queue.length > 0; ) {
      const [game, choices] = [this.clone(), queue.pop()];
      let [chance, depth] = [1, 0];
 game.known = known;
      game.pick = (options) => {
        const open = options.filter((option) => option.chance > 0);
        if (depth === choices.length) {
          for (let i = 1; i < open.length; i++) queue.push([...choices, i]);
          choices.push(0);
        }
        chance *= open[choices[depth]].chance;
        return open[choices[depth++]];
      };
      steps(game);
      const key = game.key();
      found.set(key, { game, chance: chance + (found.get(key)?.chance ?? 0) });
    }
    return [...found.values()];
  }

  roll(chance) {
    return this.pick([{ chance, yes: true }, { chance: 1 - chance }]).yes;
  }

  /** As `play` reports it. */
  state() {
    const byIndex = (a, b) => a.index - b.index;
    const unit = (each) => ({
      ...Object.fromEntries(['id', 'x', 'y', 'hp', 'team', 'behavior', 'wakes', 'arrives', 'alert', 'goal'].map((key) => [key, each[key]])),
      equipped: each.weapons[0]?.index ?? 0,
      reserve: Boolean(each.reserve),
      statuses: Object.keys(this.rules.statuses).filter((name) => each.statuses[name])
        .map((name) => ({ name, turns: each.statuses[name] < Infinity ? each.statuses[name] : null })),
      weapons: [...each.weapons].sort(byIndex).map(({ uses }) => ({ uses })),
      ...(each.items.length > 0 && { items: each.items.map(({ uses }) => ({ uses })) }),
    });
    const acted = this.present.filter((each) => each.acted && (this.byUnit || each.team === this.team));
    return {
      state: { round: this.round, units: this.units.map(unit), ...(!this.over && { team: this.team, acted: acted.map(({ id }) => id) }) },
      waiting: this.waiting.map(({ id }) => id),
      over: this.over,
      winner: this.winner,
    };
  }

  key() {
    const unit = (each) => [each.x, each.y, each.hp, each.team, each.behavior, each.acted, each.reserve, each.arrives, each.alert, each.goal,
 each.statuses, each.weapons.map(({ index, uses }) => [index, uses])];
 return JSON.stringify([this.round, this.team, this.actor, this.over, this.winner, this.units.map(unit), this.triggers.map(({ name }) => name)]);
  }

  hasPhase(unit) {
    return this.byUnit ? unit.id === this.actor : unit.team === this.team;
  }

  get waiting() {
    return this.over ? [] : this.present.filter((unit) => this.hasPhase(unit) && !unit.acted);
  }

  nextInOrder() {
    return this.present.filter(({ acted }) => !acted).sort((a, b) => b.initiative - a.initiative)[0];
  }

  equip(unit, index) {
    unit.weapons.sort((a, b) => (b.index === index) - (a.index === index) || a.index - b.index);
  }

  gain(unit, names = []) {
    for (const name of unit.hp > 0 ? names.filter(Boolean) : [])
      unit.statuses[name] = Math.max(unit.statuses[name] ?? 0, this.rules.statuses[name].turns ?? Infinity);
  }

  wake(unit) {
    Object.assign(unit, { behavior: 'free', wakes: undefined, alert: undefined });
  }

  arrive(unit) {
    const isHeld = this.present.some((other) => other !== unit && same(other, unit));
    Object.assign(unit, isHeld ? { arrives: this.round + 1 } : { arrives: undefined, acted: true });
  }

  holds({ round = 0, dead = [], hurt, enters, side, by, meets }, actor) {
    const isThere = this.present.includes(actor);
    return this.round >= round && dead.every((id) => this.unit(id).hp === 0) &&
      (hurt?.some((id) => this.unit(id).hp < this.unit(id).max_hp) ?? true) &&
      (!enters || (isThere && enters.some((cell) => same(cell, actor)) && (side ?? actor.side) === actor.side && (by?.includes(actor.id) ?? true))) &&
      (!meets || (isThere && actor.id === meets[0] && this.present.includes(this.unit(meets[1])) && this.distance(actor, this.unit(meets[1])) === 1));
  }

  change(unit, { team = unit.team, behavior, goal = unit.goal }) {
    unit.acted ||= team !== unit.team && !this.byUnit;
    Object.assign(unit, { team, goal, side: this.teams.find(({ name }) => name === team).side ?? team });
    if (behavior) Object.assign(unit, { behavior, wakes: undefined, alert: undefined });
  }

  fire({ name, terrain = [], leave = [], arrive = [], change = [], cancel = [] }) {
    this.triggers = this.triggers.filter((each) => each.name !== name && !cancel.includes(each.name));
    for (const { x, y, to } of terrain) this.map = this.map.map((row, at) => row.map((old, i) => (at === y && i === x ? to : old)));
    this.opaque = this.cells.filter((cell) => this.rules.terrain[this.terrain(cell)].blocks_sight);
    for (const unit of this.units.filter(({ id, hp }) => leave.includes(id) && hp > 0))
      Object.assign(unit, { reserve: true, arrives: undefined });
    for (const unit of this.units.filter(({ id, reserve }) => arrive.includes(id) && reserve)) {
      unit.reserve = false;
      if (unit.hp > 0) this.arrive(unit);
    }
    for (const each of change) for (const id of each.units) this.change(this.unit(id), each);
  }

  lookAtTriggers(actor) {
    for (let before; before !== this.triggers.length; ) {
      before = this.triggers.length;
      for (const trigger of this.triggers)
        if (this.triggers.includes(trigger) && this.holds(trigger.when, actor)) this.fire(trigger);
    }
  }

  lookAtObjectives(actor, roundEnds) {
    if (!this.objectives) return;
    const isMet = ({ side, defeat, reach, survive }) =>
      defeat?.every((id) => this.unit(id).hp === 0) || (roundEnds && this.round >= survive) ||
      (this.present.includes(actor) && actor.side === side && reach?.some((cell) => same(cell, actor)));
    const sides = [...new Set(this.units.filter(({ hp, reserve }) => hp > 0 && !reserve).map(({ side }) => side))];
    this.winner = this.objectives.find(isMet)?.side ?? (this.rout && sides.length === 1 ? sides[0] : null);
    this.over = this.winner !== null || sides.length === 0;
  }

  beginRound() {
    for (const unit of this.units) {
      if (unit.wakes <= this.round) this.wake(unit);
      if (unit.arrives <= this.round && unit.hp > 0 && !unit.reserve) this.arrive(unit);
      else if (unit.arrives <= this.round) unit.arrives = undefined;
    }
    this.lookAtTriggers();
    for (const unit of this.units) unit.acted = false;
    this.team = this.actor = undefined;
    this.lookAtObjectives();
  }

  /** Makes it the next phase, which has not begun. */
  findPhase() {
    while (!this.over) {
      const later = this.teams.slice(this.teams.findIndex(({ name }) => name === this.team) + 1);
      const next = this.byUnit ? this.nextInOrder()
        : later.map(({ name }) => this.present.find(({ team }) => team === name)).find(Boolean);
      for (const unit of this.byUnit ? [] : this.units) unit.acted = false;
      if (next) return Object.assign(this, { team: next.team, actor: this.byUnit ? next.id : undefined });
      this.lookAtObjectives(undefined, true);
      this.over ||= this.round >= this.last_round;
      if (this.over) return;
      this.round++;
      this.beginRound();
    }
  }

  beginPhase() {
    const own = this.present.filter((unit) => this.hasPhase(unit));
    for (const unit of own)
      if (this.foesOf(unit).some((foe) => this.distance(foe, unit) <= unit.alert)) this.wake(unit);
    const gains = own.map((unit) => this.regainOf(unit));
    own.forEach((unit, i) => (unit.hp = clamp(unit.hp + gains[i], 1, unit.max_hp)));
    const rolls = own.flatMap((unit) => Object.keys(unit.statuses).map((name) => [unit, name, this.recoveryOf(unit, name)]));
    for (const [unit, name, chance] of rolls) if (this.roll(chance)) delete unit.statuses[name];
  }

  endPhase() {
    for (const unit of this.present.filter((each) => this.hasPhase(each))) {
      unit.acted = true;
      for (const name of Object.keys(unit.statuses)) if (--unit.statuses[name] === 0) delete unit.statuses[name];
    }
    this.findPhase();
  }

  begin() {
    this.beginRound();
    this.findPhase();
    if (!this.over) this.beginPhase();
  }

  goOn() {
    while (!this.over && this.waiting.length === 0) {
      this.endPhase();
      if (!this.over) this.beginPhase();
    }
  }

  attack(action) {
    const [unit, weapon] = [this.unit(action.unit), this.weaponOf(action)];
    this.known.fights ??= this.victims(action).map((victim) => {
 const fight = this.fightOf(action, victim);
 return { id: victim.id, fight, ends: fight.ends() };
 });
 for (const { id, fight, ends } of this.known.fights) {
 const [victim, end] = [this.unit(id), this.pick(ends)];
      const held = victim.weapons.find(({ index }) => index === fight.held?.index);
      if (held) held.uses = end.uses[1];
      if (!weapon.area) weapon.uses = end.uses[0];
      [unit.hp, victim.hp] = end.hp;
      [[weapon, victim], [held, unit]].forEach(([used, other], who) => {
        const statuses = end.landed[who] && other.hp > 0 ? used.inflicts : [];
        this.gain(other, statuses.filter((name) => this.roll(fight.chanceToInflict(who, name))));
        if (other.hp === 0) other.statuses = {};
      });
    }
    if (weapon.area && weapon.uses) weapon.uses--;
    this.equip(unit, action.weapon);
    this.gain(unit, [weapon.cooldown]);
  }

  useItem(action) {
    const [unit, target] = [this.unit(action.unit), this.unit(action.target)];
    const item = unit.items[action.item];
    target.hp = Math.min(target.max_hp, target.hp + (item.heal ?? 0));
    for (const name of item.cures ?? []) delete target.statuses[name];
    this.gain(target, item.grants);
    this.gain(unit, [item.cooldown]);
    if (item.uses) item.uses--;
  }

  apply(action) {
    const unit = this.unit(action.unit);
    if (action.weapon !== undefined) this.attack(action);
    if (action.item !== undefined) this.useItem(action);
    Object.assign(unit, { x: action.x, y: action.y, acted: true });
    if (this.scripted) this.lookAtTriggers(unit);
    this.lookAtObjectives(unit);
  }

  /** All that a client may have a unit do. */
  actionsOf(unit) {
    const stops = this.stops(unit, { move: this.moveOf(unit) });
    return [...stops.map(({ x, y }) => ({ unit: unit.id, x, y })), ...this.attacksFrom(unit, stops), ...this.itemUsesFrom(unit, stops)];
  }

  /** The same as far as its behaviour allows, without items. */
  movesOf(unit) {
    const stops = this.stopsToAct(unit);
    const waits = (unit.behavior === 'free' ? stops : [unit]).map(({ x, y }) => ({ unit: unit.id, x, y }));
    return [...waits, ...(unit.behavior === 'idle' ? [] : this.attacksFrom(unit, stops))];
  }
}
