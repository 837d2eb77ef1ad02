// The rules that are numbers and switches. An empty field keeps the preset's value.
import { titled } from '../../lib/format.js';
import { lookUp } from '../../lib/names.js';
import { note, part } from '../../ui/cards.js';
import { actions, button, choice, fields } from '../../ui/controls.js';
import { askExamples } from '../gallery.js';
import { goesByInitiative } from '../initiative.js';
import { baseOf, presets } from '../vocabulary.js';
import { adoptRules } from './adopt.js';

const ratings = ['accuracy', 'avoid', 'crit', 'dodge'];
const ratedStats = ['skill', 'speed', 'attack_speed', 'luck'];

/** @param {import('../../ui/form.js').Form} form @param {import('../terrain.js').Terrain} terrain */
export function basics(form, terrain) {
  const { level, preset } = terrain;
  /** @param {string} label @param {string[]} path */
  const like = (label, ...path) => ({ label, usual: lookUp(preset, ...path) });
  /** @param {string} key */
  const number = (key, label = titled(key)) => form.number(key, like(label, key));
  /** @param {string} key @param {string} label */
  const flag = (key, label) => form.flag(key, like(label, key));
  /** @param {string} key @param {string[]} names */
  const select = (key, names, label = titled(key)) => form.select(key, names, like(label, key));
  return [
    part(
      'Preset',
      actions(
        choice(
          'segments',
          'Preset',
          presets.map((name) => [name, name]),
          baseOf(level),
          (name) => (level.rules.base = name),
        ),
        note('or take an example’s rules:'),
        askExamples('rules').map(({ name, content }) =>
          button(name, () => adoptRules(content, name)),
        ),
      ),
      form.in('base').fault(),
    ),
    part(
      'Turns',
      fields(
        form.select('turn_order', ['teams', 'initiative']),
        (goesByInitiative(level) || level.rules.initiative_dice) &&
          form.text('initiative_dice', { usual: 'Such as 1d20' }),
      ),
    ),
    part(
      'Moving',
      fields(select('pass_through', ['none', 'friends'], 'Units pass through')),
      actions(flag('zone_of_control', 'Zones of control')),
    ),
    part(
      'Fighting',
      fields(
        select('attack_speed', ['weight', 'constitution', 'speed'], 'Attack speed by'),
        select('hit_roll', ['single', 'double']),
        select('crit_roll', ['separate', 'shared']),
        select('counter_weapon', ['equipped', 'first_able']),
      ),
      fields(
        number('double_threshold', 'Lead to double'),
        number('crit_multiplier', 'Critical ×'),
        number('effective_multiplier', 'Effective ×'),
        ['damage', 'hit'].map((key) =>
          form.in('triangle').number(key, like(`Triangle ${key}`, 'triangle', key)),
        ),
      ),
      actions(
        flag('terrain_defense_against_magic', 'Terrain defense counts against magic'),
        flag('fliers_get_cover', 'Fliers get cover'),
      ),
    ),
    ratings.map((rating) =>
      part(
        `${titled(rating)}, for each point of`,
        fields(
          ratedStats.map((stat) =>
            form.in(rating).number(stat, { usual: lookUp(preset, rating, stat) ?? 0 }),
          ),
        ),
      ),
    ),
  ];
}
