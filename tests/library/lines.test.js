// tilewise solve --lines
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { program } from '../support/server.js';
import { assertSameAsHttp, parseLines, requests, run, scratchFolder } from './compare.js';

const solve = (input, ...words) =>
  parseLines(run(program, ['solve', '--lines', ...words], { input }));
const bomb = '{"route": "/v1/bomb/placement", "body": {"grid": ["G.G"]}}';

test('it gives the replies of HTTP', async () => {
  const lines = requests.map(({ route, body }) => `{"route": "${route}", "body": ${body || null}}`);
  await assertSameAsHttp(requests, solve(lines.join('\n')));
});

test('each line is answered before the next is sent', { timeout: 20000 }, async (t) => {
  const child = spawn(program, ['solve', '--lines']);
  t.after(() => child.kill());
  const replies = createInterface({ input: child.stdout });
  for (let i = 0; i < 3; i++) {
    child.stdin.write(`${bomb}\n`);
    assert.equal(JSON.parse(await once(replies, 'line')).body.best.kills, 2);
  }
  child.stdin.end();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('rules that are sent again give the same replies', () => {
  const duel = {
    attacker: { hp: 9, weapon: { type: 'axe', might: 1, hit: 99 } },
    defender: { hp: 9 },
  };
  const damages = Array.from({ length: 60 }, (_, i) => 1 + (i % 3));
  const lines = damages.map((damage) =>
    JSON.stringify({
      route: 'tactics/combat',
      body: { rules: { formulas: { damage: `${damage}` } }, ...duel },
    }),
  );
  assert.deepEqual(
    solve(lines.join('\n')).map(({ body }) => body.attacker.damage),
    damages,
  );
});

test('a bad line gets one refusal, and the next is answered', () => {
  const cases = [
    ['{"route": ', 400],
    ['\0', 400],
    ['[]', 422, ''],
    ['{"body": {}}', 422, '/route'],
    ['{"route": "batch"}', 422, '/body'],
    ['{"route": "batch", "body": {}, "id": 1}', 422, '/id'],
    ['{"route": "batch", "body": {}}', 422, '/requests'],
    [bomb + ' '.repeat(2 << 20), 413],
  ];
  const replies = solve(cases.map(([line]) => `${line}\n${bomb}\n`).join(''), '--max-body-mib=1');
  assert.deepEqual(
    replies.map(({ status, body }) => [status, body.pointer]),
    cases.flatMap(([, status, pointer]) => [
      [status, pointer],
      [200, undefined],
    ]),
  );
});

test('a file may have a byte order mark, CRLF, blank lines and no last line end', () => {
  const file = `${scratchFolder()}/requests.jsonl`;
  writeFileSync(file, `\ufeff${bomb}\r\n\r\n  \n${bomb}`);
  assert.deepEqual(solve('', file), solve(`${bomb}\n${bomb}\n`));
});

test('bad usage is status 2, and a file that cannot be read is 1', () => {
  for (const [words, status, message] of [
    [['--lines'], 2, /usage/],
    [['bomb', '--lines'], 2, /usage/],
    [['solve', '--lines', 'a', 'b'], 2, /usage/],
    [['solve', '--lines', 'absent'], 1, /cannot read absent: No such/],
    [['solve', '--lines', '.'], 1, /cannot read \.: Is a directory/],
  ]) {
    const result = spawnSync(program, words, { encoding: 'utf8' });
    assert.equal(result.status, status);
    assert.match(result.stderr, message);
  }
});
