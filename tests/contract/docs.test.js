// Runs the examples in the README and docs/.
//   ```json request ROUTE   is posted, and the next ```json reply must match; it may omit fields.
//   ```console              has `$ ` commands, each followed by all that it prints. A command goes
//                           on over lines that are indented by four spaces.
//   ```LANGUAGE file NAME   is saved under that name, for the page's later commands.
// A page's commands share an empty folder, in which `examples` is that of the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { program, root, startServer } from '../support/server.js';

const server = await startServer();
after(server.stop);

const scratch = mkdtempSync(join(tmpdir(), 'tilewise-docs-'));
after(() => rmSync(scratch, { recursive: true }));

const pages = ['docs', 'docs/guides'].flatMap((folder) =>
  readdirSync(root + folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`),
);

const fenced = /^```(.*)\n([^]*?)^```$/gm;
const read = (page) => readFileSync(root + page, 'utf8');
const withOurServer = (text) => text.replaceAll('http://127.0.0.1:8080', server.url);

/** What `got` has of the fields in `wanted`. */
function narrowed(got, wanted) {
  if (Array.isArray(got)) return got.map((item, i) => narrowed(item, wanted?.[i]));
  if (!got || !wanted || typeof wanted !== 'object') return got;
  return Object.fromEntries(
    Object.keys(wanted).map((key) => [key, narrowed(got[key], wanted[key])]),
  );
}

/** The names that GitHub gives to a page's headings. */
function anchors(page) {
  const prose = read(page).replace(fenced, '');
  return [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function checkConsole(session, cwd) {
  for (const step of session.split(/^\$ /m).slice(1)) {
    const [, command, printed] = step.match(/^(.*(?:\n {4}.*)*)\n([^]*)$/);
    const output = execFileSync('bash', ['-c', withOurServer(command)], {
      cwd,
      env: {
        ...process.env,
        PATH: `${dirname(program)}:${process.env.PATH}`,
        no_proxy: '*',
        PYTHONDONTWRITEBYTECODE: '1',
      },
      encoding: 'utf8',
      stdio: 'pipe',
    });
    assert.equal(output, withOurServer(printed));
  }
}

async function checkRequest(route, body, [, kind, reply]) {
  const response = await fetch(`${server.url}/v1/${route}`, { method: 'POST', body });
  assert.equal(kind, 'json reply');
  const wanted = JSON.parse(reply);
  assert.deepEqual(narrowed(await response.json(), wanted), wanted);
}

for (const page of ['README.md', ...pages]) {
  const blocks = [...read(page).matchAll(fenced)];
  const folder = mkdtempSync(`${scratch}/`);
  symlinkSync(`${root}examples`, join(folder, 'examples'));

  blocks.forEach(([, kind, body], i) => {
    const name = `${page}: block ${i + 1}`;
    const file = kind.match(/^\w+ file (.+)/)?.[1];
    const route = kind.match(/^json request (.+)/)?.[1];
    if (file) writeFileSync(join(folder, file), withOurServer(body));
    if (route) test(`${name}, ${route}`, () => checkRequest(route, body, blocks[i + 1]));
    if (kind === 'console') test(name, () => checkConsole(body, folder));
  });

  test(`${page}: links lead somewhere`, () => {
    const prose = read(page).replace(fenced, '');
    for (const [link, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(root + target), link);
      if (anchor) assert.ok(anchors(target).includes(anchor), link);
    }
  });
}

test('the README lists every page', () => {
  for (const page of pages) assert.ok(read('README.md').includes(`(${page})`), page);
});
