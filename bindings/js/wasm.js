// The functions of tilewise.h, in WebAssembly.
import makeInstance from './dist/tilewise.js';

/** @import {Reply, Request} from './messages.js' */
/**
 * @typedef {object} Exports What Emscripten makes of tilewise.h. Pointers index `HEAPU8`.
 * @property {Uint8Array} HEAPU8 Replaced whenever the memory grows.
 * @property {(size: number) => number} _malloc
 * @property {(pointer: number) => void} _free
 * @property {(...parameters: number[]) => number} _tilewise_call_with
 * @property {(reply: number) => void} _tilewise_free
 * @property {() => number} _tilewise_version
 */

const POINTER_BYTES = 4;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Exports} wasm @param {number} pointer */
function textAt({ HEAPU8 }, pointer) {
  return decoder.decode(HEAPU8.subarray(pointer, HEAPU8.indexOf(0, pointer)));
}

/** @param {Exports} wasm @param {Request} request @returns {Reply} */
function exchange(wasm, { route, json, memoryLimit }) {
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
  const reply = new DataView(wasm.HEAPU8.buffer).getUint32(block, true);
  const text = textAt(wasm, reply);
  wasm._tilewise_free(reply);
  wasm._free(block);
  return { status, text };
}

/** @param {ArrayBuffer | Uint8Array} wasmBinary */
export async function instantiate(wasmBinary) {
  /** @type {Exports} */
  const wasm = await makeInstance({ wasmBinary });
  return {
    version: textAt(wasm, wasm._tilewise_version()),
    exchange: (/** @type {Request} */ request) => exchange(wasm, request),
  };
}

/**
 * A worker's side. It is sent the bytes of tilewise.wasm, and then one request at a time.
 * @param {any} port
 */
export function answerOn(port) {
  /** @type {ReturnType<typeof instantiate>} */
  let instance;
  port.onmessage = async (/** @type {MessageEvent} */ { data: { bytes, request } }) => {
    try {
      const { version, exchange } = await (instance ??= instantiate(bytes));
      port.postMessage({ value: request ? exchange(request) : version });
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
}
