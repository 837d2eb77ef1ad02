// What a unit has left, and the items that it can use from the chosen tile.
import { cellOf } from '../../lib/grid.js';
import { ask } from '../../lib/questions.js';
import { card, note } from '../../ui/cards.js';
import { actions, button } from '../../ui/controls.js';
import { partiesOf } from '../actions.js';
import { areFoes, geometryOf, isPresent, nameOf, weaponsOf } from '../level.js';
import { weaponName } from '../tokens.js';

/** @import {Action} from '../actions.js' */
/** @import {Survey} from '../survey.js' */

/** Tries each item on each friend who is near enough, and keeps what the server allows.
 * @param {Survey} survey @returns {Action[]} */
function askItemActions({ level, unit, stand }) {
  const friends = level.units.filter(
    (other) => isPresent(level, other) && !areFoes(level, unit, other),
  );
  const tries = (unit.items ?? []).flatMap(({ min_range = 0, max_range = min_range }, item) =>
    friends
      .filter((friend) => friend === unit || geometryOf(level).distance(stand, friend) <= max_range)
      .map((friend) => ({ unit: unit.id, ...cellOf(stand), target: friend.id, item })),
  );
  if (tries.length === 0) return [];
  const requests = tries.map((action) => ({
    route: '/v1/tactics/play',
    body: { ...level, actions: [action] },
  }));
  const responses = ask('/v1/batch', { requests }, { unlisted: true })?.responses;
  return tries.filter((_, i) => responses?.[i].status === 200);
}

/** @param {Survey} survey @param {(order: Action) => void} command @param {boolean} disabled */
export function equipmentCard(survey, command, disabled) {
  const { level, unit } = survey;
  const left = [
    ...weaponsOf(unit).map((weapon) => ({ name: weaponName(weapon), uses: weapon.uses })),
    ...(unit.items ?? []),
  ].flatMap(({ name = 'Item', uses }) => (uses === undefined ? [] : [`${name} ${uses}`]));
  const buttons = (disabled ? [] : askItemActions(survey)).map((order) => {
    const { target = unit } = partiesOf(level, order);
    const item = unit.items?.[order.item ?? 0].name ?? 'its item';
    return button(`Use ${item} on ${nameOf(target)}`, () => command(order));
  });
  return (
    left.length + buttons.length > 0 &&
    card('Equipment', left.length > 0 && note(`Uses left: ${left.join(', ')}.`), actions(buttons))
  );
}
