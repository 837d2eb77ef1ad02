import assert from 'node:assert/strict';
import { ask, assertMatches, forSeeds, presets } from './harness.js';
import { randomBattle } from './random.js';
import { assertPath } from './referee.js';
import { Board } from './slow/board.js';
import { same } from './slow/grid.js';

forSeeds(
  'move-range agrees with relaxing every step, and with drawing every line',
  300,
  async (random) => {
    const request = randomBattle(random, presets, random.between(3, 10), random.between(3, 8), 7);
    request.units[0].move = random.below(8);
    for (const weapon of request.units[0].weapons) {
      weapon.min_range = random.between(1, 4);
      weapon.max_range = random.between(weapon.min_range, 6);
    }
    const board = new Board(request);
    const [unit] = board.units;
    const to = random.pick(board.cells);
    const reply = await ask('move-range', { ...request, unit: 0, to });

    const tiles = board.stops(unit);
    const origins = (victim) =>
      tiles
        .filter((tile) => board.weaponsFor(unit, tile, victim).length > 0)
        .map(({ x, y }) => ({ x, y }));
    const targets = board.foesOf(unit).map((foe) => ({ id: foe.id, from: origins(foe) }));
    assertMatches(reply, {
      tiles,
      attack_tiles: board.cells.filter(
        (cell) => origins({ ...cell, type: 'nobody', tags: [] }).length > 0,
      ),
      targets: targets.filter(({ from }) => from.length > 0),
    });
    const stop = tiles.find((tile) => same(tile, to));
    if (stop) assertPath(board, unit, reply.path, stop.cost);
    assert.ok(stop ? same(reply.path.at(-1), to) : reply.path === null);
    return board.opaque.length > 0 && reply.targets.length > 0;
  },
);
