// The share link: `#v1.TAB.DATA`. Links already made must open in every later release, so a change
// of format takes a new version, and the old ones stay readable.

/** @typedef {(value: any) => boolean} Check */

/** @param {string} tab @param {object} setup */
export function writeLink(tab, setup) {
  const bytes = new TextEncoder().encode(JSON.stringify(setup));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v1.${tab}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** @param {string} hash @returns {{tab: string, setup?: unknown, fault?: string}} */
export function readLink(hash) {
  const [version, tab, data] = hash.slice(1).split('.');
  if (tab === undefined) return { tab: version };
  if (version !== 'v1')
    return { tab, fault: 'This link is in a format that this release does not know.' };
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return { tab, setup: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return { tab, fault: 'This link is damaged, or was cut short.' };
  }
}

// A link is checked only as far as drawing it needs. The API judges the values.

/** @type {Check} */
export const isText = (value) => typeof value === 'string';
/** @type {Check} */
export const isNumber = (value) => typeof value === 'number';
/** @type {Check} */
export const isFlag = (value) => typeof value === 'boolean';
/** @param {readonly string[]} names @returns {Check} */
export const oneOf = (names) => (value) => names.includes(value);
/** @param {Check} check @returns {Check} */
export const optional = (check) => (value) => value == null || check(value);
/** @param {Check} check @returns {Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @param {Record<string, Check>} fields @returns {Check} */
export const record = (fields) => (value) =>
  value instanceof Object && Object.entries(fields).every(([key, check]) => check(value[key]));
