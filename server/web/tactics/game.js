// A battle in play. The API plans the AI's moves and gives each fight's outcomes; this keeps the
// turns and rolls the dice.
import { redraw } from '../lib/dom.js';
import { Exchange } from '../lib/exchange.js';
import { percent, place } from '../lib/format.js';
import { combatQuestion } from './forecast.js';
import { hpOf, isAlive, teams } from './setup.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Schemas, Setup, Unit} from './setup.js' */

/** Long enough to follow a move by eye. */
const STEP_MS = 450;

/** @template {{probability: number}} T @param {T[]} outcomes */
function roll(outcomes) {
  let left = Math.random();
  return (
    outcomes.find(({ probability }) => (left -= probability) < 0) ?? outcomes[outcomes.length - 1]
  );
}

/** Unwinds a turn whose call failed, or whose battle was given up. */
class Interruption extends Error {}

export class Game {
  round = 1;
  /** @type {Unit['team']} */
  team = 'player';
  /** @type {string[]} */
  acted = [];
  /** Newest first. @type {{unit: Unit, text: string}[]} */
  log = [];
  isBusy = false;
  /** @type {{unit: Unit, target?: Unit} | undefined} */
  inAction;
  /** @type {Exchange | undefined} */
  lastCall;
  #isAbandoned = false;

  /** @param {Setup} setup @param {string} policy */
  constructor(setup, policy) {
    this.setup = structuredClone(setup);
    this.policy = policy;
    for (const unit of this.setup.units) unit.max_hp ??= unit.hp;
  }

  get winner() {
    const living = this.setup.units.filter(isAlive);
    if (living.every(({ team }) => team !== 'enemy')) return 'player';
    return living.every(({ team }) => team === 'enemy') ? 'enemy' : undefined;
  }

  get awaitsPlayer() {
    return this.team === 'player' && !this.isBusy && !this.winner;
  }

  /** The units that have yet to act in this phase. */
  get ready() {
    return this.setup.units.filter(
      (unit) => isAlive(unit) && unit.team === this.team && !this.acted.includes(unit.id),
    );
  }

  /** @param {Unit} unit @param {Cell} cell @param {Unit} [target] */
  command(unit, cell, target) {
    this.#run(() => this.#act(unit, cell, target));
  }

  endTurn() {
    this.#run(() => this.acted.push(...this.ready.map(({ id }) => id)));
  }

  /** Has the AI finish this phase, whoever's it is. */
  delegate() {
    this.#run(() => this.#playPhase());
  }

  /** Goes on after a call that failed. */
  resume() {
    this.#run(() => this.team === 'player' || this.#playPhase());
  }

  abandon() {
    this.#isAbandoned = true;
    this.lastCall?.cancel();
  }

  /** Does the task, and plays on until the player has a move. @param {() => unknown} task */
  async #run(task) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.lastCall = undefined;
    try {
      await task();
      while (!this.winner && this.ready.length === 0) {
        this.#nextPhase();
        // Even with only allies left, a round waits for the player: a stand-off would never end.
        if (this.team === 'player') break;
        await this.#playPhase();
      }
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
    } finally {
      this.isBusy = false;
      this.inAction = undefined;
      redraw();
    }
  }

  #nextPhase() {
    this.team = teams[(teams.indexOf(this.team) + 1) % teams.length];
    this.acted = [];
    if (this.team === 'player') this.round++;
  }

  async #playPhase() {
    const find = (/** @type {unknown} */ id) => this.setup.units.find((unit) => unit.id === id);
    while (!this.winner && this.ready.length > 0) {
      const { team, acted, policy } = this;
      /** @type {Schemas['TurnReply']} */
      const plan = await this.#call('/v1/tactics/ai-turn', { ...this.setup, team, acted, policy });
      for (const action of plan.actions) {
        await this.#act(/** @type {Unit} */ (find(action.unit)), action, find(action.target));
        // The rest of the plan did not know how this fight would end.
        if (action.target !== null) break;
      }
    }
  }

  /** @param {Unit} unit @param {Cell} cell @param {Unit} [target] */
  async #act(unit, { x, y }, target) {
    /** @type {Schemas['CombatReply'] | undefined} */
    const fight =
      target &&
      (await this.#call('/v1/tactics/combat', combatQuestion(this.setup, unit, { x, y }, target)));
    this.inAction = { unit, target };
    Object.assign(unit, { x, y });
    await this.#pause();
    this.acted.push(unit.id);
    if (!fight || !target) {
      this.log.unshift({ unit, text: `${unit.id} waits at ${place(unit)}.` });
      return;
    }
    const { attacker_hp, defender_hp, probability } = roll(fight.outcomes);
    const results = `${this.#setHp(target, defender_hp)}, ${this.#setHp(unit, attacker_hp)}`;
    this.log.unshift({
      unit,
      text: `${unit.id} attacks: ${results} (${percent(probability)} likely).`,
    });
    await this.#pause();
  }

  /** Returns the change in words. @param {Unit} unit @param {number} hp */
  #setHp(unit, hp) {
    const before = hpOf(unit);
    unit.hp = hp;
    return `${unit.id} ${hp === 0 ? 'falls' : hp === before ? 'is unhurt' : `${before} → ${hp} HP`}`;
  }

  /** @param {string} route @param {object} body */
  async #call(route, body) {
    const call = (this.lastCall = new Exchange(route, JSON.stringify(body)));
    await call.done;
    if (call.problem) throw new Interruption();
    return call.reply;
  }

  async #pause() {
    redraw();
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    await new Promise((resolve) => setTimeout(resolve, isCalm ? 0 : STEP_MS));
    if (this.#isAbandoned) throw new Interruption();
  }
}
