// Includes point down only: server/ to api/ to core/.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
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
