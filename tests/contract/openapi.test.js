// Holds openapi.yaml and the server together, both ways.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { root, startServer } from '../support/server.js';

const text = readFileSync(`${root}openapi.yaml`, 'utf8');
const contract = parse(text);
const server = await startServer();
after(server.stop);

const operations = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);

const ajv = new Ajv({ strict: false });
ajv.addSchema({ components: contract.components }, 'contract');

function assertFits(schema, value) {
  const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"contract#/')));
  assert.ok(validate(value), ajv.errorsText(validate.errors));
}

function described(operation, status) {
  const response = operation.responses[status];
  assert.ok(response, `${operation.path} does not list ${status}`);
  return response.$ref ? contract.components.responses[response.$ref.split('/').pop()] : response;
}

/** Calls an operation, and checks that the contract allows its reply. */
async function call(operation, body, method = operation.method) {
  const path = operation.path.replace('{name}', operation.parameters?.[0].example);
  const response = await fetch(server.url + path, { method: method.toUpperCase(), body });
  const { content, headers = {} } = described(operation, response.status);
  const type = response.headers.get('content-type').split(';')[0];
  const { schema, example } = content[type] ?? content['*/*'];
  const reply = type.endsWith('json') ? await response.json() : await response.text();
  assertFits(schema, reply);
  for (const name of Object.keys(headers)) assert.ok(response.headers.has(name));
  return { status: response.status, reply, example };
}

/** The names of the fields in a value, at any depth, but for score terms, which are free. */
const fieldsOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) =>
        Array.isArray(value) ? fieldsOf(inner) : [key, ...(key === 'terms' ? [] : fieldsOf(inner))],
      )
    : [];

test('the contract has exactly the routes of the table', async () => {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  const routes = [...metrics.matchAll(/seconds_count\{route="(\/[^"]*)"/g)].map(([, path]) => path);
  assert.deepEqual(Object.keys(contract.paths).sort(), routes.sort());
});

test('the contract is served as it is, and as JSON', async () => {
  assert.equal(await (await fetch(`${server.url}/openapi.yaml`)).text(), text);
  assert.deepEqual(await (await fetch(`${server.url}/openapi.json`)).json(), contract);
});

for (const operation of operations) {
  const request = operation.requestBody?.content['application/json'];

  test(`${operation.path}: the example gets the example reply`, async () => {
    if (request) assertFits(request.schema, request.example);
    const { status, reply, example } = await call(operation, JSON.stringify(request?.example));
    assert.equal(status, 200);
    if (typeof example === 'string') assert.ok(reply.includes(example));
    else if (operation.path === '/openapi.json') assert.equal(reply.openapi, example.openapi);
    else assert.deepEqual(reply, example);
  });

  test(`${operation.path}: errors are as described`, async () => {
    assert.equal((await call(operation, undefined, 'delete')).status, 405);
    if (!request) return;
    assert.equal((await call(operation, '{')).status, 400);
    const stray = { ...request.example, stray: 1 };
    assert.equal((await call(operation, JSON.stringify(stray))).reply.pointer, '/stray');
    assert.throws(() => assertFits(request.schema, stray));
  });

  if (!request) continue;
  test(`${operation.path}: the file in examples/ fits, and so does its reply`, async () => {
    const name = operation.path.replace('/v1/', '').replace('/', '-');
    const body = readFileSync(`${root}examples/requests/${name}.json`, 'utf8');
    assertFits(request.schema, JSON.parse(body));
    const { status, reply } = await call(operation, body);
    assert.equal(status, 200);
    const known = new Set([...fieldsOf(contract), ...(body.match(/[^"]+/g) ?? [])]);
    assert.deepEqual(
      fieldsOf(reply).filter((field) => !known.has(field)),
      [],
    );
  });
}

test('every file in examples/requests belongs to a route', () => {
  const solvers = operations.filter((operation) => operation.requestBody);
  assert.equal(readdirSync(`${root}examples/requests`).length, solvers.length);
});

test('any cell of a reply can be sent back', async () => {
  const cellsIn = (value) =>
    typeof value === 'object' && value !== null
      ? [
          ...('x' in value && !('team' in value) ? [value] : []),
          ...Object.values(value).flatMap(cellsIn),
        ]
      : [];
  const replies = operations.map(
    (operation) => described(operation, 200).content['application/json'],
  );
  const cells = replies.flatMap((reply) => cellsIn(reply?.example));
  assert.ok(cells.length > 30);
  for (const cell of cells) {
    const body = JSON.stringify({ grid: ['.'], start: { ...cell, x: 0, y: 0 } });
    const response = await fetch(`${server.url}/v1/bomb/placement`, { method: 'POST', body });
    assert.equal(response.status, 200, await response.text());
  }
});

// NSwag takes a oneOf for its first choice that is not null. If the oneOf has a name and that choice
// is not a plain value, its C# mentions a class that it never writes.
test('a named oneOf starts with a string or a number', () => {
  const named = Object.entries(contract.components.schemas).filter(([, { oneOf }]) => oneOf);
  assert.ok(named.length > 5);
  for (const [name, { oneOf }] of named)
    assert.ok(['string', 'integer', 'number'].includes(oneOf[0].type), name);
});
