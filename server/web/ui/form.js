// Fields bound to a place in a request, which is also where the API's errors point.
import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import { keyIn, lookUp, put, sameName, withoutNulls } from '../lib/names.js';
import { plainly } from '../lib/problems.js';
import { problemAt } from '../lib/questions.js';
import {
  actions,
  button,
  checkbox,
  field,
  numberField,
  selectField,
  textField,
} from './controls.js';
import { icon } from './icons.js';
import { prettyJson } from './json.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Edit} from './controls.js' */
/** @typedef {string | number} Key */
/**
 * @typedef {object} Options
 * @property {string} [label]
 * @property {any} [usual] What an absent value means.
 * @property {number} [whenEmpty] For a value that must not be absent.
 */
/**
 * @typedef {object} View
 * @property {Record<string, string>} [drafts] Typing that is no value yet, by pointer.
 * @property {Record<string, string>} [drafted] The JSON that each draft would replace.
 */

const MOST_JSON_LINES = 24;

export class Form {
  /** @param {object} request @param {View} view @param {Key[]} path
   * @param {object} whole The request with all that its parts take from elsewhere. */
  constructor(request, view, path = [], whole = request) {
    this.whole = whole;
    this.request = request;
    this.view = view;
    this.path = path;
  }

  /** @param {Key[]} keys */
  in(...keys) {
    const spelt = keys.reduce(
      (/** @type {Key[]} */ path, key) => [
        ...path,
        keyIn(lookUp(this.request, ...path), key) ?? key,
      ],
      this.path,
    );
    return new Form(this.request, this.view, spelt, this.whole);
  }

  get value() {
    return lookUp(this.request, ...this.path);
  }

  set value(value) {
    put(this.request, this.path, value);
  }

  /** Its own value, or else the one that it takes from elsewhere. */
  get inForce() {
    return lookUp(this.whole, ...this.path);
  }

