// How one fight can end.
import { h } from '../lib/dom.js';
import { counted, percent } from '../lib/format.js';
import { bar, figures, table } from '../ui/cards.js';
import { hpOf, nameOf } from './level.js';
import { nameTag } from './tokens.js';

/** @import {Fight} from './attacks.js' */
/** @import {Level, Unit} from './level.js' */
/** @typedef {Pick<Fight, 'kill_probability' | 'death_probability'>} Odds */

const CHARTED_OUTCOMES = 4;

/** @param {Level} level @param {Unit} unit @param {Fight['defender'] | undefined} forecast */
function forecastRow(level, unit, forecast) {
  if (!forecast) return [nameTag(level, unit), hpOf(unit), '–', '–', '–'];
  const { damage, max_damage, strikes, hit, crit } = forecast;
  const each = max_damage > damage ? `${damage}–${max_damage}` : damage;
  return [
    nameTag(level, unit),
    hpOf(unit),
    strikes === 1 ? each : `${each} × ${strikes}`,
    `${hit}%`,
    `${crit}%`,
  ];
}

/** @param {Unit} unit @param {Unit} target @param {Fight['outcomes']} outcomes */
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
  return h('div.outcomes', {}, table('Outcomes', [nameOf(unit), nameOf(target), 'Chance'], rows));
}

/** Without a fight it shows no numbers, but keeps its place.
 * @param {Level} level @param {Unit} unit @param {Unit} target @param {Fight | undefined} fight */
export const forecast = (level, unit, target, fight) => [
  figures(
    ['Kills', fight ? percent(fight.kill_probability, 1) : '…', 'good'],
    ['Dies trying', fight ? percent(fight.death_probability, 1) : '…', 'bad'],
  ),
  table(
    'Strikes',
    ['Unit', 'HP', 'Damage', 'Hit', 'Crit'],
    [forecastRow(level, unit, fight?.attacker), forecastRow(level, target, fight?.defender)],
  ),
  outcomeChart(unit, target, fight?.outcomes ?? []),
];

/** @param {Odds} fight */
export const briefOdds = (fight) =>
  `kills ${percent(fight.kill_probability, 1)}, dies trying ${percent(fight.death_probability, 1)}`;
