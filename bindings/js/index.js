// Tilewise in WebAssembly, for a page or a worker. types.d.ts describes what it exports.
/* global Worker */
import { bytesOf } from './download.js';
import { answerOf, requestOf } from './messages.js';
import { instantiate } from './wasm.js';
import { connect } from './worker-client.js';

export { TilewiseError } from './messages.js';

/** @import {CallOptions, Tilewise} from './types.js' */

/** @type {typeof import('./types.js').load} */
export async function load(source) {
  const { version, exchange } = await instantiate(await bytesOf(source));
  /** @param {string} route @param {unknown} [question] @param {CallOptions} [options] */
  const call = (route, question, options) =>
    answerOf(exchange(requestOf(route, question, options)));
  return { version, call: /** @type {Tilewise['call']} */ (call) };
}

/** @type {typeof import('./types.js').startWorker} */
export async function startWorker(source) {
  return connect(await bytesOf(source), (hear) => {
    // Bundlers find the worker's file by this very form.
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ error: message ?? 'its script did not load.' });
    return worker;
  });
}
