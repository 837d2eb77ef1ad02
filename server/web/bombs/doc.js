// The tab's document: the board, and the game that is being played on a copy of it.
import { Document } from '../lib/document.js';
import { example, setupOf, unknownFields } from './setup.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Rows} from '../lib/grid.js' */
/**
 * @typedef {{setup: import('./setup.js').Setup, game?: import('./game.js').Game}} State
 * @typedef {{isPlaying?: boolean, tool?: string, tick?: number, uncut?: Record<string, Rows>,
 *   drafts?: Record<string, string>}} View
 *
 * @typedef {object} Screen What a question shows.
 * @property {import('./board.js').Marks} marks
 * @property {Child} brief
 * @property {Child} [orders]
 * @property {Child} legend
 * @property {Child} cards
 */

/** @type {Document<State, View>} */
export const doc = new Document('bombs', example, (request) => ({
  state: { setup: setupOf(request) },
  view: {},
  unknown: unknownFields(request),
}));
