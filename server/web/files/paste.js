// Ctrl+V outside a field opens what is on the clipboard: files, a share link, a request,
// a table or a grid.
import { redraw, TYPED } from '../lib/dom.js';
import { openFiles } from './open.js';
import { hasHeader } from './game.js';

/** @import {Tab} from '../tab.js' */

/** @param {() => Tab} currentTab @param {Tab[]} tabs */
export function listenForPaste(currentTab, tabs) {
  addEventListener('paste', (event) => {
    const { clipboardData, target } = event;
    if (!clipboardData || (target instanceof Element && target.matches(TYPED))) return;
    event.preventDefault();
    const text = clipboardData.getData('text/plain');
    const [, link] = text.match(/^\s*https?:\/\/\S*(#v\d+\.\S+)\s*$/) ?? [];
    if (link) location.hash = link;
    else if (/^\s*[{[<]/.test(text) || hasHeader(text))
      openFiles([new File([text], 'the pasted text')], tabs);
    else if (text.trim()) currentTab().paste?.(text);
    else if (clipboardData.files.length > 0) openFiles([...clipboardData.files], tabs);
    redraw();
  });
}
