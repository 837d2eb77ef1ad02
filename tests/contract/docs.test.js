// Runs the examples in the README and docs/.
//   ```json request ROUTE   is posted, and the next ```json reply must match; it may omit fields.
//   ```console              has `$ ` commands, each followed by all that it prints.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { program, root, startServer } from '../support/server.js';

const server = await startServer();
after(server.stop);

const pages = readdirSync(`${root}docs`).filter((name) => name.endsWith('.md'));

/** What `got` has of the fields in `wanted`. */
function narrowed(got, wanted) {
  if (Array.isArray(got)) return got.map((item, i) => narrowed(item, wanted?.[i]));
  if (!got || !wanted || typeof wanted !== 'object') return got;
  return Object.fromEntries(
    Object.keys(wanted).map((key) => [key, narrowed(got[key], wanted[key])]),
  );
}

function checkConsole(session) {
  for (const step of session.split(/^\$ /m).slice(1)) {
    const [, command, printed] = step.match(/^((?:.*\\\n)*.*)\n([^]*)$/);
    const output = execFileSync(
      'bash',
      ['-c', command.replaceAll('http://127.0.0.1:8080', server.url)],
      {
        cwd: root,
        env: { ...process.env, PATH: `${dirname(program)}:${process.env.PATH}`, no_proxy: '*' },
        encoding: 'utf8',
        stdio: 'pipe',
      },
    );
    assert.equal(output, printed);
  }
}

for (const page of ['README.md', ...pages.map((name) => `docs/${name}`)]) {
  const text = readFileSync(root + page, 'utf8');
  const blocks = [...text.matchAll(/^```(.*)\n([^]*?)^```$/gm)];

  blocks.forEach(([, kind, body], i) => {
    const route = kind.match(/^json request (.+)/)?.[1];
    if (kind === 'console') test(`${page}: block ${i + 1}`, () => checkConsole(body));
    if (!route) return;
    test(`${page}: block ${i + 1}, ${route}`, async () => {
      const response = await fetch(`${server.url}/v1/${route}`, { method: 'POST', body });
      assert.equal(blocks[i + 1][1], 'json reply');
      const wanted = JSON.parse(blocks[i + 1][2]);
      assert.deepEqual(narrowed(await response.json(), wanted), wanted);
    });
  });

  test(`${page}: links lead somewhere`, () => {
    for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g))
      assert.ok(existsSync(join(root, dirname(page), target)), target);
  });
}

test('the README lists every page', () => {
  const readme = readFileSync(`${root}README.md`, 'utf8');
  for (const name of pages) assert.ok(readme.includes(`(docs/${name})`), name);
});
