import { isFlag, isText, listOf, optional, record } from '../lib/link.js';

/** @typedef {{board: string[], shape: string[], rotations?: boolean}} Setup */

export const isSetup = record({
  board: listOf(isText),
  shape: listOf(isText),
  rotations: optional(isFlag),
});

/** @type {Setup} */
export const example = {
  board: ['ACBDABF', 'BD#CECD', 'EFEB#DA', 'DCADFAB', 'FE#CBEF'],
  shape: ['XX', 'XX'],
};
