// The tab's document: the level, and the battle that is being played on a copy of it.
import { Document } from '../lib/document.js';
import { example } from './examples.js';
import { levelOf, sameId } from './level.js';

/** @import {Cell, Rows} from '../lib/grid.js' */
/**
 * @typedef {object} Selection Units are given by their index.
 * @property {number} [unit]
 * @property {Cell} [stand]
 * @property {number} [target]
 * @property {number} [weapon]
 * @property {Cell} [aim]
 *
 * @typedef {object} State
 * @property {import('./level.js').Level} setup
 * @property {import('./battle/state.js').Battle} [battle]
 *
 * @typedef {object} View
 * @property {string} mode
 * @property {Selection} selection
 * @property {Selection} [orders] The selection in the battle.
 * @property {string} [page] Of the editor or the rules.
 * @property {string} [tool]
 * @property {string} [terrain] The one being edited.
 * @property {number} [trigger] The index of the one being edited.
 * @property {string[]} [notes] Those of the import.
 * @property {import('./edit/guesses.js').Thing[]} [things] Present while its guesses can be mended.
 * @property {Cell} [mended] The cell that was pointed at for that.
 * @property {import('../files/game.js').Game} [game] What was dropped for all levels to share.
 * @property {string} [team] The one that units of the catalog are added to.
 * @property {string} [player] The policy whose games are gone into.
 * @property {string} [absent] The team to play without each unit of.
 * @property {import('./balance/tune.js').Wish} [tuning]
 * @property {Record<string, import('./level.js').Weapon>} [shelved] Weapons set to None, by unit.
 * @property {Record<string, Rows>} [uncut]
 * @property {Record<string, string>} [drafts]
 * @property {Record<string, string>} [drafted]
 *
 * @typedef {object} Screen What a mode shows.
 * @property {import('./level.js').Level} [level] To draw in place of the document's.
 * @property {import('./map.js').Marks} marks
 * @property {import('../lib/dom.js').Child} [stage] To show in place of the map.
 * @property {string} hint
 * @property {string} [warning] To show in place of the caption.
 * @property {import('../lib/dom.js').Child} [below]
 * @property {import('../lib/dom.js').Child} brief
 * @property {import('../lib/dom.js').Child} [orders]
 * @property {import('../lib/dom.js').Child} [tools]
 * @property {import('../lib/dom.js').Child} cards
 */

/** @type {Document<State, View>} */
export const doc = new Document('tactics', example, begin, ({ battle }) =>
  battle?.isUnderWay ? 'your battle' : undefined,
);

/** @param {object} request @returns {{state: State, view: View}} */
function begin(request) {
  const setup = levelOf(request);
  const asked = setup.units.findIndex(({ id }) => sameId(id, setup.unit));
  return {
    state: { setup },
    view: { mode: 'explore', selection: asked < 0 ? {} : { unit: asked } },
  };
}

/** @param {Selection} selection @param {number | undefined} unit */
export const select = (selection, unit) =>
  Object.assign(selection, {
    unit,
    stand: undefined,
    target: undefined,
    weapon: undefined,
    aim: undefined,
  });
