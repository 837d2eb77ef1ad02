// What each tab of the playground provides.

/** @import {Child} from './lib/dom.js' */
/**
 * @typedef {object} Parts
 * @property {Child} modes
 * @property {Child} [tools]
 * @property {Child} board
 * @property {string} caption
 * @property {Child} [below] What shares the stage with the board.
 * @property {Child} [legend]
 * @property {Child} brief The answer in a line, which a phone keeps on the screen.
 * @property {Child} [orders] The buttons that it keeps there too.
 * @property {Child} cards
 *
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {import('./lib/document.js').Document<any, any>} doc
 * @property {object} example
 * @property {object} blank
 * @property {() => {name: string, request: object, picture: Child}[]} [gallery]
 * @property {(request: unknown) => boolean} accepts Whether it can open that.
 * @property {(text: string) => void} [paste] Takes the text of a grid.
 * @property {() => object} linked What a link holds.
 * @property {() => object} request What a saved file holds.
 * @property {(problem: import('./lib/exchange.js').Problem) =>
 *   import('./ui/alerts.js').Explanation | undefined} explain
 * @property {() => Parts} view
 */
export {};
