// What a map's symbols stand for, and what each terrain costs and gives under the level's rules.
import { signed } from '../lib/format.js';
import { symbolAt } from '../lib/grid.js';
import { distinct, lookUp, sameName } from '../lib/names.js';
import { swatch } from '../ui/cards.js';
import { icon } from '../ui/icons.js';
import { wholeUnit } from './catalog.js';
import { guessLook, looks } from './looks.js';
import { askPreset, baseOf, builtInTypeOf, declared } from './vocabulary.js';

/** @import {Level} from './level.js' */

/** The API's default symbols, the one to paint with first. @type {Record<string, string>} */
const usualSymbols = {
  plain: '.0',
  forest: 'F1',
  mountain: 'M2',
  river: '~3',
  wall: '#4',
  fort: 'O',
  peak: '^',
  throne: 'T',
};

const SHADES = 4;

/** A map asks the same of a terrain for each of its cells.
 * @template {(...names: any[]) => any} F @param {F} work @returns {F} */
function remembered(work) {
  const results = new Map();
  return /** @type {F} */ (
    (...names) => {
      const key = names.join('\n');
      if (!results.has(key)) results.set(key, work(...names));
      return results.get(key);
    }
  );
}

/** Made anew for each drawing. */
export class Terrain {
  nameOf = remembered(this.#nameOf.bind(this));
  facts = remembered(this.#facts.bind(this));
  lookName = remembered(this.#lookName.bind(this));
  inUse = remembered(this.#inUse.bind(this));
  look = remembered(this.#look.bind(this));

  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.preset = askPreset(baseOf(level));
    // Until the preset comes, the map is drawn as if it had every terrain.
    const inPreset = Object.keys(this.preset?.terrain ?? usualSymbols);
    this.names = distinct([...inPreset, ...declared(level, 'terrain')]);
  }

  /** @param {string | undefined} name */
  #known(name) {
    return this.names.find((known) => name !== undefined && sameName(known, name));
  }

  /** The terrain that a default symbol stands for, whether or not the rules have it.
   * @param {string} symbol */
  usualName(symbol) {
    const hasNumbers = Object.keys(this.level.legend ?? {}).some((key) => /^-?\d+$/.test(key));
    if (hasNumbers && /^\d$/.test(symbol)) return undefined;
    return Object.keys(usualSymbols).find((name) =>
      [...usualSymbols[name]].includes(symbol.toUpperCase()),
    );
  }

  /** @param {string} symbol */
  #nameOf(symbol) {
    const { legend = {}, otherwise } = this.level;
    const meanings = Object.hasOwn(legend, symbol)
      ? [legend[symbol]]
      : [this.usualName(symbol), symbol, otherwise];
    return meanings.map((name) => this.#known(name)).find(Boolean);
  }

  /** The symbol to paint with: one that the map has already, if it can be. @param {string} name */
  symbolOf(name) {
    const inUse = new Set(this.level.map.flatMap((row) => [...row]));
    const offered = [...Object.keys(this.level.legend ?? {}), lookUp(usualSymbols, name)?.[0]];
    const all = [...offered, name, ...inUse].filter((each) => each && this.nameOf(each) === name);
    return all.find((symbol) => inUse.has(symbol)) ?? all[0] ?? name;
  }

  /** @param {string} name @param {string} key @returns {any} */
  value(name, key, type = 'infantry') {
    const builtIn = builtInTypeOf(this.level, type);
    const forType = (/** @type {unknown} */ value) =>
      value instanceof Object
        ? (lookUp(value, type) ?? lookUp(value, builtIn) ?? lookUp(value, 'default'))
        : value;
    const [own, preset] = [this.level.rules, this.preset].map((rules) =>
      forType(lookUp(rules?.terrain, name, key)),
    );
    return own ?? preset;
  }

  get blocksSight() {
    return this.names.some((name) => this.value(name, 'blocks_sight'));
  }

  /** What it means to a unit of this type. @param {string | undefined} name */
  #facts(name, type = 'infantry') {
    if (!name || !this.preset) return [];
    const value = (/** @type {string} */ key) => this.value(name, key, type);
    const getsCover =
      builtInTypeOf(this.level, type) !== 'flying' ||
      (this.level.rules.fliers_get_cover ?? this.preset.fliers_get_cover);
    const cover = getsCover ? ['defense', 'avoid', 'resistance'] : ['resistance'];
    return [
      value('cost') ? `cost ${value('cost')}` : 'impassable',
      ...cover.map((key) => value(key) && `${key} ${signed(value(key))}`),
      value('heal') && `${signed(value('heal'))}% HP a turn`,
      value('blocks_sight') && 'blocks sight',
    ];
  }

  /** Whether a unit could stand on a cell.
   * @param {Record<string, any>} unit @param {import('../lib/grid.js').Cell} cell */
  admits(unit, cell) {
    const { type } = wholeUnit(this.level, unit);
    const name = this.nameOf(symbolAt(this.level.map, cell) ?? '');
    return !name || !this.preset || !!this.value(name, 'cost', type);
  }

  /** @returns {string[]} The terrains that are on the map. */
  #inUse() {
    const symbols = new Set(this.level.map.flatMap((row) => [...row]));
    const found = [...symbols].map(this.nameOf);
    return this.names.filter((name) => found.includes(name));
  }

  get ownInUse() {
    return this.inUse().filter((name) => !lookUp(usualSymbols, name));
  }

  /** @param {string} name @returns {string} */
  #lookName(name) {
    const chosen = lookUp(this.level.looks, name);
    if (looks.includes(chosen)) return chosen;
    if (lookUp(usualSymbols, name)) return name.toLowerCase();
    return guessLook(name, (key) => this.value(name, key));
  }

  /** @param {string} name */
  #look(name) {
    const look = this.lookName(name);
    const alike = distinct(
      [...this.inUse(), ...this.names].filter((other) => this.lookName(other) === look),
    );
    return { class: look, vars: { shade: alike.indexOf(name) % SHADES }, content: icon(look) };
  }

  /** @param {string} name */
  swatch(name) {
    const { class: classes, content, vars } = this.look(name);
    return swatch(`cell ${classes}`, content, vars);
  }
}
