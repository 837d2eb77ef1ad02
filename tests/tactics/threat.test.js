import assert from 'node:assert/strict';
import { ask, assertMatches, forSeeds, presets } from './harness.js';
import { randomBattle } from './random.js';
import { foesAhead } from './referee.js';
import { Board } from './slow/board.js';
import { sum } from './slow/fight.js';
import { remembered } from './slow/grid.js';

/** Each foe that can attack a victim, with its ways to. */
function waysAt(board, unit, victim) {
  const ways = board
    .foesOf(unit)
    .map((foe) => ({ foe, attacks: board.attacks(foe, board.stopsToAct(foe, true), victim) }));
  return ways.filter(({ attacks }) => attacks.length > 0);
}

// Plain recursion over the foes' choices. It only remembers, and prunes nothing.
function deathAt(board, unit, ways) {
  const results = remembered((i, k, hp, uses) => {
    const worn = {
      ...unit,
      hp,
      weapons: unit.weapons.map((weapon, index) => ({ ...weapon, uses: uses[index] })),
    };
    const fight = board.fight(
      ways[i].foe,
      ways[i].attacks[k].cell,
      ways[i].attacks[k].weapon,
      worn,
    );
    return fight.ends().map((end) => ({
      ...end,
      left: fight.defenderAfter(worn, end).weapons.map((weapon) => weapon.uses),
    }));
  });
  const best = remembered((gone, held, hp, uses) => {
    let most = Number(hp === 0);
    ways.forEach(({ attacks }, i) =>
      attacks.forEach(({ cell }, k) => {
        const bit = 2 ** (cell.y * board.map[0].length + cell.x);
        if (hp === 0 || gone & (1 << i) || held & bit) return;
        const then = (end) =>
          best(gone | (1 << i), end.hp[0] > 0 ? held | bit : held, end.hp[1], end.left);
        most = Math.max(
          most,
          sum(results(i, k, hp, uses), (end) => end.chance * then(end)),
        );
      }),
    );
    return most;
  });
  return best(
    0,
    0,
    unit.hp,
    unit.weapons.map(({ uses }) => uses),
  );
}

// Foes that outnumber the cells, hurt enough to die, and sometimes alike.
function crowded(random, count, width, height) {
  const request = randomBattle(random, presets, width, height, count);
  Object.assign(request.units[0], { move: 1, max_hp: 26, hp: random.between(10, 26) });
  request.units.slice(1).forEach((unit, i) => {
    const { id, x, y } = unit;
    if (i > 0 && random.oneIn(6)) request.units[id] = { ...request.units[i], id, x, y };
    else if (!random.oneIn(4))
      Object.assign(unit, { team: 'enemy', hp: Math.ceil(unit.hp / 2), move: 5 });
  });
  // With foes of several teams, those that arrive are only bounded.
  for (const unit of request.teams ? request.units : [])
    if (unit.team === 'ally') delete unit.arrives;
  return { ...request, unit: 0 };
}

forSeeds('threat-map agrees with trying every choice of the foes', 150, async (random) => {
  const request = crowded(random, random.between(3, 5), 4, 3);
  const board = new Board(request);
  const [unit] = board.units;
  const ids = (ways) => ways.map(({ foe }) => foe.id);
  const danger = board.cells.map((cell) => ({
    ...cell,
    foes: ids(waysAt(foesAhead(board, 'player'), unit, { ...unit, ...cell })),
  }));
  const tiles = board.stops(unit).map(({ x, y }) => {
    const moved = { ...unit, x, y };
    const ahead = foesAhead(board.with(moved), 'player');
    const ways = waysAt(ahead, moved, moved);
    const death = deathAt(ahead, moved, ways);
    return { x, y, attackers: ids(ways), death_probability: death, at_least: death, exact: true };
  });
  assertMatches(await ask('threat-map', request), {
    danger: danger.filter(({ foes }) => foes.length > 0),
    tiles,
  });
  return tiles.some((tile) => tile.attackers.length > 2 && tile.at_least > 0);
});

// These are too large for the slow search, so the exact one, which that checks, stands in.
forSeeds('both bounds hold, and are within the tolerance', 60, async (random, seed) => {
  const request = crowded(random, 12, 5, 4);
  const [unit, ...others] = request.units;
  Object.assign(unit, { hp: 30, max_hp: 30, strength: 8, magic: 8, defense: 2, resistance: 2 });
  unit.weapons.push({
    type: 'sword',
    might: 3,
    hit: 60,
    crit: 0,
    weight: 0,
    min_range: 1,
    max_range: 1,
  });
  request.map = request.map.map((row) => row.map((terrain, x) => (x % 2 ? 'plain' : terrain)));
  for (const foe of others) Object.assign(foe, { team: 'enemy', behavior: 'free', move: 6 });
  for (const foe of others)
    foe.weapons = foe.weapons
      .slice(0, 1)
      .map((weapon) => ({ ...weapon, min_range: 1, max_range: foe.id % 4 ? 1 : 2 }));
  if (seed % 4) unit.weapons = unit.weapons.map(({ drain, uses, ...weapon }) => weapon);
  if (seed % 4) request.rules = { ...request.rules, formulas: undefined, dice: undefined };
  for (const weapon of request.units.flatMap(({ weapons }) => weapons)) delete weapon.dice;
  const exact = await ask('threat-map', request);
  let bounded = false;
  for (const tolerance of [0.9, 0.1, 0.01]) {
    const { tiles } = await ask('threat-map', { ...request, tolerance });
    tiles.forEach(({ at_least, death_probability }, i) => {
      const truth = exact.tiles[i].death_probability;
      assert.ok(
        exact.tiles[i].exact && at_least <= truth + 1e-11 && truth <= death_probability + 1e-11,
        `${at_least}, ${truth}, ${death_probability}`,
      );
      assert.ok(death_probability - at_least <= tolerance + 1e-11);
    });
    bounded ||= tiles.some((tile) => !tile.exact && tile.at_least > 0);
  }
  return bounded;
});

forSeeds('attackers are right when foes have far to go round the unit', 12, async (random) => {
  const request = randomBattle(random, presets, 15, 13, 4);
  for (const unit of request.units) unit.move = unit.id === 0 ? 2 : random.between(10, 60);
  const board = new Board(request);
  const { tiles } = await ask('threat-map', { ...request, unit: 0, tolerance: 1 });
  for (const { x, y, attackers } of tiles) {
    const moved = { ...board.units[0], x, y };
    assert.deepEqual(
      attackers,
      waysAt(foesAhead(board.with(moved), 'player'), moved, moved).map(({ foe }) => foe.id),
    );
  }
  return tiles.some(({ attackers }) => attackers.length > 0);
});
