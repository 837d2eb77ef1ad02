import { h } from '../lib/dom.js';
import { REFERENCE_PAGE } from '../lib/host.js';
import { load, store } from '../lib/storage.js';
import { icon } from './icons.js';

const { dataset } = document.documentElement;

dataset.theme = load('theme') ?? '';

const isDark = () =>
  dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;

function switchTheme() {
  dataset.theme = isDark() ? 'light' : 'dark';
  store('theme', dataset.theme);
}

/** @param {string} current @param {import('../lib/dom.js').Child} [extra] */
export function header(current, extra) {
  const pages = [
    ['tactics', 'Tactics', './#tactics'],
    ['bombs', 'Bombs', './#bombs'],
    ['swaps', 'Swaps', './#swaps'],
    ['docs', 'API reference', REFERENCE_PAGE],
  ];
  return h(
    'header.top',
    {},
    h(
      'div.brand',
      {},
      h('img', { src: 'assets/icon.svg', alt: '', width: 24, height: 24 }),
      'Tilewise',
    ),
    h(
      'nav',
      { 'aria-label': 'Pages' },
      pages.map(([name, label, href]) =>
        h('a', { href, 'aria-current': name === current ? 'page' : null }, label),
      ),
    ),
    h(
      'div.actions',
      {},
      extra,
      h('button.button', { 'aria-label': 'Switch theme', onclick: switchTheme }, icon('theme')),
    ),
  );
}
