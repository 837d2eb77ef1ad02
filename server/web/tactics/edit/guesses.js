// What an import guessed, and mending a guess by pointing at it.
import { h } from '../../lib/dom.js';
import { counted, place, titled } from '../../lib/format.js';
import { cellOf, cellsOf, repainted, sameCell, symbolAt } from '../../lib/grid.js';
import { freeName, keyIn, put } from '../../lib/names.js';
import { reworded } from '../../lib/problems.js';
import { card, note, part, swatch } from '../../ui/cards.js';
import { actions, button, fields, listField } from '../../ui/controls.js';
import { doc, select } from '../doc.js';
import { recruit } from '../examples.js';
import { nameOf, teamsOf, unitAt } from '../level.js';
import { replaceName } from '../references.js';

/** @import {Cell} from '../../lib/grid.js' */
/** @import {Level, Unit} from '../level.js' */
/** @import {Terrain} from '../terrain.js' */
/** @typedef {Cell & {name: string}} Thing An object of the file that did not become a unit. */

/** @type {import('./screen.js').Tool} */
export const mendTool = {
  id: 'mend',
  label: [swatch('badge', '?'), 'Mend a guess'],
  hint: 'Click a tile, a unit or a ? that was guessed wrong.',
  press: (cell) => (doc.view.mended = cellOf(cell)),
};

/** @param {Level} level */
export const looseThings = (level) =>
  (doc.view.things ?? []).filter((thing) => !unitAt(level, thing));

/** @param {string} label @param {string[]} names @param {(name: string) => void} act */
const offer = (label, names, act) =>
  fields(listField(label, ['Choose…', ...names.map(titled)], 0, (i) => i > 0 && act(names[i - 1])));

/** @param {Level} level */
const teamNames = (level) => teamsOf(level).map(({ name }) => name);

/** The cells of the terrain that is being mended. @param {Terrain} terrain */
export function mendedCells({ level, nameOf }) {
  const { mended } = doc.view;
  const name = mended && nameOf(symbolAt(level.map, mended) ?? '');
  return name ? cellsOf(level.map).filter(({ symbol }) => nameOf(symbol) === name) : [];
}

/** @param {Terrain} terrain */
function groundPart(terrain) {
  const { level } = terrain;
  const cells = mendedCells(terrain);
  const name = cells.length > 0 && terrain.nameOf(cells[0].symbol);
  if (!name) return null;
  /** @param {number | false} cost */
  const costing = (cost) => () => put(level.rules, ['terrain', name, 'cost'], cost);
  /** @param {string} other */
  function become(other) {
    for (const symbol of new Set(cells.map((cell) => cell.symbol)))
      level.map = repainted(level.map, symbol, terrain.symbolOf(other));
  }
  return part(
    `${titled(name)}, on ${counted(cells.length, 'tile')}`,
    note(`Now: ${terrain.facts(name).filter(Boolean).join(', ')}.`),
    actions(
      button('Open ground', costing(1)),
      button('Slow going', costing(2)),
      button('Blocked', costing(false)),
      button('More…', () => Object.assign(doc.view, { page: 'map', terrain: name })),
    ),
    offer(
      'It is really',
      terrain.names.filter((other) => other !== name),
      become,
    ),
  );
}

/** @param {Level} level @param {Unit} unit */
function unitPart(level, unit) {
  function remove() {
    replaceName(level, 'unit', unit.id);
    level.units.splice(level.units.indexOf(unit), 1);
  }
  function edit() {
    select(doc.view.selection, level.units.indexOf(unit));
    doc.view.page = 'unit';
  }
  return part(
    `${nameOf(unit)}, at ${place(unit)}`,
    offer('Its team is really', teamNames(level), (team) => (unit.team = team)),
    actions(button('Not a unit', remove), button('Its numbers…', edit)),
  );
}

/** @param {Level} level @param {Thing} thing */
function thingPart(level, { name }) {
  const alike = looseThings(level).filter((other) => other.name === name);
  const like = keyIn(level.catalog?.units, name);
  /** @param {string} team */
  function enlist(team) {
    for (const cell of alike) {
      if (unitAt(level, cell)) continue;
      const id = freeName(
        `${name} `,
        level.units.map((unit) => unit.id),
      );
      level.units.push({
        id,
        team,
        ...cellOf(cell),
        ...(like ? { like } : structuredClone(recruit)),
      });
    }
  }
  return part(
    `${name}: ${counted(alike.length, 'object')}, left out`,
    offer('Make them units of', teamNames(level), enlist),
  );
}

/** @param {Terrain} terrain */
export function guessesCard(terrain) {
  const { level } = terrain;
  const { view } = doc;
  const { notes = [], mended } = view;
  const unit = mended && unitAt(level, mended);
  const thing = looseThings(level).find((each) => sameCell(each, mended));
  const close = () =>
    Object.assign(view, { notes: undefined, things: undefined, mended: undefined });
  return (
    (notes.length > 0 || !!view.things) &&
    card(
      'Guessed from the file',
      view.things && !mended && note(mendTool.hint),
      unit && unitPart(level, unit),
      thing && thingPart(level, thing),
      groundPart(terrain),
      notes.length > 0 &&
        h(
          'ul.notes',
          { tabindex: 0, 'aria-label': 'Notes' },
          notes.map((text) => h('li', {}, reworded(text))),
        ),
      actions(button('Done', close)),
    )
  );
}
