// What can be done with any tab's document: undo, redo, open and save.
import { pickFiles } from './files/pick.js';
import { saveFile } from './files/save.js';
import { h, redraw } from './lib/dom.js';
import { note } from './ui/cards.js';
import { actions, button } from './ui/controls.js';
import { icon } from './ui/icons.js';

/** @import {Child} from './lib/dom.js' */
/** @import {Tab} from './tab.js' */

let isOpening = false;

/** @param {() => Tab} currentTab */
export function listenForUndo(currentTab) {
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const isShortcut =
      (event.ctrlKey || event.metaKey) && !event.altKey && ['z', 'y'].includes(key);
    // In a box of text, the browser's own undo goes word by word.
    if (!isShortcut || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    const { doc } = currentTab();
    if (key === 'y' || event.shiftKey) doc.redo();
    else doc.undo();
    redraw();
  });
}

/** @param {Tab} tab */
export const save = (tab) => saveFile(`${tab.name}.json`, tab.request());

/** @param {Tab} tab */
export function documentButtons(tab) {
  const { doc } = tab;
  return actions(
    button(icon('undo'), () => doc.undo(), { name: 'Undo', disabled: !doc.canUndo, repeats: true }),
    button(icon('redo'), () => doc.redo(), { name: 'Redo', disabled: !doc.canRedo, repeats: true }),
    h(
      'button.button',
      { 'aria-expanded': isOpening, onclick: () => (isOpening = !isOpening) },
      'Open…',
    ),
    button('Save', () => save(tab)),
  );
}

/** @param {Tab} tab */
export function openPanel({ doc, example, blank, gallery }) {
  if (!isOpening) return null;
  /** @param {Child} label @param {() => void} open */
  const entry = (label, open) =>
    button(label, () => {
      isOpening = false;
      open();
    });
  const levels = (gallery?.() ?? []).map(({ name, request, picture }) =>
    entry([picture, name], () => doc.open(request, name)),
  );
  return h(
    'div.opening',
    { role: 'group', 'aria-label': 'Open' },
    actions(
      entry('A file…', pickFiles),
      entry('A blank board', () => doc.open(blank, 'a blank one', { mode: 'edit' })),
      entry('Reset to the example', () => doc.open(example, 'the example')),
    ),
    note(
      'A file is a saved request, a rule set, a table of units or weapons, or a Tiled or LDtk level. You can also drop it on the page, or paste a board with Ctrl+V.',
    ),
    levels.length > 0 &&
      h('div.gallery', { role: 'group', 'aria-label': 'Example levels' }, levels),
  );
}
