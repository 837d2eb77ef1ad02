// node server.js PORT PROCESSES: the benchmark's peer. It has the same algorithms and replies for
// the benchmark's requests, under the classic rules, but checks no input and keeps no limits.
import cluster from 'node:cluster';
import { createServer } from 'node:http';
import { placeBomb } from './bomb.js';
import { countSwaps } from './swap.js';
import { combat, moveRange } from './tactics.js';

const routes = new Map([
  ['/v1/bomb/placement', placeBomb],
  ['/v1/tactics/combat', combat],
  ['/v1/tactics/move-range', moveRange],
  ['/v1/swap-puzzle/count', countSwaps],
]);
const [port, processes] = process.argv.slice(2).map(Number);

if (processes > 1 && cluster.isPrimary) {
  for (let i = 0; i < processes; i++) cluster.fork();
} else {
  createServer((request, response) => {
    let body = '';
    request.setEncoding('utf8');
    request.on('data', (piece) => (body += piece));
    request.on('end', () => {
      const reply = JSON.stringify(routes.get(request.url)(JSON.parse(body)));
      response.writeHead(200, {
        'Content-Type': 'application/json',
        'Content-Length': Buffer.byteLength(reply),
      });
      response.end(reply);
    });
  }).listen(port, '127.0.0.1');
}
