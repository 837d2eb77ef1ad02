// The address names the open tab. A link's board is opened once, when the link is followed: a reload
// or Back never puts it over newer work.
import { readLink } from './lib/link.js';

/** @import {Tab} from './tab.js' */

/** Marks an entry of the browser's history whose link has been opened. */
const OPENED = 'opened';

/** @type {object | undefined} What the link in the address holds. */
let linked;

/** @param {Tab[]} tabs @returns {{tab: Tab, fault?: string}} */
export function followAddress(tabs) {
  const { tab: name, setup, fault } = readLink(location.hash);
  const tab = tabs.find((other) => other.name === name) ?? tabs[0];
  linked = undefined;
  if (setup === undefined) return { tab, fault };
  if (tab.name !== name || !tab.accepts(setup)) {
    return { tab, fault: 'This link does not hold a board.' };
  }
  linked = /** @type {object} */ (setup);
  // With no history at all, the browser has kept nothing, and the link is all there is.
  const isNew = history.state !== OPENED || !(tab.doc.canUndo || tab.doc.canRedo);
  if (isNew && !tab.doc.holds(linked)) {
    tab.doc.open(linked, 'the link');
  }
  history.replaceState(OPENED, '');
  return { tab };
}

/** Takes a link out of the address once it no longer says what is on the board. @param {Tab} tab */
export function tidyAddress(tab) {
  if (!linked || tab.doc.holds(linked)) return;
  linked = undefined;
  history.replaceState(null, '', `#${tab.name}`);
}
