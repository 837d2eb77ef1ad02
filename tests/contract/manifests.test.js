// The examples are valid by their tools' own schemas, and agree with the program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv';
import { parse, parseAllDocuments } from 'yaml';
import { program, root, startServer } from '../support/server.js';

const read = (path) => readFileSync(root + path, 'utf8');
const manifests = parseAllDocuments(read('examples/deploy/kubernetes.yaml')).map((d) => d.toJS());
const pod = manifests[0].spec.template;
const [container] = pod.spec.containers;
const compose = parse(read('examples/deploy/compose.yaml'));
const help = execFileSync(program, ['--help'], { encoding: 'utf8' });
const flags = help.match(/(?<=^ {2})--[a-z-]+/gm);

// Kubernetes' schemas allow unknown fields, which would let a misspelt one pass.
const { addSchema } = Ajv.prototype;
Ajv.prototype.addSchema = function (schema, id, ...rest) {
  if (id?.startsWith('io.k8s.') && schema.properties) schema.additionalProperties = false;
  return addSchema.call(this, schema, id, ...rest);
};

async function validate(manifest) {
  const models = await import(`kubernetes-models/${manifest.apiVersion}`);
  Object.assign(new models[manifest.kind](), manifest).validate();
}

test('the Kubernetes manifests are valid, and a misspelt one is not', async () => {
  for (const manifest of manifests) await validate(manifest);
  const misspelt = JSON.stringify(manifests[0]).replace('periodSeconds', 'periodSecond');
  await assert.rejects(validate(JSON.parse(misspelt)), /additional properties/);
});

test('the examples use the port of the image, and variables that exist', () => {
  const [, port] = read('Dockerfile').match(/TILEWISE_PORT=(\d+)/);
  assert.equal(container.ports[0].containerPort, Number(port));
  assert.equal(compose.services.proxy.environment.REPLICAS, `tilewise:${port}`);
  const variables = flags.map(
    (flag) => `TILEWISE${flag.slice(1).replaceAll('-', '_').toUpperCase()}`,
  );
  const used = [
    ...container.env.map(({ name }) => name),
    ...Object.keys(compose.services.tilewise.environment),
  ];
  for (const name of used) assert.ok(variables.includes(name), name);
});

test('the probes pass', async (t) => {
  const server = await startServer();
  t.after(server.stop);
  for (const probe of [container.readinessProbe, container.livenessProbe])
    assert.equal((await fetch(server.url + probe.httpGet.path)).status, 200);
});

test('the manual has every flag with its default, and every metric', async (t) => {
  const manual = read('docs/operations.md');
  for (const [, flag, fallback] of help.matchAll(/^ {2}(--[a-z-]+).*\((.*)\)$/gm))
    assert.ok(
      manual.includes(
        flag === '--workers' ? `| \`${flag}\` |` : `| \`${flag}\` | \`${fallback}\` |`,
      ),
      flag,
    );
  const server = await startServer();
  t.after(server.stop);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  for (const name of metrics.match(/(?<=^# TYPE )\w+/gm))
    assert.ok(manual.includes(`\`${name}\``), name);
});
