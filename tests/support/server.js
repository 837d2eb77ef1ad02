// Starts the real program for the Node tests: $TILEWISE, or the one that `./run test` builds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));
export const program = process.env.TILEWISE ?? `${root}build/test/tilewise`;

/** Resolves to `{url, port, stop}`. `stop()` sends SIGTERM and resolves to the exit status. */
export async function startServer(...flags) {
  const child = spawn(program, ['--port', '0', ...flags], { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  process.on('exit', () => child.kill('SIGKILL'));
  const [line] = await once(createInterface({ input: child.stderr }), 'line');
  const { url } = JSON.parse(line);
  const stop = async () => {
    child.kill('SIGTERM');
    return (await exited)[0];
  };
  return { url, port: Number(new URL(url).port), stop };
}
