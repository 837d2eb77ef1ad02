// A unit, where it might stand and whom it might attack, with the API's answers about that.
// Pointing at a foe only previews the fight. The selection changes by a click or a key alone.
import { h } from '../lib/dom.js';
import { place } from '../lib/format.js';
import { byCell, cellOf, sameCell } from '../lib/grid.js';
import { ask, exchangeFor, noAnswer } from '../lib/questions.js';
import { card, note, verdict } from '../ui/cards.js';
import { choice } from '../ui/controls.js';
import { askAttacks, askHidden, fighter, safest } from './attacks.js';
import { select } from './doc.js';
import { briefOdds, forecast } from './forecast.js';
import {
  areFoes,
  equipped,
  isPresent,
  nameOf,
  position,
  sameId,
  unitAt,
  weaponsOf,
} from './level.js';
import { board, chanceOfDeath, namesOf } from './map.js';
import { nameTag, weaponNames } from './tokens.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Attack} from './attacks.js' */
/** @import {Selection} from './doc.js' */
/** @import {Unit} from './level.js' */
/** @import {Terrain} from './terrain.js' */
/** @typedef {{isPending?: boolean, attack?: Attack, others: Attack[]}} Prospect `others` share its tile. */

/** Its forecast stays up, so that the mouse can go over to read it. @type {Unit | undefined} */
let lastPointed;

export class Survey {
  /** @param {Terrain} terrain @param {Selection} selection @param {Unit} unit */
  constructor(terrain, selection, unit) {
    const { level } = terrain;
    this.terrain = terrain;
    this.level = level;
    this.selection = selection;
    this.unit = unit;
    this.question = { ...position(level), unit: unit.id };
    this.threats = exchangeFor('/v1/tactics/threat-map', this.question);
    /** @type {import('./map.js').Risk[] | undefined} */
    this.risks = this.threats.reply?.tiles;
    this.riskAt = byCell(this.risks);
    this.range = ask('/v1/tactics/move-range', this.question);

    const foes = level.units.filter(
      (other) => isPresent(level, other) && areFoes(level, unit, other),
    );
    this.target = foes.find((foe) => foe === level.units[selection.target ?? -1]);
    const chosen = this.target && this.#prospect(this.target);
    this.attack = chosen?.attack;
    const picked = selection.stand && byCell(this.range?.tiles)(selection.stand);
    this.stand = cellOf(this.attack?.from ?? picked ?? unit);
    /** Whether `stand` and `attack` are final, and so may be acted on. */
    this.isSettled = !!this.range && !chosen?.isPending;

    this.shown =
      foes.find((foe) => sameCell(foe, board.pointed)) ??
      this.target ??
      foes.find((foe) => foe === lastPointed) ??
      foes.find((foe) => this.#origins(foe).length > 0) ??
      (this.range && foes[0]);
    this.prospect = this.shown === this.target ? chosen : this.shown && this.#prospect(this.shown);
  }

  /** @param {Unit} foe */
  #origins(foe) {
    return this.range?.targets.find(({ id }) => sameId(id, foe.id))?.from ?? [];
  }

  /** The attack from the chosen tile if there is one, and else the safest.
   * @param {Unit} foe @returns {Prospect} */
  #prospect(foe) {
    const attacks = this.range && askAttacks(this.terrain, this.unit, foe, this.#origins(foe));
    if (!attacks || this.threats.isPending) return { isPending: true, others: [] };
    const { stand, weapon } = this.selection;
    const danger = (/** @type {Cell} */ cell) => this.riskAt(cell)?.death_probability ?? 0;
    /** @type {((attack: Attack) => boolean)[]} */
    const wishes = [
      (attack) => sameCell(attack.from, stand),
      (attack) => foe === this.target && attack.weapon === weapon,
    ];
    const fitting = wishes.reduce(
      (left, wish) => (left.some(wish) ? left.filter(wish) : left),
      attacks,
    );
    const attack = safest(fitting, danger);
    return { attack, others: attacks.filter(({ from }) => sameCell(from, attack?.from)) };
  }

