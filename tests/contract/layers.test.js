// Includes point down only: server/ to api/ to core/. They form no cycle, and no two headers clash.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { root } from '../support/server.js';

const sources = (folder) =>
  readdirSync(root + folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? sources(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );

const forbidden = {
  core: /^(api|server|tests)\/|^(jansson|microhttpd|pthread|threads|time|stdio|unistd)\.h|^sys\//,
  api: /^(server|tests)\/|^(microhttpd|pthread|threads|unistd)\.h|^sys\//,
  server: /^tests\/|^core\/(?!base\/)/,
};

for (const [layer, pattern] of Object.entries(forbidden)) {
  test(`${layer}/ keeps to its layer`, () => {
    const includes = sources(layer).flatMap((file) =>
      [...readFileSync(root + file, 'utf8').matchAll(/^#include ["<](.+)[">]/gm)].map(
        ([, header]) => ({ file, header }),
      ),
    );
    assert.ok(includes.length > 0);
    assert.deepEqual(
      includes.filter(({ header }) => pattern.test(header) || header.includes('..')),
      [],
    );
  });
}

const includesOf = (file) =>
  [...readFileSync(root + file, 'utf8').matchAll(/^#include "(.+)"/gm)].map(([, header]) => header);

const edges = Object.keys(forbidden)
  .flatMap(sources)
  .filter((file) => /\.[ch]$/.test(file))
  .flatMap((file) => includesOf(file).map((header) => [file, header]));

/** A cycle among the nodes that the edges join, or undefined. */
function findCycle(pairs) {
  const done = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (done.has(node)) return undefined;
    done.add(node);
    const onward = pairs.filter(([from, to]) => from === node && to !== node);
    return onward.map(([, to]) => visit(to, [...path, node])).find(Boolean);
  };
  return pairs.map(([from]) => visit(from, [])).find(Boolean);
}

test('no modules include each other, a module being a .c file and its header', () => {
  const modules = edges.map((pair) => pair.map((file) => file.slice(0, -2)));
  assert.equal(findCycle(modules)?.join(' > '), undefined);
});

test('no folders include each other, unless one holds the other', () => {
  const folders = edges
    .map((pair) => pair.map((file) => `${dirname(file)}/`))
    .filter(([from, to]) => !from.startsWith(to) && !to.startsWith(from));
  assert.equal(findCycle(folders)?.join(' > '), undefined);
});

test('all the headers can be included together', () => {
  const headers = Object.keys(forbidden)
    .flatMap(sources)
    .filter((file) => file.endsWith('.h'));
  const input = headers.map((file) => `#include "${file}"\n`).join('');
  const flags = ['-std=c17', '-D_GNU_SOURCE', '-Werror', '-fsyntax-only', `-I${root}`];
  execFileSync('cc', [...flags, '-xc', '-'], { input, stdio: 'pipe' });
});
