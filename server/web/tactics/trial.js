// A fight between two units of the level, wherever they stand, that follows each edit.
import { h } from '../lib/dom.js';
import { plainly } from '../lib/problems.js';
import { exchangeFor, noAnswer } from '../lib/questions.js';
import { card, note } from '../ui/cards.js';
import { fields, listField, numberField } from '../ui/controls.js';
import { fighter } from './attacks.js';
import { spelledOut } from './catalog.js';
import { doc, select } from './doc.js';
import { briefOdds, forecast } from './forecast.js';
import { areFoes, isAlive, nameOf, weaponsOf } from './level.js';
import { weaponNames } from './tokens.js';

/** @import {Terrain} from './terrain.js' */

/** @type {number | undefined} */
let distance;

/** @param {Terrain} terrain */
export function trial(terrain) {
  const level = spelledOut(terrain.level);
  const { selection } = doc.view;
  const living = level.units.filter(isAlive);
  const unit = living.find((each) => each === level.units[selection.unit ?? -1]) ?? living[0];
  const others = living.filter((each) => each !== unit);
  const target =
    others.find((each) => each === level.units[selection.target ?? -1]) ??
    others.find((each) => areFoes(level, unit, each)) ??
    others[0];
  if (!target) {
    const brief = 'A forecast takes two units. Add them under Edit.';
    return { brief, cards: card('Forecast', note(brief)) };
  }
  const weapons = weaponsOf(unit);
  const use = weapons.length > 1 ? Math.min(selection.weapon ?? 0, weapons.length - 1) : undefined;
  const attacker = { ...fighter(terrain, unit), use };
  const question = {
    rules: level.rules,
    round: level.round,
    attacker,
    defender: fighter(terrain, target),
    distance,
  };
  const { reply, problem } = exchangeFor('/v1/tactics/combat', question, { mayFail: true });
  const lack = problem && !problem.pointer?.startsWith('/rules') ? plainly(problem) : noAnswer();
  return {
    brief: reply ? `${nameOf(unit)} on ${nameOf(target)}: ${briefOdds(reply)}.` : lack,
    cards: card(
      'Forecast',
      h(
        'div.folded',
        {},
        fields(
          listField('Attacker', living.map(nameOf), living.indexOf(unit), (i) =>
            select(selection, level.units.indexOf(living[i])),
          ),
          listField(
            'Defender',
            others.map(nameOf),
            others.indexOf(target),
            (i) => (selection.target = level.units.indexOf(others[i])),
          ),
        ),
        fields(
          use !== undefined &&
            listField('With', weaponNames(unit), use, (i) => (selection.weapon = i)),
          numberField('Distance', distance, (value) => (distance = value), {
            placeholder: 'Its shortest range',
          }),
        ),
        note(reply ? 'Each has the terrain of its own tile.' : lack),
      ),
      h('div.folded', {}, forecast(level, unit, target, reply)),
    ),
  };
}
