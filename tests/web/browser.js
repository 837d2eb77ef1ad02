import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** From a variable of the environment, or by one of its names on the PATH. */
export function findProgram(variable, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`No ${names[0]} on the PATH: install it, or set ${variable}.`);
  return path;
}

export function launchBrowser() {
  const executablePath = findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Waits until the playground has an answer to everything that it asked. */
export const settled = (page) => page.locator('main:not([data-waiting])').waitFor();
