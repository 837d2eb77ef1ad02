// The calls behind what is on the screen.
import { h } from '../lib/dom.js';
import { curl } from '../lib/exchange.js';
import { exchanges } from '../lib/questions.js';
import { choice } from './controls.js';
import { copyButton } from './copy.js';
import { codeBlock, statusLine } from './json.js';

/** @import {View} from '../lib/dom.js' */
/** @import {Call} from '../lib/questions.js' */

let chosenRoute = '';
/** A long reply is laid out once, not at every redraw. @type {WeakMap<Call, View>} */
const laidOut = new WeakMap();

/** @param {Call} exchange */
function panes(exchange) {
  const { method, route, body, received } = exchange;
  const view =
    laidOut.get(exchange) ??
    h(
      'div.panes',
      {},
      h(
        'div',
        {},
        h('h3', {}, 'Request', h('span', {}, `${method} ${route}`)),
        codeBlock('Request', body ? JSON.parse(body) : ''),
      ),
      h(
        'div',
        {},
        h('h3', {}, 'Reply', h('span', {}, statusLine(exchange))),
        codeBlock('Reply', received ?? ''),
      ),
    );
  if (!exchange.isPending) laidOut.set(exchange, view);
  return view;
}

export function inspector() {
  const byRoute = new Map(exchanges().map((exchange) => [exchange.route, exchange]));
  const exchange = byRoute.get(chosenRoute) ?? [...byRoute.values()][0];
  if (!exchange) return null;
  return h(
    'section.code.inspector',
    { 'aria-label': 'API calls' },
    h(
      'div.bar',
      {},
      h('h2', {}, 'The calls behind this'),
      choice(
        'segments',
        'Call',
        [...byRoute.keys()].map((route) => [route, route.replace(/^\/v1\/(tactics\/)?/, '')]),
        exchange.route,
        (route) => (chosenRoute = route),
      ),
      copyButton('Copy as curl', () => curl(exchange.route, exchange.body)),
    ),
    panes(exchange),
  );
}
