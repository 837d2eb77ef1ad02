// Tilewise in WebAssembly, for a page or a worker. types.d.ts describes what it exports.
import instantiate from './dist/tilewise.js';

/**
 * @typedef {object} Exports What Emscripten makes of tilewise.h. Pointers index `HEAPU8`.
 * @property {Uint8Array} HEAPU8 Replaced whenever the memory grows.
 * @property {Uint32Array} HEAPU32
 * @property {(size: number) => number} _malloc
 * @property {(pointer: number) => void} _free
 * @property {(...parameters: number[]) => number} _tilewise_call_with
 * @property {(reply: number) => void} _tilewise_free
 * @property {() => number} _tilewise_version
 */

const POINTER_BYTES = 4;
const MOST_MEMORY = 2 ** 31 - 1;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class TilewiseError extends Error {
  /** @param {import('./types.js').Schemas['Problem']} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = 'TilewiseError';
    this.problem = problem;
  }
}

/** @param {Exports} wasm @param {number} pointer */
function textAt({ HEAPU8 }, pointer) {
  return decoder.decode(HEAPU8.subarray(pointer, HEAPU8.indexOf(0, pointer)));
}

/** @param {Exports} wasm @param {string} route @param {string} json @param {number} memoryLimit */
function exchange(wasm, route, json, memoryLimit) {
  const name = encoder.encode(`${route}\0`);
  const body = encoder.encode(json);
  // One block holds the pointer to the reply, the route and the body.
  const block = wasm._malloc(POINTER_BYTES + name.length + body.length);
  if (!block) throw new RangeError('There is no memory for the request.');
  const nameAt = block + POINTER_BYTES;
  const bodyAt = nameAt + name.length;
  wasm.HEAPU8.set(name, nameAt);
  wasm.HEAPU8.set(body, bodyAt);
  const status = wasm._tilewise_call_with(nameAt, bodyAt, body.length, block, memoryLimit, 0);
  const reply = wasm.HEAPU32[block / POINTER_BYTES];
  const text = textAt(wasm, reply);
  wasm._tilewise_free(reply);
  wasm._free(block);
  return { status, text };
}

/** @param {string | URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  return response.arrayBuffer();
}

/** @type {typeof import('./types.js').load} */
export async function load(source = new URL('./dist/tilewise.wasm', import.meta.url)) {
  const isAddress = typeof source === 'string' || source instanceof URL;
  /** @type {Exports} */
  const wasm = await instantiate({ wasmBinary: isAddress ? await download(source) : source });
  return {
    version: textAt(wasm, wasm._tilewise_version()),

    /**
     * @param {string} route
     * @param {unknown} [question]
     * @param {import('./types.js').CallOptions} [options]
     * @returns {never} Whatever types.d.ts says of the route.
     */
    call(route, question = '', { memoryLimit = 0 } = {}) {
      if (route.includes('\0')) throw new TypeError('A route has no NUL in it.');
      if (!Number.isInteger(memoryLimit) || memoryLimit < 0)
        throw new RangeError(`memoryLimit must be a number of bytes, not ${memoryLimit}.`);
      const json = typeof question === 'string' ? question : JSON.stringify(question);
      const { status, text } = exchange(wasm, route, json, Math.min(memoryLimit, MOST_MEMORY));
      if (status !== 200) throw new TilewiseError(JSON.parse(text));
      return /** @type {never} */ (JSON.parse(text));
    },
  };
}
