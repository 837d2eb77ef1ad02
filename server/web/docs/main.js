// The API reference, made from the server's own contract.
import { h, mount } from '../lib/dom.js';
import { Exchange } from '../lib/exchange.js';
import { header } from '../ui/header.js';
import { Contract } from './contract.js';
import { Operation } from './operation.js';
import { fieldList, prose } from './schema.js';

/** @import {Node} from './contract.js' */

/** @param {Contract} contract */
function reference(contract) {
  const { info, tags, components } = contract.document;
  const operations = contract.operations.map((node) => new Operation(contract, node));
  /** @type {{name: string, description: string, members: Operation[]}[]} */
  const groups = tags.map((/** @type {Node} */ tag) => ({
    ...tag,
    members: operations.filter(({ node }) => node.tags.includes(tag.name)),
  }));

  const contents = h(
    'nav.contents',
    { 'aria-label': 'Contents' },
    groups.map(({ name, members }) => [
      h('b', {}, name),
      members.map(({ node }) =>
        h(
          'a',
          { href: `#${node.operationId}` },
          h('span.method', { class: node.method }, node.method.toUpperCase()),
          node.path.replace('/v1/', ''),
        ),
      ),
    ]),
    h('b', {}, 'Everywhere'),
    h('a', { href: '#errors' }, 'Errors'),
  );
  const intro = h(
    'div.overview',
    {},
    h('h1', {}, info.summary),
    info.description.split(/\n+/).map((/** @type {string} */ text) => h('p', {}, prose(text))),
    h(
      'p',
      {},
      `Version ${info.version}. Made from `,
      h('a', { href: 'openapi.yaml' }, 'openapi.yaml'),
      '.',
    ),
  );
  const { Problem } = components.schemas;
  return () =>
    h(
      'div.reference',
      {},
      contents,
      h(
        'main',
        {},
        intro,
        groups.map(({ name, description, members }) => [
          h('div.group', {}, h('h2', {}, name), h('p', {}, prose(description))),
          members.map((operation) => operation.view()),
        ]),
        h(
          'div.group',
          { id: 'errors' },
          h('h2', {}, 'Errors'),
          h('p', {}, prose(Problem.description)),
          fieldList(contract, contract.fieldsOf(Problem), 'errors'),
        ),
      ),
    );
}

const loading = new Exchange('/openapi.json');
await loading.done;
const body = loading.problem
  ? () => h('main.reference', {}, h('p', { role: 'alert' }, loading.problem?.detail))
  : reference(new Contract(loading.reply));
mount(() => [header('docs'), body()]);
// The browser looked for the anchor before there was one.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
