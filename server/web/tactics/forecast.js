// How one fight can end.
import { h } from '../lib/dom.js';
import { counted, percent } from '../lib/format.js';
import { bar, figures, note, table } from '../ui/cards.js';
import { hpOf, nameOf, unitWithId } from './level.js';
import { nameTag } from './tokens.js';

/** @import {Fight} from './attacks.js' */
/** @import {Level, Unit} from './level.js' */
/** @typedef {Pick<Fight, 'kill_probability' | 'death_probability'>} Odds */
/** @typedef {Parameters<typeof figures>[number]} Figure */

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

/** @param {Unit} unit @param {Unit} target @param {NonNullable<Fight['outcomes']>} outcomes */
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

/** The statuses that either side may inflict. @param {Unit} unit @param {Unit} target @param {Fight} [fight] */
const inflictions = (unit, target, fight) =>
  [fight?.attacker, fight?.defender].flatMap((side, i) =>
    Object.entries(side?.inflicts ?? {}).map(([status, chance]) =>
      note(`${nameOf(i ? unit : target)} is left ${status}: ${percent(chance, 1)}.`),
    ),
  );

/** Without a fight it shows no numbers, but keeps its place.
 * @param {Level} level @param {Unit} unit @param {Unit} target @param {Fight | undefined} fight
 * @param {Figure[]} more */
export const forecast = (level, unit, target, fight, ...more) => [
  figures(
    ['Kills', fight ? percent(fight.kill_probability, 1) : '…', 'good'],
    ['Dies trying', fight ? percent(fight.death_probability, 1) : '…', 'bad'],
    ...more,
  ),
  table(
    'Strikes',
    ['Unit', 'HP', 'Damage', 'Hit', 'Crit'],
    [forecastRow(level, unit, fight?.attacker), forecastRow(level, target, fight?.defender)],
  ),
  inflictions(unit, target, fight),
  outcomeChart(unit, target, fight?.outcomes ?? []),
];

/** @param {Level} level @param {Unit} unit @param {NonNullable<Fight['victims']>} victims */
export function areaForecast(level, unit, victims) {
  const struck = victims.map((fight) => ({
    fight,
    victim: /** @type {Unit} */ (unitWithId(level, fight.unit)),
  }));
  const rows = struck.map(({ fight, victim }) => [
    ...forecastRow(level, victim, fight.attacker),
    percent(fight.kill_probability, 1),
  ]);
  return [
    table('Victims', ['Victim', 'HP', 'Takes', 'Hit', 'Crit', 'Dies'], rows),
    struck.map(({ fight, victim }) => inflictions(unit, victim, fight)),
  ];
}

/** @param {Odds} fight */
export const briefOdds = (fight) =>
  `kills ${percent(fight.kill_probability, 1)}, dies trying ${percent(fight.death_probability, 1)}`;