  /** Whether a field that is absent may then mean something other than usual. */
  get #isLikeAnother() {
    return this.value?.like !== undefined;
  }

  get pointer() {
    const escaped = this.path.map((key) => String(key).replaceAll('~', '~0').replaceAll('/', '~1'));
    return `/${escaped.join('/')}`;
  }

  get #draft() {
    return this.view.drafts?.[this.pointer];
  }

  set #draft(text) {
    put(this.view, ['drafts', this.pointer], text);
  }

  /** @param {string} key @param {Options} options */
  number(key, { label = titled(key), usual = '–', whenEmpty } = {}) {
    const at = this.in(key);
    const options = {
      pointer: at.pointer,
      placeholder: at.value === undefined ? (at.inForce ?? usual) : usual,
    };
    return numberField(label, at.value, (value) => (at.value = value ?? whenEmpty), options);
  }

  /** @param {string} key @param {Options} options */
  text(key, { label = titled(key), usual } = {}) {
    const at = this.in(key);
    const options = {
      pointer: at.pointer,
      placeholder: at.value === undefined ? (at.inForce ?? usual) : usual,
    };
    return textField(label, at.value, (text) => (at.value = text || undefined), options);
  }

  /** @param {string} key @param {Options} options */
  flag(key, { label = titled(key), usual = false } = {}) {
    const at = this.in(key);
    return checkbox(
      label,
      at.inForce ?? usual,
      (isOn) => (at.value = isOn === usual && !this.#isLikeAnother ? undefined : isOn),
    );
  }

  /** @param {string} key @param {readonly string[]} names @param {Options} options */
  select(key, names, { label = titled(key), usual = names[0] } = {}) {
    const at = this.in(key);
    const value = String(at.inForce ?? usual);
    return selectField(label, names, value, (name) => (at.value = name), { pointer: at.pointer });
  }

  /** Any number of the names, as a list.
   * @param {string} key @param {Key[]} names @param {Options} options */
  several(key, names, { label = titled(key), usual } = {}) {
    const at = this.in(key);
    /** @param {Key} name */
    const asOffered = (name) =>
      names.includes(name) ? name : (names.find((each) => sameName(each, name)) ?? name);
    const chosen = new Set(/** @type {Key[]} */ (at.inForce ?? usual ?? []).map(asOffered));
    const all = [...new Set([...names, ...chosen])];
    /** @param {Key} name @param {boolean} isOn */
    const toggle = (name, isOn) => {
      const list = all.filter((each) => (each === name ? isOn : chosen.has(each)));
      at.value = list.length > 0 || usual || this.#isLikeAnother ? list : undefined;
    };
    const boxes = all.map((name) =>
      checkbox(String(name), chosen.has(name), (isOn) => toggle(name, isOn)),
    );
    return (
      all.length > 0 &&
      h(
        'div.several',
        { role: 'group', 'aria-label': label },
        h('span', {}, label),
        actions(boxes),
        at.fault(),
      )
    );
  }

  /** A cell that may be absent, as its two numbers. @param {string} key @param {string} label */
  cell(key, label) {
    const at = this.in(key);
    return ['x', 'y'].map((axis) => {
      /** @param {number | undefined} value */
      const set = (value) =>
        (at.value = value === undefined ? undefined : { x: 0, y: 0, ...at.value, [axis]: value });
      const options = { pointer: at.in(axis).pointer, placeholder: '–' };
      return numberField(`${label} ${axis}`, at.value?.[axis], set, options);
    });
  }

  /** One of the names, or none. @param {string} key @param {readonly string[]} names @param {Options} options */
  maybe(key, names, { label = titled(key), usual = 'none' } = {}) {
    const at = this.in(key);
    const set = (/** @type {string} */ name) => (at.value = name === usual ? undefined : name);
    return selectField(label, [usual, ...names], at.value ?? at.inForce ?? usual, set, {
      pointer: at.pointer,
    });
  }

  /** The API's complaint about this place, for where no field shows it. */
  fault() {
    const problem = problemAt(this.pointer);
    return problem && h('p.fault', {}, plainly(problem));
  }

  /** Any value, as JSON.
   * @param {string} label @param {(value: any) => boolean} accepts What the page can draw. */
  json(label, accepts = () => true) {
    const saved = this.value === undefined ? '' : prettyJson(this.value);
    // A draft of an older value would undo all that has been changed since.
    const draft = this.view.drafted?.[this.pointer] === saved ? this.#draft : undefined;
    const text = draft ?? saved;
    /** @param {string | undefined} json */
    const draftOver = (json) => put(this.view, ['drafted', this.pointer], json);
    /** @param {string} typed @returns {{value?: unknown, fault?: string}} */
    function read(typed) {
      try {
        const value = typed.trim() ? (withoutNulls(JSON.parse(typed)) ?? undefined) : undefined;
        return accepts(value) ? { value } : { fault: 'Not in use: this has the wrong shape.' };
      } catch (error) {
        return { fault: `Not in use: ${/** @type {Error} */ (error).message}` };
      }
    }
    const oninput = (/** @type {Edit} */ { target }) => {
      const { value, fault } = read(target.value);
      this.#draft = fault && target.value;
      draftOver(fault && saved);
      if (!fault) this.value = value;
    };
    const rows = Math.min(text.split('\n').length + 1, MOST_JSON_LINES);
    const fault = draft === undefined ? undefined : read(text).fault;
    const props = { value: text, rows, wrap: 'off', oninput };
    return [
      field(label, 'textarea', props, { pointer: this.pointer, fault }),
      draft !== this.#draft &&
        h(
          'div.actions.wide',
          {},
          h('p.note', {}, 'This has changed since you left a text unfinished here.'),
          button('Go back to that text', () => draftOver(saved)),
        ),
    ];
  }

  /** A name to type, and a button that adds it.
   * @param {string} what @param {string[]} taken @param {(name: string) => void} add */
  adder(what, taken, add) {
    const at = this.in('new');
    const name = (at.#draft ?? '').trim();
    const isTaken = taken.some((other) => sameName(other, name));
    return h(
      'div.row',
      {},
      textField(`New ${what}`, at.#draft ?? '', (text) => (at.#draft = text), {
        placeholder: 'Name',
        fault: isTaken ? 'That name is taken.' : undefined,
      }),
      button(
        'Add',
        () => {
          add(name);
          at.#draft = undefined;
        },
        { disabled: !name || isTaken, name: `Add ${what}` },
      ),
    );
  }

  /** Takes this place out of its list or object. */
  remove() {
    const owner = lookUp(this.request, ...this.path.slice(0, -1));
    if (Array.isArray(owner)) owner.splice(Number(this.path.at(-1)), 1);
    else this.value = undefined;
  }

  /** Fields in a row, with a button that removes what they edit.
   * @param {string} name @param {Child} content */
  row(name, content, remove = () => this.remove()) {
    return h('div.row', {}, content, button(icon('remove'), remove, { name: `Remove ${name}` }));
  }
}
