// The playground: which tab is open, the link to it, and the frame round it.
import { bombs } from './bombs/tab.js';
import { h, mount, redraw } from './lib/dom.js';
import { readLink, writeLink } from './lib/link.js';
import { askAgain, currentProblem, isWaiting, withQuestions } from './lib/questions.js';
import { swaps } from './swaps/tab.js';
import { tactics } from './tactics/tab.js';
import { button } from './ui/controls.js';
import { copyButton } from './ui/copy.js';
import { header } from './ui/header.js';
import { icon } from './ui/icons.js';
import { inspector } from './ui/inspector.js';

/** @import {Child} from './lib/dom.js' */
/**
 * @typedef {object} Parts
 * @property {Child} modes
 * @property {Child} [tools]
 * @property {Child} board
 * @property {string} caption
 * @property {Child} [legend]
 * @property {Child} cards
 *
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {object} example
 * @property {(value: unknown) => boolean} isSetup
 * @property {() => object} setup What a link holds.
 * @property {(setup: any) => void} open
 * @property {() => Parts} view
 */

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 300;

const tabs = [tactics, bombs, swaps];
let tab = tabs[0];
/** @type {string | undefined} */
let linkFault;
let addressTimer = 0;

const link = () => writeLink(tab.name, tab.setup());

function followLink() {
  const { tab: name, setup, fault } = readLink(location.hash);
  tab = tabs.find((other) => other.name === name) ?? tabs[0];
  linkFault = fault;
  if (setup === undefined) return;
  if (tab.name === name && tab.isSetup(setup)) tab.open(setup);
  else linkFault = 'This link does not hold a board.';
}

/** The address follows the board, so that a reload loses nothing. */
function updateAddress() {
  const seen = location.hash;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    const hash = link() === writeLink(tab.name, tab.example) ? `#${tab.name}` : link();
    if (seen === location.hash && seen !== hash && !linkFault) history.replaceState(null, '', hash);
  }, ADDRESS_DELAY_MS);
}

/** @param {string} title @param {Child} detail @param {Child} action */
const alert = (title, detail, action) =>
  h(
    'div.alert',
    { role: 'alert' },
    icon('warning'),
    h('p', {}, h('b', {}, `${title}. `), detail),
    action,
  );

function linkAlert() {
  const dismiss = button('Dismiss', () => (linkFault = undefined));
  return linkFault && alert('Unreadable link', linkFault, dismiss);
}

function problemAlert() {
  const problem = currentProblem();
  if (!problem) return null;
  const { title, detail, pointer } = problem;
  return alert(title, detail, pointer ? h('code', {}, pointer) : button('Try again', askAgain));
}

function page() {
  const { modes, tools, board, caption, legend, cards } = tab.view();
  const reset = button('Reset', () => tab.open(structuredClone(tab.example)));
  updateAddress();
  return [
    header(tab.name, [
      h('span.tagline', {}, 'Exact answers for grid games, over HTTP'),
      copyButton('Copy link', () => `${location.origin}/${link()}`, { drawing: 'link' }),
    ]),
    h(
      'main.playground',
      { key: tab.name, class: tab.name, 'data-waiting': isWaiting() },
      h('div.intro', {}, h('h1', {}, tab.title), h('p', {}, tab.summary)),
      h(
        'div.desk',
        {},
        h(
          'section.stage',
          { 'aria-label': 'Stage' },
          linkAlert(),
          h('div.toolbar', {}, modes, reset),
          tools,
          h('div.ground', {}, board),
          problemAlert(),
          h('p.caption', {}, caption),
          legend,
        ),
        h('div.side', {}, cards),
      ),
      inspector(),
    ),
  ];
}

for (const each of tabs) each.open(structuredClone(each.example));
followLink();
addEventListener('hashchange', () => {
  followLink();
  redraw();
});
mount(() => withQuestions(page));
