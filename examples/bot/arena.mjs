// A small game for one player, by the rules of docs/bombs.md.

/** @import {Cell, Move} from './bot.mjs' */
/** @typedef {Cell & {timer: number, radius: number}} Bomb */
/**
 * @typedef {object} Game
 * @property {string[][]} grid
 * @property {Cell} start where the player is
 * @property {Bomb[]} bombs
 * @property {(Cell & {ticks: number})[]} flames
 */

export const rules = { fuse: 9, radius: 2, flame_ticks: 3 };

/** @type {Record<string, [number, number]>} */
const steps = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] };

/** @type {(cell: Cell) => (other: Cell) => boolean} */
const at = (cell) => (other) => other.x === cell.x && other.y === cell.y;

/**
 * An 11 x 11 level with pillars, blocks and enemies. The player's corner has room to take cover.
 * @param {number} seed a whole number from 1
 * @returns {Game}
 */
export function makeLevel(seed) {
  const grid = Array.from({ length: 11 }, (_, y) =>
    Array.from({ length: 11 }, (_, x) => {
      seed = (seed * 48271) % 2147483647;
      if (x % 2 && y % 2) return '#';
      return x + y < 4 ? '.' : '.....BBBBG'[seed % 10];
    }),
  );
  return { grid, start: { x: 0, y: 0 }, bombs: [], flames: [] };
}

/**
 * Plays one tick, and says whether the player lives. An illegal move throws.
 * @param {Game} game
 * @param {Move} move
 * @returns {boolean}
 */
export function advance(game, move) {
  for (const bomb of game.bombs) bomb.timer--;
  movePlayer(game, move);
  for (const { x, y } of setOffBombs(game)) {
    game.grid[y][x] = '.';
    game.flames.push({ x, y, ticks: rules.flame_ticks });
  }
  const lives = !game.flames.some(at(game.start));
  for (const flame of game.flames) flame.ticks--;
  game.flames = game.flames.filter(({ ticks }) => ticks > 0);
  return lives;
}

/**
 * @param {Game} game
 * @param {Move} move
 */
function movePlayer(game, move) {
  if (move === 'stay') return;
  const [dx, dy] = steps[move] ?? [0, 0];
  const to = { x: game.start.x + dx, y: game.start.y + dy };
  if (game.grid[to.y]?.[to.x] !== '.' || game.bombs.some(at(to))) {
    throw new Error(`"${move}" is not legal at ${game.start.x}, ${game.start.y}.`);
  }
  game.start = to;
  if (move === 'bomb') game.bombs.push({ ...to, timer: rules.fuse, radius: rules.radius });
}

/**
 * Removes the bombs that go off, and gives the cells that their blasts reach.
 * @param {Game} game
 * @returns {Cell[]}
 */
function setOffBombs(game) {
  const reached = [];
  const due = new Set(game.bombs.filter((bomb) => bomb.timer === 0 || game.flames.some(at(bomb))));
  for (const bomb of due) {
    const blast = blastOf(game.grid, bomb);
    reached.push(...blast);
    for (const other of game.bombs) if (blast.some(at(other))) due.add(other);
  }
  game.bombs = game.bombs.filter((bomb) => !due.has(bomb));
  return reached;
}

/**
 * @param {string[][]} grid
 * @param {Bomb} bomb
 * @returns {Cell[]}
 */
function blastOf(grid, { x, y, radius }) {
  const cells = [{ x, y }];
  for (const [dx, dy] of Object.values(steps)) {
    for (let distance = 1; distance <= radius; distance++) {
      const cell = { x: x + dx * distance, y: y + dy * distance };
      const symbol = grid[cell.y]?.[cell.x] ?? '#';
      if (symbol !== '#') cells.push(cell);
      if (symbol === '#' || symbol === 'B') break;
    }
  }
  return cells;
}

/**
 * The board as text: @ is the player, * a flame and a digit a bomb's timer.
 * @param {Game} game
 * @returns {string}
 */
export function draw({ grid, start, bombs, flames }) {
  const rows = grid.map((row) => [...row]);
  for (const { x, y } of flames) rows[y][x] = '*';
  for (const { x, y, timer } of bombs) rows[y][x] = String(timer);
  rows[start.y][start.x] = '@';
  return rows.map((row) => row.join(' ')).join('\n');
}
