// One route: what it takes and gives, beside an example that can be changed and sent.
import { h } from '../lib/dom.js';
import { curl, Exchange } from '../lib/exchange.js';
import { actions, button, field } from '../ui/controls.js';
import { copyButton } from '../ui/copy.js';
import { codeBlock, prettyJson, statusLine } from '../ui/json.js';
import { fieldList, fold, prose } from './schema.js';

/** @import {Edit} from '../ui/controls.js' */
/** @import {Contract, Node} from './contract.js' */

const MOST_EDITOR_LINES = 24;

/** @param {Node | undefined} message @returns {Node | undefined} */
const contentOf = (message) => Object.values(message?.content ?? {})[0];

/** @param {Contract} contract @param {Node | undefined} content @param {string} place */
const fieldsOf = (contract, content, place) =>
  content && fieldList(contract, contract.fieldsOf(content.schema), place);

export class Operation {
  /** @type {Exchange | undefined} */
  #sent;
  #example = '';
  /** @type {Node[]} */
  parameters = [];
  /** @type {string | undefined} */
  body;

  /** @param {Contract} contract @param {Node} node */
  constructor(contract, node) {
    this.contract = contract;
    this.node = node;
    this.request = contentOf(node.requestBody);
    this.success = contract.resolve(node.responses[200]);
    this.#reset();
  }

  #reset() {
    this.parameters = (this.node.parameters ?? []).map((/** @type {Node} */ parameter) => ({
      ...this.contract.resolve(parameter),
    }));
    this.body = this.request && prettyJson(this.request.example);
    this.#example = curl(this.#route, this.body);
    this.#sent?.cancel();
    this.#sent = undefined;
  }

  get #route() {
    return this.parameters.reduce(
      (path, { name, example }) => path.replace(`{${name}}`, encodeURIComponent(example)),
      this.node.path,
    );
  }

  view() {
    const { operationId: id, summary, description, method, path } = this.node;
    return h(
      'section.operation',
      { id, 'aria-label': summary },
      h(
        'div.meaning',
        {},
        h('h3', {}, summary),
        h('p.route', {}, h('span.method', { class: method }, method.toUpperCase()), path),
        description && h('p', {}, prose(description)),
        this.request && [
          h('h4', {}, 'Request'),
          fieldsOf(this.contract.withoutNulls, this.request, `${id}/request`),
        ],
        h('h4', {}, 'Reply'),
        h('p', {}, prose(this.success.description)),
        fieldsOf(this.contract, contentOf(this.success), `${id}/reply`),
        fold(`${id}/errors`, 'Errors', () => this.#errors()),
      ),
      this.#console(),
    );
  }

  #errors() {
    const errors = Object.entries(this.node.responses).filter(([status]) => Number(status) >= 400);
    return h(
      'ul.schema',
      {},
      errors.map(([status, response]) =>
        h(
          'li',
          {},
          h('div.signature', {}, h('b', {}, status)),
          h('p', {}, prose(this.contract.resolve(response).description)),
        ),
      ),
    );
  }

  #send() {
    this.#sent?.cancel();
    this.#sent = new Exchange(this.#route, this.body);
  }

  #console() {
    const sent = this.#sent;
    const editor = this.body !== undefined && {
      value: this.body,
      rows: Math.min(this.body.split('\n').length + 1, MOST_EDITOR_LINES),
      wrap: 'off',
      oninput: (/** @type {Edit} */ { target }) => (this.body = target.value),
    };
    return h(
      'div.code.console',
      {},
      h(
        'div.form',
        {},
        this.parameters.map((parameter) =>
          field(parameter.name, 'input', {
            type: 'text',
            value: parameter.example,
            oninput: (/** @type {Edit} */ { target }) => (parameter.example = target.value),
          }),
        ),
        editor && field('Request body', 'textarea', editor),
        actions(
          button('Send', () => this.#send(), { primary: true }),
          copyButton('Copy as curl', () => curl(this.#route, this.body), {
            id: this.node.operationId,
          }),
          curl(this.#route, this.body) !== this.#example &&
            button('Reset the example', () => this.#reset()),
        ),
      ),
      h(
        'h4',
        {},
        sent ? 'Reply' : 'Example reply',
        h('span', { role: 'status' }, sent && statusLine(sent)),
      ),
      codeBlock('Reply', (sent ? sent.received : contentOf(this.success)?.example) ?? ''),
    );
  }
}
