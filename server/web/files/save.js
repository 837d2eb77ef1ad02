import { prettyJson } from '../ui/json.js';

/** Has the browser download a value as JSON. @param {string} name @param {unknown} value */
export function saveFile(name, value) {
  const href = URL.createObjectURL(
    new Blob([`${prettyJson(value)}\n`], { type: 'application/json' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
