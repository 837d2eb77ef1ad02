// The levels and rule sets of `examples/`, which the build puts into one file.
import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import { cellsOf, symbolsOf, widthOf } from '../lib/grid.js';
import { ask } from '../lib/questions.js';
import { spelledOut } from './catalog.js';
import { geometryOf, levelOf } from './level.js';
import { Terrain } from './terrain.js';
import { teamClass } from './tokens.js';

/** @param {string} folder @returns {{name: string, content: any}[]} */
export function askExamples(folder) {
  const files = ask('/assets/examples.json', undefined, { unlisted: true })?.[folder] ?? {};
  return Object.entries(files).map(([name, content]) => ({
    name: titled(name.replaceAll('-', ' ')),
    content,
  }));
}

/** @param {import('./level.js').Level} level */
function thumbnail(level) {
  const [terrain, { centre, corners, size }] = [new Terrain(level), geometryOf(level)];
  const { x: width, y: height } = size(widthOf(symbolsOf(level.map)), level.map.length);
  const cells = cellsOf(level.map).map((cell) => {
    const { x, y } = centre(cell);
    const { class: classes, vars } = terrain.look(terrain.nameOf(cell.symbol) ?? 'plain');
    const points = corners.map((corner) => `${x + corner.x},${y + corner.y}`).join(' ');
    return h('polygon.cell', { class: classes, vars, points });
  });
  const units = level.units.map((unit) => {
    const { x: cx, y: cy } = centre(unit);
    return h('circle', { class: teamClass(level, unit.team), cx, cy, r: 0.4 });
  });
  return h(
    'svg.thumbnail',
    { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': true },
    cells,
    units,
  );
}

/** The levels, and then the board that comes with each rule set. */
export function gallery() {
  const ruleSets = askExamples('rules');
  const boards = askExamples('rules/requests').map(({ name, content }) => ({
    name: `${name} rules`,
    content: { rules: ruleSets.find((set) => set.name === name)?.content, ...content },
  }));
  return [...askExamples('levels'), ...boards].map(({ name, content }) => ({
    name,
    request: content,
    picture: thumbnail(spelledOut(levelOf(content))),
  }));
}
