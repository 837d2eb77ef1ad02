// The package under Node, whose fetch does not read files.
import { readFile } from 'node:fs/promises';
import { load as loadFrom } from './index.js';

export { TilewiseError } from './index.js';

/** @type {typeof import('./types.js').load} */
export async function load(source = new URL('./dist/tilewise.wasm', import.meta.url)) {
  const isFile = typeof source === 'string' || source instanceof URL;
  return loadFrom(isFile ? await readFile(source) : source);
}
