import { h } from '../lib/dom.js';
import { counted, percent, place } from '../lib/format.js';
import { ask } from '../lib/questions.js';
import { bar, card, figures, note, table } from '../ui/cards.js';
import { unitToken } from './map.js';
import { hpOf } from './setup.js';
import { fighter } from './terrain.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Cell} from '../lib/grid.js' */
/** @import {Schemas, Setup, Unit} from './setup.js' */

const CHARTED_OUTCOMES = 4;

/** @param {Unit} unit */
export const nameTag = (unit) => h('span.name', {}, unitToken(unit), h('span', {}, unit.id));

/** @param {Setup} setup @param {Unit} unit @param {Cell} from @param {Unit} target */
export const combatQuestion = (setup, unit, from, target) => ({
  rules: setup.rules,
  attacker: fighter(setup, unit, from),
  defender: fighter(setup, target),
});

/** @param {Unit} unit @param {Schemas['Forecast'] | null} forecast */
function forecastRow(unit, forecast) {
  if (!forecast) return [nameTag(unit), hpOf(unit), '–', '–', '–'];
  const { damage, strikes, hit, crit } = forecast;
  return [
    nameTag(unit),
    hpOf(unit),
    strikes > 1 ? `${damage} × ${strikes}` : damage,
    `${hit}%`,
    `${crit}%`,
  ];
}

/** @param {Unit} unit @param {Unit} target @param {Schemas['CombatReply']['outcomes']} outcomes */
function outcomeChart(unit, target, outcomes) {
  const ranked = [...outcomes].sort((a, b) => b.probability - a.probability);
  const rest = ranked.length > CHARTED_OUTCOMES + 1 ? ranked.splice(CHARTED_OUTCOMES) : [];
  const restChance = rest.reduce((sum, { probability }) => sum + probability, 0);
  const left = (/** @type {number} */ hp) => (hp ? `${hp} HP` : h('b', {}, 'Dies'));
  const rows = ranked.map(({ attacker_hp, defender_hp, probability }) => {
    const tone = attacker_hp === 0 ? 'bad' : defender_hp === 0 ? 'good' : undefined;
    return [left(attacker_hp), left(defender_hp), bar(probability, percent(probability, 1), tone)];
  });
  if (rest.length)
    rows.push([counted(rest.length, 'other'), '', bar(restChance, percent(restChance, 1))]);
  return h('div.outcomes', {}, table('Outcomes', [unit.id, target.id, 'Chance'], rows));
}

/** @param {Setup} setup @param {Unit} unit @param {Cell | undefined} from @param {Unit | undefined} target */
export function forecastCard(setup, unit, from, target) {
  if (!target) return card('Forecast', note('Point at a foe to see how the fight can end.'));
  if (!unit.weapon) return card('Forecast', note(`${unit.id} is unarmed.`));
  const question = combatQuestion(setup, unit, from ?? unit, target);
  // Without a cell, the API takes the weapon's own range.
  if (!from) Object.assign(question.attacker, { x: undefined, y: undefined });
  const fight = ask('/v1/tactics/combat', question, [unit.id, target.id]);
  return card(
    'Forecast',
    note(
      from
        ? `Attacking ${target.id} from ${place(from)}.`
        : `${target.id} is out of reach this turn. If they met:`,
    ),
    fight && [
      figures(
        ['Kills', percent(fight.kill_probability, 1), 'good'],
        ['Dies trying', percent(fight.death_probability, 1), 'bad'],
      ),
      table(
        'Strikes',
        ['Unit', 'HP', 'Damage', 'Hit', 'Crit'],
        [forecastRow(unit, fight.attacker), forecastRow(target, fight.defender)],
      ),
      outcomeChart(unit, target, fight.outcomes),
    ],
  );
}
