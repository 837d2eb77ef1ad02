// What is opened is checked only as far as drawing it needs. The API judges the values.

/** @typedef {(value: any) => boolean} Check */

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
/** @param {Check[]} checks @returns {Check} */
export const either =
  (...checks) =>
  (value) =>
    checks.some((check) => check(value));
/** @param {Check} check @returns {Check} */
export const valuesOf = (check) => (value) =>
  value instanceof Object && Object.values(value).every(optional(check));

export const isName = either(isText, isNumber);
export const isCell = record({ x: isNumber, y: isNumber });
export const isGrid = either(isText, listOf(either(isText, listOf(isName))));
