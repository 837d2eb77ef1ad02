// `simulate` refuses just those levels whose `reach` the slow rules cannot meet.
import assert from 'node:assert/strict';
import { ask, forSeeds, presets } from './harness.js';
import { randomBattle } from './random.js';
import { canEverReach } from './slow/reachable.js';

forSeeds('a cell that nobody can walk to is refused', 300, async (random) => {
  const level = randomBattle(random, presets, 7, 4, random.between(2, 6));
  const cell = { x: random.below(7), y: random.below(4) };
  const objective = { side: 'player', reach: [cell], ...random.maybe(2, { by: [0] }) };
  const reply = ask('simulate', { ...level, objectives: [objective], games: 1, max_rounds: 1 });
  const reachable = canEverReach(level, objective);
  await (reachable ? reply : assert.rejects(reply, /could ever walk/));
  return !reachable;
});
