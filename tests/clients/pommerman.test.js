// examples/pommerman, on observations in Pommerman's terms. The engine itself is not needed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { root, startServer } from '../support/server.js';

const server = await startServer();
after(server.stop);

const ACT = `
import json, sys
from types import SimpleNamespace
import tilewise
tilewise.call = lambda route, request: tilewise.Tilewise(sys.argv[1]).ask(f"/v1/{route}", request)
sys.modules["pommerman"] = sys.modules["pommerman.agents"] = SimpleNamespace(BaseAgent=object)
from tilewise_agent import TilewiseAgent, position
obs = {**json.loads(sys.argv[2]), "enemies": [SimpleNamespace(value=11)]}
print(json.dumps([position(obs), TilewiseAgent().act(obs, None)]))`;

// prettier-ignore
const observation = {
  board:                 [[3, 0, 10, 1, 11], [1, 2, 0, 6, 4]],
  bomb_life:             [[1, 0, 0, 0, 0], [0, 0, 0, 0, 0]],
  bomb_blast_strength:   [[2, 0, 0, 0, 0], [0, 0, 0, 0, 0]],
  bomb_moving_direction: [[4, 0, 0, 0, 0], [0, 0, 0, 0, 0]],
  flame_life:            [[0, 0, 0, 0, 0], [0, 0, 0, 0, 3]],
  position: [0, 2], ammo: 1, blast_strength: 3, can_kick: false, step_count: 7,
};

test('the Pommerman agent reads an observation, and steps aside from a sliding bomb', async () => {
  const PYTHONPATH = `${root}examples/clients:${root}examples/pommerman`;
  const words = ['-B', '-c', ACT, server.url, JSON.stringify(observation)];
  const env = { ...process.env, PYTHONPATH };
  const { stdout } = await promisify(execFile)('python3', words, { env });
  const [position, action] = JSON.parse(stdout);
  assert.deepEqual(position, {
    grid: ['...#.', '#B...'],
    player: { x: 2, y: 0, bombs: 1, radius: 2, kicks: false },
    rivals: [{ id: 11, x: 4, y: 0, bombs: 1, radius: 3, kicks: true }],
    pickups: [{ x: 3, y: 1 }],
    bombs: [{ x: 0, y: 0, timer: 1, radius: 1, heading: 'right' }],
    flames: [{ x: 4, y: 1, ticks: 2 }],
    fuse: 9,
    flame_ticks: 3,
    players_block: true,
    seed: 7,
  });
  const down = 2;
  assert.equal(action, down);
});
