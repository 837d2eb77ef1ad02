// Questions to JSON text, and replies back to values or errors.

/** @import {CallOptions, Schemas} from './types.js' */
/** @typedef {{route: string, json: string, memoryLimit: number}} Request */
/** @typedef {{status: number, text: string}} Reply */

const MOST_MEMORY = 2 ** 31 - 1;

export class TilewiseError extends Error {
  /** @param {Schemas['Problem']} problem */
  constructor(problem) {
    super(problem.pointer ? `${problem.detail} (at ${problem.pointer})` : problem.detail);
    this.name = 'TilewiseError';
    this.problem = problem;
  }
}

/**
 * Refuses what JSON.stringify would turn into null, {} or nothing, and so into a default.
 * @param {any} given @param {string[]} keys The way to it.
 */
function checkValue(given, keys) {
  const value = given?.toJSON ? given.toJSON() : given;
  const lost =
    (typeof value === 'number' && !Number.isFinite(value) && String(value)) ||
    ((typeof value === 'function' || typeof value === 'symbol') && `A ${typeof value}`) ||
    ((value instanceof Map || value instanceof Set || value instanceof Promise) &&
      `A ${value.constructor.name}`);
  if (lost) {
    throw new TilewiseError({
      type: 'urn:tilewise:problem:malformed_json',
      title: 'Malformed JSON',
      status: 400,
      code: 'malformed_json',
      detail: `${lost} cannot be written as JSON.`,
      pointer: keys.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''),
    });
  }
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    keys.push(key);
    checkValue(value[key], keys);
    keys.pop();
  }
}

/**
 * @param {string} route @param {unknown} [question] @param {CallOptions} [options]
 * @returns {Request}
 */
export function requestOf(route, question = '', { memoryLimit = 0 } = {}) {
  if (route.includes('\0')) throw new TypeError('A route has no NUL in it.');
  if (!Number.isInteger(memoryLimit) || memoryLimit < 0)
    throw new RangeError(`memoryLimit must be a number of bytes, not ${memoryLimit}.`);
  // This comes first, as it refuses a cycle.
  const json = typeof question === 'string' ? question : JSON.stringify(question);
  checkValue(question, []);
  return { route, json, memoryLimit: Math.min(memoryLimit, MOST_MEMORY) };
}

/** @param {Reply} reply @returns {any} Whatever types.d.ts says of the route. */
export function answerOf({ status, text }) {
  if (status !== 200) throw new TilewiseError(JSON.parse(text));
  return JSON.parse(text);
}
