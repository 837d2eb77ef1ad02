// A page is a function from state to views. After each event it is called again, and the document
// is patched in place, which keeps focus and lets CSS animate. Text only ever becomes a text node.

/** @typedef {View | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, any>} Props Attributes, `on…` handlers, `vars` for CSS, and `key`. */

/** The controls that take typing. */
export const TYPED = 'textarea, input[type=text], input[type=number]';

export class View {
  /** @param {string} tag @param {Props} props @param {Child[]} children */
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
  }
}

/** @param {string} selector `tag.class.class` @param {Props} props @param {Child[]} children */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const names = [...classes, props.class].flat().filter(Boolean).join(' ');
  return new View(tag, { ...props, class: names || null }, children);
}

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();
let draw = () => {};
let isDue = false;
let keepsTyping = true;

/** The next drawing also overwrites the field that has the focus. */
export function dropTyping() {
  keepsTyping = false;
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** An element, and then each of its ancestors. @param {Element | null} element @returns {Element[]} */
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

/** @type {WeakMap<Node, Node>} What took the place of a node. */
const successors = new WeakMap();

/** A control that goes away leaves the keyboard where it was, and not at the top of the page.
 * @param {Element[]} focused The lineage of what had the focus. */
function keepFocus(focused) {
  if (focused[0]?.isConnected) return;
  const heir = focused
    .map((element) => successors.get(element) ?? element)
    .find((node) => node.isConnected && node instanceof HTMLElement);
  if (!(heir instanceof HTMLElement)) return;
  const wasOnBoard = focused[0].matches('[role=gridcell]');
  const next = (wasOnBoard && heir.querySelector('[role=gridcell][tabindex="0"]')) || heir;
  if (!(next instanceof HTMLElement)) return;
  if (next.tabIndex < 0) next.tabIndex = -1;
  next.focus({ preventScroll: true });
}

/** @param {() => Child} page @param {() => void} [afterDrawing] */
export function mount(page, afterDrawing) {
  const root = /** @type {Element} */ (document.getElementById('page'));
  draw = () => {
    const focused = lineage(document.activeElement);
    patchChildren(root, [page()]);
    keepsTyping = true;
    keepFocus(focused);
    afterDrawing?.();
  };
  draw();
}

/** Views as an element that is on no page. @param {Child} child */
export function rendered(child) {
  const element = document.createElement('div');
  patchChildren(element, [child]);
  return element;
}

/** @param {Child} child @returns {Child[]} */
const flatten = (child) => (Array.isArray(child) ? child.flatMap(flatten) : [child]);

/** @param {Element} parent @param {Child[]} children */
function patchChildren(parent, children) {
  const views = flatten(children);
  const nodes = [...parent.childNodes];
  views.forEach((view, i) => {
    const node =
      view instanceof View ? patchElement(nodes[i], view, parent) : patchText(nodes[i], view);
    if (!nodes[i]) parent.append(node);
    else if (node !== nodes[i]) {
      successors.set(nodes[i], node);
      nodes[i].replaceWith(node);
    }
  });
  nodes.slice(views.length).forEach((node) => node.remove());
}

/** An absent child is empty text, so its siblings keep their places.
 * @param {Node | undefined} node @param {Child} child */
function patchText(node, child) {
  const text = child === false || child == null ? '' : String(child);
  if (!(node instanceof Text)) return new Text(text);
  if (node.data !== text) node.data = text;
  return node;
}

/** @param {Node | undefined} node @param {View} view @param {Element} parent */
function patchElement(node, view, parent) {
  const old = node && drawn.get(node);
  if (node && old === view) return node;
  const fits = old?.tag === view.tag && old.props.key === view.props.key;
  const namespace = view.tag === 'svg' ? 'http://www.w3.org/2000/svg' : parent.namespaceURI;
  const element = fits
    ? /** @type {Element} */ (node)
    : document.createElementNS(namespace, view.tag);
  const before = fits ? old.props : {};
  patchChildren(element, view.children);
  for (const name in { ...before, ...view.props }) {
    setProp(element, name, view.props[name], before[name]);
  }
  drawn.set(element, view);
  return element;
}

/** @param {any} element @param {string} name @param {any} value @param {any} before */
function setProp(element, name, value, before) {
  if (name.startsWith('on')) {
    element[name] = value && andRedraw(value);
  } else if (name === 'vars') {
    for (const key in { ...before, ...value })
      element.style.setProperty(`--${key}`, value?.[key] ?? '');
  } else if (name === 'checked') {
    element.checked = value;
  } else if (name === 'value') {
    // What is being typed is left alone.
    const isTyped = keepsTyping && element.matches(TYPED) && element === document.activeElement;
    if (!isTyped) element.value = value ?? '';
  } else if (name !== 'key' && value !== before) {
    const isAbsent = value == null || (value === false && !name.startsWith('aria-'));
    if (isAbsent) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** @param {(event: Event) => void} handler */
const andRedraw = (handler) => (/** @type {Event} */ event) => {
  handler(event);
  redraw();
};
