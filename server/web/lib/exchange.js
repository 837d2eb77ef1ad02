import { redraw } from './dom.js';
import { addressOf, request } from './host.js';

/** @typedef {import('#contract').components['schemas']} Schemas */
/** @typedef {Pick<Schemas['Problem'], 'title' | 'detail' | 'pointer' | 'cell' | 'column'>} Problem */

/** The API's own default. */
const TIME_LIMIT_MS = 2000;
/** How far past its time limit a call may run before the user is told. */
const GRACE_MS = 6000;
const MOST_TRIES = 3;

/** One call to the API. It holds its own reply, so a slow one cannot overwrite another's. */
export class Exchange {
  #controller = new AbortController();
  isPending = true;
  status = 0;

  /** @type {any} The reply's JSON, or else its text, whatever the status. */
  received;
  /** @type {Problem | undefined} A call that is late has one until its reply comes. */
  problem;

  /** @param {string} route @param {string} [body] Without one, the call is a GET. */
  constructor(route, body, timeLimit = TIME_LIMIT_MS) {
    this.route = route;
    this.body = body;
    this.done = this.#run(timeLimit + GRACE_MS);
  }

  /** @returns {any} Nothing unless the call succeeded. */
  get reply() {
    return this.problem ? undefined : this.received;
  }

  /** Whether the API read the question and found fault with it. */
  get isRefused() {
    return this.status === 422;
  }

  get method() {
    return this.body === undefined ? 'GET' : 'POST';
  }

  /** Closing the connection also stops the server's search. */
  cancel() {
    this.#controller.abort();
  }

  /** A server that is busy, as with this page's own long calls, is asked again. */
  async #respond() {
    const { route, method, body } = this;
    for (let tries = 1; ; tries++) {
      const response = await request(route, { method, body, signal: this.#controller.signal });
      const seconds = Number(response.headers.get('Retry-After'));
      if (response.status !== 503 || !seconds || tries === MOST_TRIES) return response;
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }

  /** @param {number} patience */
  async #run(patience) {
    const timer = setTimeout(() => {
      this.problem = { title: 'No answer yet', detail: 'The server is taking too long.' };
      redraw();
    }, patience);

    try {
      const response = await this.#respond();
      const type = response.headers.get('Content-Type') ?? '';
      this.received = await (type.includes('json') ? response.json() : response.text());
      this.status = response.status;
      this.problem = undefined;
      if (!response.ok) {
        this.problem = type.includes('problem+json')
          ? this.received
          : { title: 'No answer', detail: `The reply had status ${response.status}.` };
      }
    } catch {
      this.problem = { title: 'No answer', detail: 'The server could not be reached.' };
    }

    clearTimeout(timer);
    this.isPending = false;
    redraw();
  }
}

/** @param {string} route @param {{time_limit_ms?: number} & Record<string, any>} [body] */
export const send = (route, body) => new Exchange(route, JSON.stringify(body), body?.time_limit_ms);

/** The same call as a shell command. @param {string} route @param {string} [body] */
export function curl(route, body) {
  const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", `'\\''`)}'`;
  const data = body === undefined ? '' : ` --data-raw ${quoted(body)}`;
  return `curl ${quoted(addressOf(route))}${data}`;
}
