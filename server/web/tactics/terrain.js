// The API's symbols for terrain. What a terrain costs and gives comes from its rule set.
import { signed } from '../lib/format.js';
import { symbolsOf } from '../lib/grid.js';
import { ask } from '../lib/questions.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Schemas, Setup, Unit} from './setup.js' */

/** The first of each is the one to paint with. @type {Record<string, string>} */
export const terrainSymbols = {
  plain: '.0',
  forest: 'F1',
  mountain: 'M2',
  river: '~3',
  wall: '#4',
  fort: 'O',
  peak: '^',
  throne: 'T',
};

/** @param {string} symbol */
export const terrainName = (symbol) =>
  Object.keys(terrainSymbols).find((name) =>
    [...terrainSymbols[name]].includes(symbol.toUpperCase()),
  );

/** @param {Setup} setup @returns {Record<string, Schemas['Terrain']>} */
export const askTerrain = ({ rules }) => ask(`/v1/rules/${rules}`)?.terrain ?? {};

/** A unit as `combat` takes it: on a cell, with that cell's terrain.
 * @param {Setup} setup @param {Unit} unit @param {Cell} cell */
export function fighter({ map }, unit, { x, y } = unit) {
  return { ...unit, x, y, terrain: terrainName(symbolsOf(map)[y]?.[x] ?? '') };
}

/** @param {Schemas['Terrain'] | undefined} terrain @param {Unit | undefined} unit */
export function terrainFacts(terrain, unit) {
  if (!terrain) return [];
  const cost =
    terrain.cost instanceof Object ? terrain.cost[unit?.type ?? 'infantry'] : terrain.cost;
  const cover = /** @type {const} */ (['defense', 'avoid', 'resistance']).map(
    (key) => terrain[key] && `${key} ${signed(terrain[key])}`,
  );
  return [cost ? `cost ${cost}` : 'impassable', ...cover];
}
