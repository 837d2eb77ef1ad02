// The package under Node, whose fetch does not read files and whose workers are its own.
import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { bytesOf } from './download.js';
import { load as loadFrom } from './index.js';
import { connect } from './worker-client.js';

export { TilewiseError } from './messages.js';

/** @param {import('./types.js').Source} source */
function read(source = new URL('./dist/tilewise.wasm', import.meta.url)) {
  if (typeof source !== 'string' && !(source instanceof URL)) return source;
  const address = String(source);
  if (/^(https?|data):/i.test(address)) return bytesOf(address);
  return readFile(/^file:/i.test(address) ? new URL(address) : address);
}

/** @type {typeof import('./types.js').load} */
export const load = async (source) => loadFrom(await read(source));

/** @type {typeof import('./types.js').startWorker} */
export const startWorker = async (source) =>
  connect(await read(source), (hear) =>
    // The host's flags, such as --input-type, may not suit a worker.
    new Worker(new URL('./node-worker.js', import.meta.url), { execArgv: [] })
      .on('message', hear)
      .on('error', (error) => hear({ error: String(error) })),
  );
