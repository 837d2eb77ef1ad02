// The share link: `#v2.TAB.DATA`. Links already made must open in every later release, so a change
// of format takes a new version, and the old ones stay readable.

/** Version 2 holds any request. What version 1 held is among those, and means the same. */
const VERSIONS = ['v1', 'v2'];

/** @param {string} tab @param {object} setup */
export function writeLink(tab, setup) {
  const bytes = new TextEncoder().encode(JSON.stringify(setup));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v2.${tab}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** @param {string} hash @returns {{tab: string, setup?: unknown, fault?: string}} */
export function readLink(hash) {
  const [version, tab, data] = hash.slice(1).split('.');
  if (tab === undefined) return { tab: version };
  if (!VERSIONS.includes(version))
    return { tab, fault: 'This link is in a format that this release does not know.' };
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return { tab, setup: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return { tab, fault: 'This link is damaged, or was cut short.' };
  }
}
