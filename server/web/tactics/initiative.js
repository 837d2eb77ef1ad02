// The order of turns, for rules in which each unit has a phase of its own.
import { h } from '../lib/dom.js';
import { sameName } from '../lib/names.js';
import { ask } from '../lib/questions.js';
import { isAmong, isPresent, position } from './level.js';
import { nameTag } from './tokens.js';

/** @import {Level, Unit} from './level.js' */

/** @param {Level} level */
export const goesByInitiative = ({ rules }) => sameName(rules.turn_order, 'initiative');

/** Routes that throw no dice need each unit's initiative, so a battle is begun to get them.
 * @param {Level} level @returns {Level | undefined} Nothing until they have come. */
export function askThrown(level) {
  const { rules, units } = level;
  const isUnthrown = rules.initiative_dice && units.some((unit) => unit.initiative === undefined);
  if (!goesByInitiative(level) || !isUnthrown) return level;
  const question = { ...position(level), seed: level.seed };
  const thrown = ask('/v1/tactics/play', question, { unlisted: true })?.state.units;
  return (
    thrown && {
      ...level,
      units: units.map((unit, i) => ({ ...unit, initiative: thrown[i].initiative })),
    }
  );
}

/** @param {Level} level */
export function turnOrder(level) {
  const initiative = (/** @type {Unit} */ unit) => unit.initiative ?? unit.speed ?? 0;
  const present = level.units.filter((unit) => isPresent(level, unit));
  return present.sort((a, b) => initiative(b) - initiative(a));
}

/** The phase in which a unit would act next. @param {Level} level @param {Unit} unit */
export function phaseOf(level, unit) {
  const { team } = unit;
  if (!goesByInitiative(level))
    return { team, acted: sameName(level.team, team) ? level.acted : [] };
  const order = turnOrder(level);
  return { team, acted: order.slice(0, order.indexOf(unit)).map(({ id }) => id) };
}

/** @param {Level} level @param {Unit} [current] */
export const turnStrip = (level, current) =>
  goesByInitiative(level) &&
  h(
    'ol.turns',
    { 'aria-label': 'Order of turns' },
    turnOrder(level).map((unit) =>
      h(
        'li',
        {
          class: isAmong(level.acted, unit) && 'done',
          'aria-current': unit.id === current?.id ? 'step' : null,
        },
        nameTag(level, unit),
      ),
    ),
  );
