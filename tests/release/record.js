// Pins a release: `TILEWISE=its/program node release/record.js its/examples > release/VERSION.jsonl`.
// A file that has been recorded is never recorded again.
import { startServer } from '../support/server.js';
import { ask, flags } from './replay.js';
import { requestsIn } from './requests.js';

// What docs/requests.md leaves open.
const open = ['detail', 'path', 'escape', 'solution'];
const openRoutes = /ai-|simulate|play|compare|tune|move$|generate|import|batch/;
const openIn = { 'bomb/plan': ['bombs'], 'tactics/ai-turn': ['danger'] };

function fixedPart(route, request, reply) {
  if (openRoutes.test(route) && request.policy !== 'classic') return {};
  const dropped = [...open, ...(openIn[route] ?? [])];
  return JSON.parse(
    JSON.stringify(reply, (key, value) => (dropped.includes(key) ? undefined : value)),
  );
}

const server = await startServer();
console.log(JSON.stringify({ flags: flags() }));
for (const [route, request] of requestsIn(process.argv[2])) {
  const { status, reply } = await ask(server.url, route, request);
  console.log(JSON.stringify({ route, request, status, reply: fixedPart(route, request, reply) }));
}
await server.stop();
