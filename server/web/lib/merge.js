// Lays one JSON value over another.
import { keyIn, lookUp, put } from './names.js';

/** @param {unknown} value */
const isObject = (value) => value instanceof Object && !Array.isArray(value);

/** A merge patch, as in RFC 7396, but names match in any letter case.
 * @param {any} target @param {any} patch @returns {any} A copy. */
export function merged(target, patch) {
  if (!isObject(patch)) return structuredClone(patch);
  const result = isObject(target) ? structuredClone(target) : {};
  for (const [name, value] of Object.entries(patch)) {
    const key = keyIn(target, name) ?? name;
    put(result, [key], value === null ? undefined : merged(lookUp(target, key), value));
  }
  return result;
}
