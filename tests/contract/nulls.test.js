// A field that may be left out may be null, to the server and to openapi.yaml alike.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { root, startServer } from '../support/server.js';
import { fieldsRefusingNull } from './nulls.js';

const text = readFileSync(`${root}openapi.yaml`, 'utf8');
const HINT = 'Run `node tests/contract/nulls.js` to mend openapi.yaml.';

test('the contract allows null for every optional field of a request', () => {
  const fields = fieldsRefusingNull(text).map((path) => path.join(' '));
  assert.deepEqual(fields, [], HINT);
});

test('the contract and the server take a request whose other fields are all null', async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const contract = parse(text);
  const ajv = new Ajv({ strict: false }).addSchema(contract, 'contract');
  const fieldsOf = ({ $ref, allOf = [], properties = {} }) => [
    ...Object.keys(properties),
    ...[...($ref ? [contract.components.schemas[$ref.split('/').pop()]] : []), ...allOf].flatMap(
      fieldsOf,
    ),
  ];
  const ask = async (path, request) =>
    (await fetch(server.url + path, { method: 'POST', body: JSON.stringify(request) })).json();

  for (const [path, { post }] of Object.entries(contract.paths)) {
    if (!post) continue;
    const { schema, example } = post.requestBody.content['application/json'];
    const nulls = Object.fromEntries(fieldsOf(schema).map((field) => [field, null]));
    const request = { ...nulls, ...example };
    assert.ok(Object.values(request).includes(null), path);
    const place = `${path.replaceAll('/', '~1')}/post/requestBody/content/application~1json/schema`;
    assert.ok(ajv.validate(`contract#/paths/${place}`, request), `${path}: ${ajv.errorsText()}`);
    assert.deepEqual(await ask(path, request), await ask(path, example), path);
  }
});
