// What recording a release and checking it share.
import { execFileSync } from 'node:child_process';
import { program } from '../support/server.js';

export async function ask(url, route, request) {
  const options = request && { method: 'POST', body: JSON.stringify(request) };
  const response = await fetch(`${url}/v1/${route}`, options);
  return { status: response.status, reply: await response.json() };
}

/** Each flag's default, by name. That of --workers depends on the machine. */
export function flags() {
  const help = execFileSync(program, ['--help'], { encoding: 'utf8' });
  const found = [...help.matchAll(/^ {2}(--[a-z-]+).*\((.*)\)$/gm)];
  return Object.fromEntries(found.map(([, name, value]) => [name, name === '--workers' || value]));
}
