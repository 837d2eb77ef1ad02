// Has the browser download something.
import { h, rendered } from '../lib/dom.js';
import { prettyJson } from '../ui/json.js';

/** @param {string} name @param {string} text @param {string} type */
function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name @param {unknown} value */
export const saveFile = (name, value) =>
  download(name, `${prettyJson(value)}\n`, 'application/json');

/** Views as a page that loads nothing and runs nothing.
 * @param {string} name @param {string} title @param {import('../lib/dom.js').Child} content */
export function savePage(name, title, content) {
  const styles = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const [heading, body] = [
    h('title', {}, title),
    h('main.playground', {}, h('h1', {}, title), content),
  ].map((view) => new XMLSerializer().serializeToString(rendered(view).children[0]));
  const lines = [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    heading,
    `<style>${styles.map(({ cssText }) => cssText).join('\n')}</style>`,
    body,
  ];
  download(name, lines.join('\n'), 'text/html');
}
