import assert from 'node:assert/strict';
import { ask, assertMatches, forSeeds, presets } from './harness.js';
import { randomBattle } from './random.js';
import { afterFight, legalAction, requestFor } from './referee.js';
import { Board } from './slow/board.js';
import { sum } from './slow/fight.js';

/** Tries everything: every unit, cell, foe and weapon, and every plain move unless `direct`. */
function search(board, waiting, targets, direct, known = new Map()) {
  if (targets.every((id) => board.unit(id).hp === 0)) return 1;
  const state = (unit) =>
    unit.team === 'player'
      ? unit.hp > 0 && [unit.x, unit.y]
      : [unit.hp, unit.weapons.map(({ uses }) => uses)];
  const key = JSON.stringify([waiting, board.units.map(state)]);
  if (known.has(key)) return known.get(key);
  let best = 0;
  for (const id of waiting) {
    const unit = board.unit(id);
    const rest = waiting.filter((other) => other !== id);
    const stops = board.stopsToAct(unit);
    const narrow = direct || rest.length === 0;
    const then = (next) => search(next, rest, targets, direct, known);
    for (const { x, y } of unit.behavior === 'free' && !narrow ? stops : [])
      best = Math.max(best, then(board.with({ ...unit, x, y })));
    for (const foe of board.foesOf(unit).filter((each) => !narrow || targets.includes(each.id)))
      for (const { cell, weapon } of board.attacks(unit, stops, foe)) {
        const fight = board.fight(unit, cell, weapon, foe);
        const after = (end) =>
          board.with(
            { ...unit, x: cell.x, y: cell.y, hp: end.hp[0] },
            fight.defenderAfter(foe, end),
          );
        best = Math.max(
          best,
          sum(fight.ends(), (end) => end.chance * then(after(end))),
        );
      }
  }
  return known.set(key, best).get(key);
}

// Narrow, so that units are in each other's way.
function puzzle(random) {
  const [width, height] = random.pick([
    [6, 1],
    [7, 1],
    [4, 2],
    [5, 2],
    [3, 3],
  ]);
  const request = randomBattle(random, presets, width, height, random.between(4, 6));
  request.units.forEach((unit, id) => {
    unit.team = id % 2 ? 'enemy' : 'player';
    if (id % 2) unit.hp = Math.min(unit.hp, random.between(1, id === 1 ? 12 : 5));
    else unit.move++;
  });
  const second = new Board(request).present.some(({ id }) => id === 3) && random.oneIn(5);
  return {
    ...request,
    team: 'player',
    acted: random.oneIn(8) ? [2] : [],
    targets: second ? [1, 3] : [1],
  };
}

forSeeds(
  'kill-chance agrees with a search that tries everything, and its plan gets there',
  400,
  async (random) => {
    const request = puzzle(random);
    let board = new Board(request);
    const { targets, acted } = request;
    const waiting = board.present
      .filter(({ id, team }) => team === 'player' && !acted.includes(id))
      .map(({ id }) => id);
    const truth = search(board, waiting, targets, false);
    const direct = search(board, waiting, targets, true);
    const reply = await ask('kill-chance', request);
    assertMatches(reply, { probability: truth, bound: truth, exact: true });
    assert.equal(reply.plan.length > 0, truth > 0);

    // Asking again after each result of the first action must add up to the same chance.
    const askAgain = async (next) => {
      const left = targets.filter((id) => next.unit(id).hp > 0);
      const question = {
        ...requestFor(request, next),
        targets: left,
        acted: [...acted, reply.plan[0].unit],
      };
      return left.length > 0 ? (await ask('kill-chance', question)).probability : 1;
    };
    for (const [i, action] of reply.plan.entries()) {
      const { board: moved, fight } = legalAction(board, action);
      const ends = fight?.ends() ?? [{ chance: 1 }];
      const after = (end) => (fight ? afterFight(moved, action, fight, end) : moved);
      let reached = 0;
      for (const end of i === 0 ? ends : []) reached += end.chance * (await askAgain(after(end)));
      if (i === 0) assertMatches(reached, truth, 'the chance after the first action');
      const likelihood = (end) =>
        sum(ends, (other) => (`${other.hp}` === `${end.hp}`) * other.chance) + 1e-6 * end.chance;
      const [likeliest, second] = [...ends].sort((a, b) => likelihood(b) - likelihood(a));
      if (second && likelihood(likeliest) - likelihood(second) < 1e-12) break;
      board = after(likeliest);
    }
    return truth > direct + 1e-9 || reply.plan.length > 1;
  },
);
