// Has the API check a level, and puts what it refuses in a designer's words, with a way to fix it.
import { place, titled } from '../lib/format.js';
import { cellOf, cellsOf, symbolAt } from '../lib/grid.js';
import { lookUp, put } from '../lib/names.js';
import { ask } from '../lib/questions.js';
import { explainRows, pathOf, plainly, replacing } from '../ui/alerts.js';
import { doc, select } from './doc.js';
import { beginAnew, geometryOf, isPresent, nameOf, position, unitAt } from './level.js';
import { Terrain } from './terrain.js';
import { askPreset, baseOf } from './vocabulary.js';

/** @import {Problem} from '../lib/exchange.js' */
/** @import {Cell} from '../lib/grid.js' */
/** @import {Explanation, Fix} from '../ui/alerts.js' */
/** @import {Level, Unit} from './level.js' */

/** Has the server begin a battle, which reads all of the level. @param {Level} level */
export function isSound(level) {
  // A fault in a terrain may need the preset that has them all.
  askPreset('gba');
  return !!ask('/v1/tactics/play', position(level), { unlisted: true });
}

/** @param {string} mode @param {string} page @param {() => void} [prepare] @returns {Fix[]} */
function showing(mode, page, prepare) {
  const { view } = doc;
  const show = () => {
    prepare?.();
    Object.assign(view, { mode, page });
  };
  return [['Show me', show]];
}

/** @param {Level} level @param {Cell} cell @returns {Explanation} */
function explainSymbol(level, cell) {
  const terrain = new Terrain(level);
  const symbol = symbolAt(level.map, cell) ?? '';
  const usual = terrain.usualName(symbol);
  /** @param {string} name @param {object} meaning */
  const define = (name, meaning) => put(level.rules, ['terrain', name], structuredClone(meaning));
  /** @type {Fix} */
  const paintOver = [
    'Paint it plain',
    () => (level.map = replacing(level.map, cell, terrain.symbolOf('plain'))),
  ];
  const borrowed = usual && lookUp(askPreset('gba')?.terrain, usual);
  if (usual && borrowed) {
    return {
      text: `The ${baseOf(level)} rules have no ${usual}, and there is one at ${place(cell)}.`,
      fixes: [[`Add ${usual} to the rules`, () => define(usual, borrowed)], paintOver],
    };
  }
  /** @param {number | false} cost */
  const adopt = (cost) => () => {
    const name = /^[a-z_]\w+$/i.test(symbol) ? symbol : `terrain_${terrain.names.length + 1}`;
    if (name !== symbol) level.legend = { ...level.legend, [symbol]: name };
    define(name, { cost });
  };
  return {
    text: `The terrain “${symbol}” at ${place(cell)} has no meaning yet.`,
    fixes: [['Make it walkable', adopt(1)], ['Make it impassable', adopt(false)], paintOver],
  };
}

/** @param {Level} level @param {Unit} unit @returns {Fix} */
function movingToFreeCell(level, unit) {
  const [{ distance }, terrain] = [geometryOf(level), new Terrain(level)];
  const move = () => {
    const free = cellsOf(level.map).filter(
      (cell) => !unitAt(level, cell) && terrain.admits(unit, cell),
    );
    const nearest = free.sort((a, b) => distance(a, unit) - distance(b, unit))[0];
    if (nearest) Object.assign(unit, cellOf(nearest));
  };
  return ['Move it to a free tile', move];
}

/** @param {Level} level @param {Problem} problem @returns {Explanation | undefined} */
function explainUnit(level, problem) {
  const [, index, key, ...rest] = pathOf(problem);
  const unit = level.units[Number(index)];
  if (!unit) return undefined;
  const name = nameOf(unit);
  const moving = movingToFreeCell(level, unit);
  if ((key === 'x' || key === 'y') && symbolAt(level.map, unit) === undefined) {
    return {
      text: `${name} stands off the map, at ${place(unit)}.`,
      fixes: [moving, [`Remove ${name}`, () => level.units.splice(Number(index), 1)]],
    };
  }
  const other = unitAt(level, unit);
  if (!key && other && other !== unit && isPresent(level, unit)) {
    return { text: `${name} and ${nameOf(other)} both stand at ${place(unit)}.`, fixes: [moving] };
  }
  const { hp = 0, max_hp = Infinity } = unit;
  if (key === 'hp' && hp > max_hp) {
    return {
      text: `${name} has ${hp} HP, but a maximum of ${max_hp}.`,
      fixes: [['Raise the maximum', () => (unit.max_hp = hp)]],
    };
  }
  const part = rest.length > 0 ? `’s ${key.replace(/^(weapon|item)s$/, '$1')}` : '';
  return {
    text: `${name}${part}: ${plainly(problem)}`,
    fixes: showing('edit', 'unit', () => select(doc.view.selection, Number(index))),
  };
}

/** @param {Problem} problem @returns {Explanation} */
function explainRules(problem) {
  const [, key = '', name] = pathOf(problem);
  const text = `${name ? `${titled(key)}, ${name}` : 'Rules'}: ${plainly(problem)}`;
  if (key === 'terrain')
    return { text, fixes: showing('edit', 'map', () => (doc.view.terrain = name)) };
  const pages = {
    formulas: 'formulas',
    define: 'formulas',
    dice: 'formulas',
    unit_types: 'names',
    weapon_types: 'names',
    statuses: 'statuses',
    tags: 'names',
    stats: 'names',
  };
  return { text, fixes: showing('rules', lookUp(pages, key) ?? 'basics') };
}

/** @param {Problem} problem @returns {Explanation | undefined} */
export function explain(problem) {
  const level = doc.state.setup;
  const [key, index] = pathOf(problem);
  if (key === 'map' && problem.cell) return explainSymbol(level, problem.cell);
  if (key === 'map') {
    return explainRows(
      level.map,
      new Terrain(level).symbolOf('plain'),
      (rows) => (level.map = rows),
    );
  }
  if (key === 'units') return explainUnit(level, problem);
  if (key === 'rules') return explainRules(problem);
  if (key === 'catalog') {
    const [, , name = 'Catalog'] = pathOf(problem);
    return {
      text: `${name}, in the catalog: ${plainly(problem)}`,
      fixes: showing('rules', 'catalog'),
    };
  }
  if (key === 'teams' || key === 'objectives') {
    const which = index ? `${titled(key.slice(0, -1))} ${Number(index) + 1}` : titled(key);
    return { text: `${which}: ${plainly(problem)}`, fixes: showing('edit', 'goals') };
  }
  if (key === 'triggers') {
    const { name = '' } = level.triggers?.[Number(index)] ?? {};
    const choose = () => (doc.view.trigger = Number(index));
    return {
      text: `Trigger ${name}: ${plainly(problem)}`,
      fixes: showing('edit', 'triggers', choose),
    };
  }
  if (key === 'team' || key === 'acted')
    return { text: plainly(problem), fixes: [['Begin the round anew', () => beginAnew(level)]] };
  if (problem.detail.startsWith('Unknown field') && Object.hasOwn(level, key)) {
    return { text: plainly(problem), fixes: [['Remove the field', () => delete level[key]]] };
  }
}
