// The rules, beside a fight that follows each change to them.
import { h } from '../../lib/dom.js';
import { exchangeFor, noAnswer } from '../../lib/questions.js';
import { plainly } from '../../ui/alerts.js';
import { card, note } from '../../ui/cards.js';
import { choice, fields, listField, numberField } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { fighter } from '../attacks.js';
import { doc, select } from '../doc.js';
import { briefOdds, forecast } from '../forecast.js';
import { areFoes, isAlive, isRules, nameOf, weaponsOf } from '../level.js';
import { weaponNames } from '../tokens.js';
import { basics } from './basics.js';
import { formulas } from './formulas.js';
import { names } from './names.js';

/** @import {Terrain} from '../terrain.js' */

/** @param {Form} form */
const json = (form) => fields(form.json('The rules, as a request gives them', isRules));

const pages = { basics, formulas, names, json };

/** @type {number | undefined} */
let distance;

/** @param {Terrain} terrain */
function trial(terrain) {
  const { level } = terrain;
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
  const question = { rules: level.rules, attacker, defender: fighter(terrain, target), distance };
  const { reply, problem } = exchangeFor('/v1/tactics/combat', question, { mayFail: true });
  const lack = problem && !problem.pointer?.startsWith('/rules') ? plainly(problem) : noAnswer();
  return {
    brief: reply ? `${nameOf(unit)} on ${nameOf(target)}: ${briefOdds(reply)}.` : lack,
    cards: card(
      'Forecast',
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
      forecast(level, unit, target, reply),
    ),
  };
}

/** @param {Terrain} terrain @returns {import('../doc.js').Screen} */
export function rules(terrain) {
  const { view } = doc;
  const page = /** @type {keyof pages} */ (view.page && view.page in pages ? view.page : 'basics');
  const form = new Form(terrain.level, view, ['rules']);
  return {
    ...trial(terrain),
    marks: {},
    hint: 'The grid and the terrain are under Edit.',
    tools: choice(
      'segments',
      'Part of the rules',
      [
        ['basics', 'Basics'],
        ['formulas', 'Formulas'],
        ['names', 'Types and tags'],
        ['json', 'JSON'],
      ],
      page,
      (name) => (view.page = name),
    ),
    stage: h('div.sheet', { key: page }, pages[page](form, terrain)),
  };
}
