// A unit, where it might stand and whom it might attack, with the API's answers about that.
import { h } from '../lib/dom.js';
import { listed, place } from '../lib/format.js';
import { byCell, sameCell } from '../lib/grid.js';
import { ask } from '../lib/questions.js';

import { card, verdict } from '../ui/cards.js';
import { forecastCard, nameTag } from './forecast.js';
import { chanceOfDeath } from './map.js';
import { areFoes, isAlive } from './setup.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Risk} from './map.js' */
/** @import {Setup, Unit} from './setup.js' */
/** @typedef {{unit?: Unit, stand?: Cell, target?: Unit}} Selection */

/** @param {Setup} setup @param {Cell} cell */
export const unitAt = ({ units }, cell) =>
  units.find((unit) => isAlive(unit) && sameCell(unit, cell));

/** @param {Selection} selection @param {Unit | undefined} unit */
export const select = (selection, unit) =>
  Object.assign(selection, { unit, stand: undefined, target: undefined });

/** @param {Unit} unit @param {Cell} stand @param {Risk | undefined} risk */
function dangerCard(unit, stand, risk) {
  const foes = risk?.attackers.length
    ? `${listed(risk.attackers)} can strike there.`
    : 'No foe can strike there.';
  return card(
    'Danger',
    h(
      'div.headline',
      {},
      nameTag(unit),
      h(
        'b',
        { class: risk?.death_probability ? 'bad' : 'good' },
        risk ? chanceOfDeath(risk, 1) : '…',
      ),
    ),
    verdict(`Its chance of death if it waits at ${place(stand)}. `, risk && foes),
  );
}

/** @param {Setup} setup @param {Selection} selection @param {Unit} unit */
export function survey(setup, selection, unit) {
  const { target } = selection;
  const question = { ...setup, unit: unit.id };
  // The whole question is the topic: a move must never be chosen from another position's answer.
  const risks = ask('/v1/tactics/threat-map', question, question)?.tiles;
  const riskAt = byCell(risks);
  const range = ask('/v1/tactics/move-range', question, question);

  const origins = range?.targets.find(({ id }) => id === target?.id)?.from ?? [];
  const danger = (/** @type {Cell} */ cell) => riskAt(cell)?.death_probability ?? 0;
  const from =
    origins.find((cell) => sameCell(cell, selection.stand)) ??
    [...origins].sort((a, b) => danger(a) - danger(b))[0];
  const canStop = byCell(range?.tiles);
  const picked = selection.stand && canStop(selection.stand) && selection.stand;
  const stand = from ?? picked ?? { x: unit.x, y: unit.y };
  const path = sameCell(stand, unit)
    ? null
    : ask('/v1/tactics/move-range', { ...question, to: stand }, [question, 'path'])?.path;

  return {
    stand,
    canAttack: !!from,
    cards: [
      dangerCard(unit, stand, riskAt(stand)),
      range && forecastCard(setup, unit, from, target),
    ],
    marks: {
      unit,
      target,
      range,
      risks,
      path,
      /** @param {Cell} cell */
      point(cell) {
        const other = unitAt(setup, cell);
        if (other && areFoes(unit, other)) selection.target = other;
      },
    },
    /** A press picks a tile, a foe or a friend. Returns what it found picked already.
     * @param {Cell} cell @returns {'stand' | 'target' | undefined} */
    pick(cell) {
      const other = unitAt(setup, cell);
      if (other && other === target) return 'target';
      if (other && areFoes(unit, other)) {
        selection.target = other;
      } else if (other && other !== unit) {
        select(selection, other);
      } else if (canStop(cell)) {
        if (sameCell(cell, selection.stand) && !target) return 'stand';
        selection.stand = cell;
        if (sameCell(cell, from) || !byCell(origins)(cell)) selection.target = undefined;
      }
    },
  };
}
