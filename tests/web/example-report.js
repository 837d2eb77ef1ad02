import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { program, root } from '../support/server.js';

/** The HTML that `tilewise check` writes of the example game. */
export function exampleReport(...flags) {
  const cwd = `${root}examples/campaign`;
  const folder = mkdtempSync(join(tmpdir(), 'tilewise-report-'));
  const levels = readdirSync(`${cwd}/levels`).map((name) => `levels/${name}`);
  const under = ['rules.json', 'units.csv', 'weapons.csv'].map((name) => `--with=${name}`);
  const report = join(folder, 'balance.html');
  execFileSync(program, ['check', ...levels, ...under, ...flags, '--report', report], { cwd });
  const html = readFileSync(report, 'utf8');
  rmSync(folder, { recursive: true });
  return html;
}