  /** A press picks a tile, a foe or a friend. Returns what it found picked already.
   * @param {Cell} cell @returns {'stand' | 'target' | undefined} */
  pick(cell) {
    const { level, unit, selection } = this;
    const other = unitAt(level, cell);
    if (other && other === this.target) return 'target';
    if (other && areFoes(level, unit, other)) {
      Object.assign(selection, { target: level.units.indexOf(other), weapon: undefined });
    } else if (other && other !== unit) {
      select(selection, level.units.indexOf(other));
    } else if (!this.range || byCell(this.range.tiles)(cell)) {
      if (sameCell(cell, selection.stand) && !this.target) return 'stand';
      const keepsTarget = this.target && byCell(this.#origins(this.target))(cell);
      if (!keepsTarget || sameCell(cell, this.stand)) selection.target = undefined;
      selection.stand = cellOf(cell);
    }
  }

  /** @returns {import('./map.js').Marks} */
  marks() {
    const { level, unit, stand, range, risks } = this;
    const toStand = { ...this.question, to: stand };
    return {
      unit,
      range,
      risks,
      stand,
      target: this.shown,
      preview: this.shown === this.target ? undefined : this.prospect?.attack?.from,
      path: sameCell(stand, unit) ? null : ask('/v1/tactics/move-range', toStand)?.path,
      isHidden: askHidden(this.terrain, stand),
      point(cell) {
        const other = unitAt(level, cell);
        if (other && areFoes(level, unit, other)) lastPointed = other;
      },
    };
  }

  get #risk() {
    return this.isSettled ? this.riskAt(this.stand) : undefined;
  }

  brief() {
    const [risk, name] = [this.#risk, h('b', {}, nameOf(this.unit))];
    if (!risk) return [name, `: ${noAnswer()}`];
    const danger = `${chanceOfDeath(risk, 1)} chance of death if it waits at ${place(this.stand)}.`;
    if (!this.target) return [name, `: ${danger}`];
    const fight = this.attack ? briefOdds(this.attack.fight) : 'no attack';
    return [name, ` on ${nameOf(this.target)}: ${fight}. ${danger}`];
  }

  dangerCard() {
    const risk = this.#risk;
    const foes = risk?.attackers.length ? namesOf(this.level, risk.attackers) : 'No foe';
    return card(
      'Danger',
      h(
        'div.headline',
        {},
        nameTag(this.level, this.unit),
        h(
          'b',
          { class: risk?.death_probability ? 'bad' : 'good' },
          risk ? chanceOfDeath(risk, 1) : '…',
        ),
      ),
      verdict(
        risk
          ? `Its chance of death if it waits at ${place(this.stand)}. ${foes} can strike there.`
          : noAnswer(),
      ),
    );
  }

  forecastCard() {
    const { level, unit, shown, prospect } = this;
    if (!equipped(unit)) return card('Forecast', note(`${nameOf(unit)} is unarmed.`));
    if (!shown || !prospect)
      return card('Forecast', note(this.range ? 'It has no foe.' : noAnswer()));
    const { isPending, attack, others } = prospect;
    if (isPending)
      return card('Forecast', note(noAnswer()), forecast(level, unit, shown, undefined));
    if (!attack) return card('Forecast', this.#outOfReach(shown));
    const risk = this.riskAt(attack.from);
    return card(
      'Forecast',
      note(
        `${shown === this.target ? 'Attacking' : 'If it attacks'} ${nameOf(shown)} from ${place(attack.from)}`,
        risk &&
          !sameCell(attack.from, this.stand) &&
          `, where the danger is ${chanceOfDeath(risk, 1)}`,
        '.',
      ),
      weaponsOf(unit).length > 1 && this.#weaponChoice(shown, attack, others),
      forecast(level, unit, shown, attack.fight),
    );
  }

  /** @param {Unit} foe @param {Attack} attack @param {Attack[]} attacks */
  #weaponChoice(foe, attack, attacks) {
    const names = weaponNames(this.unit);
    return choice(
      'segments',
      'Weapon',
      attacks.map(({ weapon }) => [String(weapon), names[weapon]]),
      String(attack.weapon),
      (weapon) =>
        Object.assign(this.selection, {
          target: this.level.units.indexOf(foe),
          stand: attack.from,
          weapon: Number(weapon),
        }),
    );
  }

  /** @param {Unit} foe */
  #outOfReach(foe) {
    const { level, terrain, unit } = this;
    if (this.#origins(foe).length > 0) return note('This fight is too large to work out in time.');
    const question = {
      rules: level.rules,
      attacker: fighter(terrain, unit),
      defender: fighter(terrain, foe),
    };
    const meeting = exchangeFor('/v1/tactics/combat', question, { mayFail: true });
    return meeting.isRefused
      ? note(`${nameOf(unit)} cannot attack ${nameOf(foe)}.`)
      : [
          note(`${nameOf(foe)} is out of reach this turn. If they met:`),
          forecast(level, unit, foe, meeting.reply),
        ];
  }
}
