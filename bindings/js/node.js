// The package under Node, whose fetch does not read files.
import { readFile } from 'node:fs/promises';
import { load as loadFrom } from './index.js';

export { TilewiseError } from './index.js';

/** @type {typeof import('./types.js').load} */
export async function load(source = new URL('./dist/tilewise.wasm', import.meta.url)) {
  if (typeof source !== 'string' && !(source instanceof URL)) return loadFrom(source);
  const address = String(source);
  if (/^(https?|data):/i.test(address)) return loadFrom(address);
  return loadFrom(await readFile(/^file:/i.test(address) ? new URL(address) : address));
}
