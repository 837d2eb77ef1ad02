// Who is on which side, and what wins.
import { distinct, freeName, sameName } from '../../lib/names.js';
import { card, note, part } from '../../ui/cards.js';
import { actions, button, fields, nameField, selectField } from '../../ui/controls.js';
import { doc } from '../doc.js';
import { beginAnew, sideOf, teamsOf } from '../level.js';
import { sidesOf } from '../objectives.js';
import { replaceName } from '../references.js';

/** @import {Form} from '../../ui/form.js' */
/** @import {Level, Objective} from '../level.js' */

const SURVIVED_ROUNDS = 8;

/** The list of teams, which is only written down once it is changed. @param {Level} level */
const ownTeams = (level) => (level.teams ??= teamsOf(level));

/** A side that is named after the team is renamed with it.
 * @param {Level} level @param {string} old @param {string} name */
function renameTeam(level, old, name) {
  for (const team of ownTeams(level)) if (sameName(team.name, old)) team.name = name;
  replaceName(level, 'team', old, name);
}

/** @param {Form} form @param {Level} level */
function teamsCard(form, level) {
  const teams = teamsOf(level);
  const rows = teams.map(({ name, side }, i) => {
    const at = form.in('teams', i);
    const sides = distinct([...sidesOf(level), name]);
    const isTaken = (/** @type {string} */ text) =>
      !sameName(text, name) &&
      teams.some((team) => sameName(team.name, text) || sameName(team.side, text));
    const isManned = level.units.some(({ team }) => sameName(team, name));
    const moveUp = () => ownTeams(level).splice(i - 1, 0, ...ownTeams(level).splice(i, 1));
    return part(
      `Phase ${i + 1}`,
      fields(
        nameField(
          'Team',
          name,
          isTaken,
          (text) => renameTeam(level, name, text),
          at.in('name').pointer,
        ),
        selectField('Side', sides, side, (value) => (ownTeams(level)[i].side = value), {
          pointer: at.in('side').pointer,
        }),
      ),
      actions(
        i > 0 && button('Move earlier', moveUp),
        !isManned && teams.length > 1 && button('Remove team', () => ownTeams(level).splice(i, 1)),
      ),
    );
  });
  const add = () =>
    ownTeams(level).push({
      name: freeName(
        'team_',
        teams.map(({ name }) => name),
      ),
    });
  return card(
    'Teams',
    note('Teams of one side are friends.'),
    rows,
    actions(button('Add a team', add)),
    fields(form.number('round', { label: 'Starts in round', usual: 1 })),
    level.team && [
      note(`It starts in mid-round, in the phase of ${level.team}.`),
      actions(button('Begin the round anew', () => beginAnew(level))),
    ],
  );
}

/** @param {Form} form @param {Level} level @param {number} index */
function objectiveFields(form, level, index) {
  /** @type {Objective} */
  const { side, defeat, reach } = form.value;
  /** @param {boolean} areOwn */
  const ids = (areOwn) =>
    level.units
      .filter(({ team }) => sameName(sideOf(level, team), side) === areOwn)
      .map(({ id }) => id);
  return part(
    `Objective ${index + 1}`,
    fields(
      form.select('side', sidesOf(level), { label: 'Won by' }),
      !defeat && !reach && form.number('survive', { label: 'Surviving round' }),
    ),
    defeat && form.several('defeat', ids(false), { label: 'Defeating all of', usual: [] }),
    reach && [
      note(`Reaching a flag: ${reach.length} set, with the tool Objective ${index + 1}.`),
      form.in('reach').fault(),
      form.several('by', ids(true), { label: 'Only with' }),
    ],
    actions(button('Remove objective', () => form.remove())),
  );
}

/** @param {Form} form @param {Level} level */
function objectivesCard(form, level) {
  const { objectives = [] } = level;
  const [side] = sidesOf(level);
  const foe = level.units.findLast(({ team }) => !sameName(sideOf(level, team), side));
  /** @param {Omit<Objective, 'side'>} goal */
  const adding = (goal) => () => {
    level.objectives = [...objectives, { side, ...goal }];
    if (goal.reach) doc.view.tool = `flag ${objectives.length}`;
  };
  return card(
    'Objectives',
    form.flag('rout', { label: 'A side also wins when no foe is left', usual: true }),
    objectives.map((_, i) => objectiveFields(form.in('objectives', i), level, i)),
    actions(
      button('Add: defeat', adding({ defeat: foe ? [foe.id] : [] })),
      button('Add: reach', adding({ reach: [] })),
      button('Add: survive', adding({ survive: (level.round ?? 1) + SURVIVED_ROUNDS - 1 })),
    ),
  );
}

/** @param {Form} form @param {import('../terrain.js').Terrain} terrain */
export const goalCards = (form, { level }) => [objectivesCard(form, level), teamsCard(form, level)];
