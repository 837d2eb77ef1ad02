// The battle that each package plays: the referee moves the enemy, and the game sends the player's
// actions one at a time. The programs in packages/ do the same in their own languages.
import assert from 'node:assert/strict';
import { root, startServer } from '../support/server.js';
import { read } from './compare.js';

export const BATTLE = `${root}tests/library/battle.json`;

/** Gives the replies of tactics/play. It runs in a page too, so it uses nothing around it. */
export async function playBattle(ask, position) {
  const replies = [];
  for (let actions = []; replies.length < 100;) {
    const players = { policies: { enemy: 'greedy' }, seed: 7 };
    const reply = await ask('tactics/play', { ...position, ...players, actions });
    replies.push(reply);
    if (reply.over) break;
    position = { ...position, ...reply.state };
    const turn = await ask('tactics/ai-turn', { ...position, policy: 'greedy' });
    actions = turn.actions.slice(0, 1);
  }
  return replies;
}

export const level = JSON.parse(read('tests/library/battle.json'));

/** The battle over HTTP: its `replies`, and its `requests` as compare.js has them. */
export async function servedBattle() {
  const server = await startServer();
  const requests = [];
  const ask = async (route, question) => {
    const body = JSON.stringify(question);
    requests.push({ route, body });
    const response = await fetch(`${server.url}/v1/${route}`, { method: 'POST', body });
    assert.equal(response.status, 200, await response.clone().text());
    return response.json();
  };
  try {
    const replies = await playBattle(ask, level);
    assert.ok(replies.length > 3 && replies.at(-1).winner);
    return { requests, replies };
  } finally {
    await server.stop();
  }
}
