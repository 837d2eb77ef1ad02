// Checks actions against the slow rules, and plays them.
import assert from 'node:assert/strict';
import { clamp, regain } from './slow/fight.js';
import { same } from './slow/grid.js';

export function assertPath(board, unit, path, cost) {
  const others = board.present.filter((other) => other.id !== unit.id);
  assert.ok(same(path[0], unit), 'the path starts elsewhere');
  let total = 0;
  for (let i = 1; i < path.length; i++) {
    assert.equal(board.distance(path[i - 1], path[i]), 1);
    total += board.stepCost(unit, path[i - 1], path[i], others);
  }
  assert.equal(total, cost, 'the path is not a cheapest one');
}

/** The board after an action's move and item, and its fight if it has one. */
export function legalAction(board, action) {
  const unit = board.unit(action.unit);
  const stop = board.stopsToAct(unit).find((cell) => same(cell, action));
  assert.ok(stop && unit.hp > 0 && !unit.absent, `${unit.id} cannot go there`);
  assert.ok(same(action.path.at(-1), action));
  assertPath(board, unit, action.path, stop.cost);
  const moved = { ...unit, x: action.x, y: action.y };
  if (action.target === null) {
    assert.ok(unit.behavior === 'free' || stop.cost === 0, 'it left its place for nothing');
    assert.deepEqual([action.weapon, action.item], [null, null]);
    return { board: board.with(moved) };
  }
  const target = board.with(moved).present.find(({ id }) => id === action.target);
  assert.ok(target && unit.behavior !== 'idle');
  if (action.item === null) {
    const weapon = board
      .weaponsFor(unit, stop, target)
      .find(({ index }) => index === action.weapon);
    assert.ok(weapon && target.side !== unit.side, 'it cannot make that attack');
    return { board: board.with(moved), fight: board.fight(unit, stop, weapon, target) };
  }
  const item = unit.items[action.item];
  const apart = board.distance(moved, target);
  assert.ok(
    action.weapon === null && item.uses !== 0 && apart >= item.min_range && apart <= item.max_range,
  );
  assert.ok(target.side === unit.side && target.hp < target.max_hp, 'it heals no hurt friend');
  moved.items = unit.items.map((each) =>
    each === item && item.uses ? { ...item, uses: item.uses - 1 } : each,
  );
  return {
    board: board.with({ ...target, hp: Math.min(target.max_hp, target.hp + item.heal) }, moved),
  };
}

/** The board after a fight has come to an end, the attacker's weapon at the front of its list. */
export function afterFight(board, action, fight, end) {
  const unit = board.unit(action.unit);
  const used = unit.weapons.find(({ index }) => index === action.weapon);
  const weapons = [
    { ...used, uses: end.uses[0] },
    ...unit.weapons.filter((weapon) => weapon !== used).sort((a, b) => a.index - b.index),
  ];
  return board.with(
    { ...unit, hp: end.hp[0], weapons },
    fight.defenderAfter(board.unit(action.target), end),
  );
}

/** The request that a client would send about a board. */
export function requestFor(request, board) {
  const plain = ({ side, absent, ...unit }) => ({
    ...unit,
    weapons: unit.weapons.map(({ index, ...weapon }) => weapon),
    arrives: absent ? Math.max(unit.arrives, board.round + 1) : undefined,
  });
  return { ...request, round: board.round, units: board.units.map(plain) };
}

/** The board with a team's foes as they will be when their next phase begins. */
export function foesAhead(board, team) {
  const place = (name) => board.teams.findIndex((each) => each.name === name);
  const side = board.teams[place(team)].side ?? team;
  for (const unit of board.units) {
    const round = board.round + (place(unit.team) < place(team));
    const arrives = unit.arrives <= round && !board.present.some((other) => same(other, unit));
    const next = {
      ...unit,
      absent: unit.absent && !arrives,
      behavior: unit.wakes <= round ? 'free' : unit.behavior,
    };
    const gain = regain(board.rules, { unit, terrain: board.terrain(unit) });
    if (unit.side !== side && unit.hp > 0)
      board = board.with({ ...next, hp: clamp(unit.hp + gain, 1, unit.max_hp) });
  }
  return board;
}
