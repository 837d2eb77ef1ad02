import { mkdirSync } from 'node:fs';
import { root } from '../../support/server.js';
import { run, scratchFolder } from '../compare.js';

/** A git repository outside the checkout, with its files as they are now, committed or not. */
export function copyOfCheckout() {
  const copy = `${scratchFolder()}/tilewise`;
  mkdirSync(copy);
  const git = (...words) => run('git', ['-C', copy, ...words]);
  git('init');
  git('--work-tree', root, 'add', '--all');
  git('-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '-m', 'Copy');
  git('reset', '--hard');
  return copy;
}
