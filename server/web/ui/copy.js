import { h, redraw } from '../lib/dom.js';
import { icon } from './icons.js';

const CONFIRMATION_MS = 2000;

/** @type {{id: string} | undefined} */
let lastCopy;

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP, only a page on localhost gets the clipboard API.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill, { once: true });
    return document.execCommand('copy');
  }
}

/** @param {string} label @param {() => string} text */
export function copyButton(label, text, { drawing = 'copy', id = label } = {}) {
  async function onclick() {
    if (!(await copy(text()))) return;
    const thisCopy = (lastCopy = { id });
    redraw();
    await new Promise((resolve) => setTimeout(resolve, CONFIRMATION_MS));
    if (lastCopy === thisCopy) lastCopy = undefined;
    redraw();
  }
  const isDone = lastCopy?.id === id;
  return h(
    'button.button',
    { onclick },
    icon(isDone ? 'check' : drawing),
    h('span', { 'aria-live': 'polite' }, isDone ? 'Copied' : label),
  );
}
