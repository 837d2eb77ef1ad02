// A unit, where it might stand and whom it might attack, with the API's answers about that.
// Pointing only previews a fight. The selection changes by a click or a key alone.
import { h } from '../lib/dom.js';
import { percent, place } from '../lib/format.js';
import { byCell, cellOf, sameCell } from '../lib/grid.js';
import { ask, exchangeFor, noAnswer } from '../lib/questions.js';
import { card, figures, note, table, verdict } from '../ui/cards.js';
import { button, choice } from '../ui/controls.js';
import { askAttacks, askBest, askHidden, fighter, safest } from './attacks.js';
import { select } from './doc.js';
import { areaForecast, forecast } from './forecast.js';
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
/** @import {Attack, Fight} from './attacks.js' */
/** @import {Selection} from './doc.js' */
/** @import {Id, Unit} from './level.js' */
/** @import {Terrain} from './terrain.js' */
/**
 * @typedef {object} Prospect
 * @property {boolean} [isPending]
 * @property {Attack} [attack]
 * @property {Fight} [fight]
 * @property {Attack[]} attacks All those on the same foe.
 */

/** Its forecast stays up, so that the mouse can go over to read it. @type {Id | undefined} */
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
    /** Asked apart from the attacks, which take longer. @type {import('./map.js').Risk[] | undefined} */
    this.risks = ask('/v1/tactics/threat-map', this.question)?.tiles;
    this.riskAt = byCell(this.risks);
    this.range = ask('/v1/tactics/move-range', this.question);
    // A threat map may use all its time, so they are asked one after another.
    this.attacks =
      this.range?.targets.length === 0 ? [] : this.range && this.risks && askAttacks(level, unit);

    this.foes = level.units.filter(
      (other) => isPresent(level, other) && areFoes(level, unit, other),
    );
    const { foes } = this;
    this.target = foes.find((foe) => foe === level.units[selection.target ?? -1]);
    const chosen = this.target && this.#prospect(this.target);
    this.attack = chosen?.attack;
    const picked = selection.stand && byCell(this.range?.tiles)(selection.stand);
    this.stand = cellOf(this.attack ?? picked ?? unit);
    /** Whether `stand` and `attack` are final, and so may be acted on. */
    this.isSettled = !!this.range && !chosen?.isPending;
    /** Where else the chosen area could be aimed. */
    this.aims = this.attack?.aim ? this.#aimsLike(this.attack) : [];

    const aimed = this.#aimAt(board.pointed);
    this.shown =
      (aimed ? undefined : foes.find((foe) => sameCell(foe, board.pointed))) ??
      this.target ??
      foes.find(({ id }) => sameId(lastPointed, id)) ??
      foes.find((foe) => this.#origins(foe).length > 0) ??
      (this.range && foes[0]);
    if (aimed && aimed !== this.attack) this.prospect = this.#weigh([aimed], chosen?.attacks ?? []);
    else
      this.prospect =
        this.shown === this.target ? chosen : this.shown && this.#prospect(this.shown);
  }

  /** @param {Unit} foe */
  #origins(foe) {
    return this.range?.targets.find(({ id }) => sameId(id, foe.id))?.from ?? [];
  }

  /** Only the server knows whom an area covers. @param {Unit} foe */
  #attacksOn(foe) {
    const isAimed = this.attacks?.some(({ aim }) => aim) && this.#origins(foe).length > 0;
    return isAimed ? askAttacks(this.level, this.unit, foe) : this.#straightAt(foe);
  }

  /** @param {Unit} foe */
  #straightAt(foe) {
    return this.attacks?.filter(({ target }) => sameId(target, foe.id));
  }

  /** @param {Cell & {weapon?: number | null}} like */
  #aimsLike(like) {
    return (this.attacks ?? []).filter(
      (attack) => attack.aim && sameCell(attack, like) && attack.weapon === like.weapon,
    );
  }

  /** @param {Cell | undefined} cell */
  #aimAt(cell) {
    return this.aims.find(({ aim }) => sameCell(aim, cell));
  }

  /** @param {Attack[]} candidates @param {Attack[]} attacks @returns {Prospect} */
  #weigh(candidates, attacks) {
    if (candidates.length === 0) return { attacks };
    const best = askBest(this.level, this.unit, candidates);
    return { ...best, isPending: !best, attacks };
  }

  /** The attack from the chosen tile if there is one, and else the safest.
   * @param {Unit} foe @returns {Prospect} */
  #prospect(foe) {
    const attacks = this.#attacksOn(foe);
    if (!attacks) return { isPending: true, attacks: [] };
    const { stand, weapon, aim } = this.selection;
    const isTarget = foe === this.target;
    const aimed = isTarget && stand ? this.#aimsLike({ ...stand, weapon }) : [];
    /** @type {((attack: Attack) => boolean)[]} */
    const wishes = [
      (attack) => sameCell(attack, stand),
      (attack) => isTarget && attack.weapon === weapon,
    ];
    const fitting = wishes.reduce(
      (left, wish) => (left.some(wish) ? left.filter(wish) : left),
      attacks,
    );
    const exact = aimed.find((attack) => sameCell(attack.aim, aim));
    return this.#weigh(exact ? [exact] : fitting, attacks);
  }

  /** @param {Unit} foe @param {Attack} attack @param {Cell | null} [aim] */
  #choose(foe, attack, aim) {
    const target = this.level.units.indexOf(foe);
    Object.assign(this.selection, { target, stand: cellOf(attack), weapon: attack.weapon, aim });
  }

  /** A press picks a tile, an aim, a foe or a friend. Returns what it found picked already.
   * @param {Cell} cell @returns {'stand' | 'target' | undefined} */
  pick(cell) {
    const { level, unit, selection, target } = this;
    const [other, aimed] = [unitAt(level, cell), this.#aimAt(cell)];
    if (aimed ? sameCell(cell, this.attack?.aim) : other && other === target) return 'target';
    if (aimed && target) {
      this.#choose(target, aimed, cellOf(cell));
      return undefined;
    }
    selection.aim = undefined;
    if (other && areFoes(level, unit, other)) {
      Object.assign(selection, { target: level.units.indexOf(other), weapon: undefined });
    } else if (other && other !== unit) {
      select(selection, level.units.indexOf(other));
    } else if (!this.range || byCell(this.range.tiles)(cell)) {
      if (sameCell(cell, selection.stand) && !target) return 'stand';
      const keepsTarget = target && byCell(this.#origins(target))(cell);
      if (!keepsTarget || sameCell(cell, this.stand)) selection.target = undefined;
      selection.stand = cellOf(cell);
    }
  }

  /** With a target chosen, a tile from which to attack it shows the danger of attacking. */
  #risks() {
    const attacks = (this.target && this.#attacksOn(this.target)) ?? [];
    return this.risks?.map((risk) => {
      const there = sameCell(risk, this.attack)
        ? [this.attack]
        : safest(attacks.filter((each) => sameCell(each, risk)));
      const { death_probability, exact } = there[0] ?? risk;
      return { ...risk, death_probability, exact, ifAttacking: there.length > 0 };
    });
  }

  /** @returns {import('./map.js').Marks} */
  marks() {
    const { level, unit, stand, range } = this;
    const { attack, fight } = this.prospect ?? {};
    const toStand = { ...this.question, to: stand };
    return {
      unit,
      range,
      risks: this.#risks(),
      stand,
      target: attack?.aim ? undefined : this.shown,
      preview: this.shown === this.target ? undefined : attack,
      area: attack?.aim ? { aim: attack.aim, cells: fight?.cells ?? [] } : undefined,
      aims: this.aims.flatMap(({ aim }) => aim ?? []),
      path: sameCell(stand, unit) ? null : ask('/v1/tactics/move-range', toStand)?.path,
      isHidden: askHidden(this.terrain, stand),
      point(cell) {
        const other = unitAt(level, cell);
        if (other && areFoes(level, unit, other)) lastPointed = other.id;
      },
    };
  }

  /** That of the chosen attack, or else of waiting. */
  get #risk() {
    return this.isSettled ? (this.attack ?? this.riskAt(this.stand)) : undefined;
  }

  brief() {
    const [risk, name] = [this.#risk, h('b', {}, nameOf(this.unit))];
    if (!risk) return [name, `: ${noAnswer()}`];
    const [chance, where] = [chanceOfDeath(risk, 1), place(this.stand)];
    const waiting = `${chance} chance of death if it waits at ${where}.`;
    if (!this.target) return [name, `: ${waiting}`];
    const odds = this.attack
      ? `kills ${percent(this.attack.kill_probability, 1)}, dies by its next turn ${chance}, from ${where}.`
      : `no attack. ${waiting}`;
    return [name, ` on ${nameOf(this.target)}: ${odds}`];
  }

  dangerCard() {
    const [risk, where] = [this.#risk, place(this.stand)];
    const attackers = this.riskAt(this.stand)?.attackers ?? [];
    const foes = attackers.length > 0 ? namesOf(this.level, attackers) : 'No foe';
    const meaning = this.attack
      ? `Its chance of death if it attacks from ${where}: in that fight, or on the foes’ turn after it.`
      : `Its chance of death if it waits at ${where}. ${foes} can strike there.`;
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
      verdict(risk ? meaning : noAnswer()),
    );
  }

  forecastCard() {
    const { level, unit, shown, prospect } = this;
    if (!equipped(unit)) return card('Forecast', note(`${nameOf(unit)} is unarmed.`));
    if (!shown || !prospect)
      return card('Forecast', note(this.range ? 'It has no foe.' : noAnswer()));
    const { isPending, attack, fight, attacks } = prospect;
    /** @type {import('./forecast.js').Figure} */
    const danger = ['Dies by next turn', attack ? chanceOfDeath(attack, 1) : '…', 'bad'];
    if (isPending)
      return card('Forecast', note(noAnswer()), forecast(level, unit, shown, undefined, danger));
    if (!attack) return card('Forecast', this.#outOfReach(shown));
    const isChosen = shown === this.target;
    const deed = attack.aim
      ? `${isChosen ? 'Aiming' : 'If it aims'} at ${place(attack.aim)}`
      : `${isChosen ? 'Attacking' : 'If it attacks'} ${nameOf(shown)}`;
    return card(
      'Forecast',
      note(`${deed} from ${place(attack)}.`, this.aims.length > 1 && ' Click a dot to aim there.'),
      weaponsOf(unit).length > 1 && this.#weaponChoice(shown, attack, attacks),
      attack.aim
        ? [
            figures(['Kills', percent(attack.kill_probability, 1), 'good'], danger),
            areaForecast(level, unit, fight?.victims ?? []),
          ]
        : forecast(level, unit, shown, fight, danger),
    );
  }

  /** The safest attack on each foe in reach, areas aside. */
  attacksCard() {
    const { level } = this;
    const rows = this.foes.flatMap((foe) => {
      const [attack] = safest(this.#straightAt(foe) ?? []);
      if (!attack) return [];
      const name = `Choose the attack on ${nameOf(foe)}`;
      const choose = button(place(attack), () => this.#choose(foe, attack), { name });
      return [
        [
          nameTag(level, foe),
          percent(attack.kill_probability, 1),
          chanceOfDeath(attack, 1),
          choose,
        ],
      ];
    });
    const headings = ['Foe', 'Kills', 'Danger', 'From'];
    return rows.length > 1 && card('Safest attacks', table('Attacks', headings, rows));
  }

  /** @param {Unit} foe @param {Attack} attack @param {Attack[]} attacks */
  #weaponChoice(foe, attack, attacks) {
    const usable = weaponNames(this.unit).flatMap((name, i) =>
      attacks.some(({ weapon }) => weapon === i)
        ? [/** @type {[string, string]} */ ([String(i), name])]
        : [],
    );
    return choice('segments', 'Weapon', usable, String(attack.weapon), (index) => {
      const others = attacks.filter(({ weapon }) => weapon === Number(index));
      this.#choose(foe, others.find((other) => sameCell(other, attack)) ?? safest(others)[0]);
    });
  }

  /** @param {Unit} foe */
  #outOfReach(foe) {
    const { level, terrain, unit } = this;
    const question = {
      rules: level.rules,
      round: level.round,
      attacker: fighter(terrain, unit),
      defender: fighter(terrain, foe),
    };
    const meeting = exchangeFor('/v1/tactics/combat', question, { mayFail: true });
    return meeting.isRefused
      ? note(`${nameOf(unit)} cannot attack ${nameOf(foe)} this turn.`)
      : [
          note(`${nameOf(foe)} is out of reach this turn. If they met:`),
          forecast(level, unit, foe, meeting.reply),
        ];
  }
}
