import { h } from '../lib/dom.js';

/** @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const star = 'M12 3q1.5 7.5 9 9q-7.5 1.5-9 9q-1.5-7.5-9-9q7.5-1.5 9-9z';
const shield = 'M12 2.5l8 3V12q0 6.5-8 9.5q-8-3-8-9.5V5.5z';

/** On a square of 24. @type {Record<string, {line?: string, fill?: string}>} */
const drawings = {
  forest: {
    fill: 'M9 2l5 8h-2.5l4 7H10v4H8v-4H2.5l4-7H4zM17.5 7l3.5 6h-1.6l3.1 6h-4.2v3h-1.6v-3h-2l2.6-1-3-5.5z',
  },
  mountain: { fill: 'M1 20L9.5 4l5 9 2.5-4 6 11zM9.5 7.5L7.3 11.7l2.2-1 2.2 1z' },
  peak: { fill: 'M2 21L12 2l10 19zM12 5.5L8.7 12l2-1 1.3 2 1.3-2 2 1z' },
  river: { line: 'M4 9q2-2 4 0t4 0t4 0M8 16q2-2 4 0t4 0t4 0' },
  wall: { line: 'M0 8h24M0 16h24M8 0v8M17 8v8M8 16v8' },
  fort: { fill: 'M4 21V5h3.5v3h2.7V5h3.6v3h2.7V5H20v16h-5.5v-4.5a2.5 2.5 0 0 0-5 0V21z' },
  hill: { line: 'M2 17q5-10 10 0M11 14q5-9 11 3' },
  road: { line: 'M6 8h2M15 11h3M9 16h2' },
  paving: { line: 'M5 5h14v14H5z' },
  sand: {
    fill: circle(7, 8, 1.2) + circle(16, 7, 1.2) + circle(12, 13, 1.2) + circle(18, 17, 1.2),
  },
  snow: { line: 'M12 6v12M7 9l10 6M17 9L7 15' },
  swamp: { line: 'M4 19h16M12 16V6M8 16l-2-7M16 16l2-7' },
  bridge: { line: 'M2 6h20M2 18h20M7 6v12M12 6v12M17 6v12' },
  house: { fill: 'M12 3l10 9h-3v9h-5v-6h-4v6H5v-9H2z' },
  lava: { line: 'M4 17q2-2 4 0t4 0t4 0t4 0', fill: circle(9, 10, 2) + circle(15, 7, 1.5) },
  pit: { fill: circle(12, 12, 9) },
  throne: { fill: 'M3 7l5 4 4-7 4 7 5-4-2 10H5zM5 18.5h14V21H5z' },
  sword: { line: 'M6 12l6 6M8.5 15.5L4 20', fill: 'M21 3l-1 5-9 8-3-3 8-9z' },
  lance: { line: 'M4 20L15 9', fill: 'M22 2l-2.5 8.5L14 10l-.5-5.5z' },
  axe: { line: 'M5 21L16 4', fill: 'M13.5 5.5q4 3 8.5 1.5q0 7-6 9q0-4.5-5-6.5z' },
  bow: { line: 'M6 4q14 0 14 14zM5 19L20 4M5 15v4h4' },
  magic: { fill: star },
  anima: { fill: 'M12 2q7 7 7 13a7 7 0 0 1-14 0q0-3 3-6q.5 2.5 2 3q-.5-6 2-10z' },
  light: { fill: star + circle(19, 5, 1.5) + circle(5, 19, 1.5) },
  dark: { fill: 'M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z' },
  unarmed: { fill: `${circle(12, 8, 4)}M4.5 20a7.5 6.5 0 0 1 15 0z` },
  enemy: {
    fill: `M4 21V11a8 8 0 0 1 16 0v10l-2.7-2.3-2.6 2.3-2.7-2.3L9.3 21l-2.6-2.3z${circle(9, 11, 1.8)}${circle(15, 11, 1.8)}`,
  },
  block: { line: 'M4 4h16v16H4zM4 4l16 16M20 4L4 20' },
  bomb: { line: 'M15 9l2-2.5q2-2 3.5-.5', fill: circle(10.5, 14, 7.5) },
  shelter: { fill: shield },
  guard: { fill: shield },
  hold: { line: `${circle(12, 5, 2)}M12 7v14M8 11h8M4 14q1 7 8 7t8-7` },
  idle: { line: 'M6 6h12L6 18h12' },
  flag: { line: 'M6 22V3', fill: 'M6 3h14l-4 5 4 5H6z' },
  trigger: { fill: 'M14 2L5 14h6l-1 8 9-12h-6z' },
  crown: { fill: 'M2 6l6 5 4-8 4 8 6-5-2.5 14h-15z' },
  undo: { line: 'M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11' },
  redo: { line: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13' },
  remove: { line: 'M6 6l12 12M18 6L6 18' },
  pointer: { fill: 'M6 3l13 9.5-5.8 1 3 6.2-2.6 1.3-3-6.3L6 19z' },
  link: {
    line: 'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12.5 6M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1.2',
  },
  copy: { line: 'M9 9h11v11H9zM5 15H4V4h11v1' },
  check: { line: 'M5 12.5l4.5 4.5L19 7' },
  theme: { line: circle(12, 12, 8), fill: 'M12 4a8 8 0 0 1 0 16z' },
  warning: { line: 'M12 3.5L21.5 20h-19zM12 10v4M12 17v.1' },
};

/** Made once, so that a redraw skips them. */
const icons = new Map(
  Object.entries(drawings).map(([name, { line, fill }]) => [
    name,
    h(
      'svg.icon',
      { viewBox: '0 0 24 24', 'aria-hidden': true },
      line && h('path.line', { d: line }),
      fill && h('path.fill', { d: fill }),
    ),
  ]),
);

/** Nothing, for a name with no drawing. @param {string} name */
export const icon = (name) => icons.get(name);
