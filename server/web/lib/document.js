// A tab's work, kept in the browser with its history. Views change `state` and `view` in place, and
// `commit` notices before each drawing, so no edit can forget to be saved or to have an Undo.
// What is stored must open in every later release: a change of shape takes a new key.
import { dropTyping, redraw, TYPED } from './dom.js';
import { withoutNulls } from './names.js';
import { loadJson, store } from './storage.js';

const MOST_STEPS = 500;
/** Browsers give a site some five million characters, and each edit writes all that is stored. */
const STORED_HISTORY_CHARACTERS = 400_000;

/** All that one gesture changes is one step: a drag, or the typing in one field. */
let gesture = 0;
let isDragging = false;

/** @param {Event} event */
function countGesture({ type, target }) {
  const isTyping = type === 'keydown' && target instanceof Element && target.matches(TYPED);
  // The press that begins a drag also takes the focus from wherever it was.
  const isSideEffect = isDragging && (type === 'focusin' || type === 'change');
  if (!isTyping && !isSideEffect) gesture++;
  isDragging = type === 'pointerdown' || isSideEffect;
}
for (const type of ['pointerdown', 'pointerup', 'keydown', 'click', 'change', 'focusin', 'drop']) {
  addEventListener(type, countGesture, { capture: true });
}

/** The last steps that fit, and always the very last. @param {string[]} steps */
function newest(steps, room = STORED_HISTORY_CHARACTERS) {
  const lastLeftOut = steps.findLastIndex((step) => (room -= step.length) < 0);
  return steps.slice(Math.min(lastLeftOut + 1, steps.length - 1));
}

/** @template {{setup: object}} State @template {object} View */
export class Document {
  /** @type {State} The work. A change to it is a step to undo. */
  state;
  /** @type {View} The mode, the selection and the like. Undo puts back that of the edit. */
  view;
  isSaved = true;
  /** @type {string | undefined} What has been replaced, or left out. */
  notice;

  /** Steps are `{state, view}` as JSON, with the nearest last. @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  #present = '';
  #presentState = '';
  #openedState = '';
  /** @type {string | undefined} The step that the notice is about. */
  #replaced;
  /** @type {string | undefined} This window's last work, while another's is in its place. */
  #mine;
  #gestureOfStep = -1;
  #gestureOfFollowing = -1;
  #gestureOfNotice = -1;
  #key;
  #begin;
  #extras;

  /** @param {string} name @param {object} example
   * @param {(request: any) => {state: State, view: View, unknown?: string[]}} begin
   *   Makes a document of a request, and names the fields that it could make nothing of.
   * @param {(state: State) => string | undefined} [extras] Names the work beside the board. */
  constructor(name, example, begin, extras) {
    this.#extras = extras;
    this.#key = `tilewise.1.${name}`;
    this.#begin = (/** @type {object} */ request) => begin(withoutNulls(request));
    ({ state: this.state, view: this.view } = this.#begin(example));
    this.#snapshot();
    this.#load();
    // Another window may have worked on it, also while this page lay in the Back button's cache.
    addEventListener('storage', ({ key }) => key === this.#key && this.#follow());
    addEventListener('pageshow', ({ persisted }) => persisted && this.#load());
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get canBringBack() {
    return !!this.notice && !!this.#replaced;
  }

  /** Whether another window is the one in use, and so the one to play a game on. */
  get isFollowing() {
    return this.#gestureOfFollowing === gesture;
  }

  commit() {
    const [before, stateBefore] = [this.#present, this.#presentState];
    this.#snapshot();
    if (this.#presentState !== stateBefore) {
      if (this.#gestureOfStep !== gesture) this.#past = [...this.#past, before].slice(-MOST_STEPS);
      this.#gestureOfStep = gesture;
      this.#future = [];
      this.#mine = undefined;
    } else if (this.#present === before || this.isFollowing) return;
    if (this.#gestureOfNotice !== gesture) this.notice = undefined;
    this.#save();
  }

  /** Counts what has changed as part of the last step, as the AI's moves are of the player's. */
  amend() {
    this.#snapshot();
    this.#save();
  }

  /** Makes what has changed a step of its own, though no gesture lies between it and the last. */
  commitStep() {
    this.#gestureOfStep = -1;
    this.commit();
    this.#gestureOfStep = -1;
  }

  /** @param {object} request */
  holds(request) {
    return JSON.stringify(this.#begin(request).state.setup) === JSON.stringify(this.state.setup);
  }

  /** A step that puts something in place of the user's work, and so says what it did.
   * @param {string | undefined} notice @param {() => void} change */
  replace(notice, change) {
    const [before, stateBefore] = [this.#present, this.#presentState];
    change();
    this.commitStep();
    this.#announce(notice, this.#presentState === stateBefore ? undefined : before);
    dropTyping();
  }

  /** Unlike an Undo, it holds however many steps another window has taken since. */
  bringBack() {
    const step = this.#replaced;
    if (step) this.replace(undefined, () => Object.assign(this, JSON.parse(step)));
  }

  /** @param {object} request @param {string} name @param {Partial<View>} [view] */
  open(request, name, view) {
    const extras = this.#extras?.(this.state);
    const hadWork = extras || (this.canUndo && this.#presentState !== this.#openedState);
    const { unknown = [], ...begun } = this.#begin(request);
    const news = [
      hadWork && `Opened ${name} in place of your board${extras ? ` and ${extras}` : ''}.`,
      unknown.length > 0 &&
        `No route takes these fields, so they are ignored: ${unknown.join(', ')}.`,
    ];
    this.replace(news.filter(Boolean).join(' ') || undefined, () => {
      Object.assign(this, begun);
      Object.assign(this.view, view);
    });
    this.#openedState = this.#presentState;
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /** @param {string[]} from @param {string[]} to */
  #move(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push(this.#present);
    this.#mine = undefined;
    this.#show(JSON.parse(step));
    this.#save();
  }

  /** @param {{state: State, view: View}} step */
  #show({ state, view }) {
    Object.assign(this, { state, view, notice: undefined });
    this.#gestureOfStep = -1;
    this.#snapshot();
    dropTyping();
    redraw();
  }

  #snapshot() {
    this.#presentState = JSON.stringify(this.state);
    this.#present = `{"state":${this.#presentState},"view":${JSON.stringify(this.view)}}`;
  }

  #save() {
    /** @param {string[]} past @param {string[]} future */
    const keep = (past, future) =>
      store(this.#key, `{"past":[${past}],"present":${this.#present},"future":[${future}]}`);
    this.isSaved = keep(newest(this.#past), newest(this.#future)) || keep([], []);
  }

  #load() {
    const { past = [], present, future = [] } = loadJson(this.#key) ?? {};
    if (!this.isSaved || !present?.state?.setup || !present.view) return;
    [this.#past, this.#future] = [past, future].map((steps) =>
      steps.map((/** @type {object} */ step) => JSON.stringify(step)),
    );
    this.#show(present);
  }

  /** @param {string | undefined} notice @param {string | undefined} replaced */
  #announce(notice, replaced) {
    this.notice = notice;
    this.#replaced = replaced;
    this.#gestureOfNotice = gesture;
  }

  #follow() {
    const { notice } = this;
    const [before, stateBefore] = [this.#present, this.#presentState];
    this.#load();
    this.#gestureOfFollowing = gesture;
    if (this.#presentState === stateBefore) this.#announce(notice, this.#replaced);
    else this.#announce('Another window changed this board.', (this.#mine ??= before));
  }
}
