// The library must build with MSVC, and give one reply with every C library.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../support/server.js';
import { run } from './compare.js';

const filesWith = (pattern) =>
  run('grep', ['-rlE', pattern, 'api', 'core'], { cwd: root }).trim().split('\n');

test('what is particular to a compiler is in one header', () =>
  assert.deepEqual(filesWith('__(attribute|builtin|int128|extension|typeof|atomic|auto_type)'), [
    'core/base/compiler.h',
  ]));

test('every sort goes through sort_items, which asserts a total order', () =>
  assert.deepEqual(filesWith('\\bqsort'), ['core/base/sort.h']));
