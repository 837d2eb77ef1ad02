import { redraw } from './dom.js';

/** @typedef {import('#contract').components['schemas']} Schemas */
/** @typedef {Pick<Schemas['Problem'], 'title' | 'detail' | 'pointer' | 'cell'>} Problem */

/** One call to the API. It holds its own reply, so a slow one cannot overwrite another's. */
export class Exchange {
  #controller = new AbortController();
  isPending = true;
  status = 0;

  /** @type {any} The reply's JSON, or else its text, whatever the status. */
  received;
  /** @type {Problem | undefined} */
  problem;

  /** @param {string} route @param {string} [body] Without one, the call is a GET. */
  constructor(route, body) {
    this.route = route;
    this.body = body;
    this.done = this.#run();
  }

  /** @returns {any} Nothing unless the call succeeded. */
  get reply() {
    return this.problem ? undefined : this.received;
  }

  get method() {
    return this.body === undefined ? 'GET' : 'POST';
  }

  /** Closing the connection also stops the server's search. */
  cancel() {
    this.#controller.abort();
  }

  async #run() {
    const { method, body } = this;

    try {
      const response = await fetch(this.route, { method, body, signal: this.#controller.signal });
      const type = response.headers.get('Content-Type') ?? '';
      this.received = await (type.includes('json') ? response.json() : response.text());
      this.status = response.status;
      if (!response.ok) {
        this.problem = type.includes('problem+json')
          ? this.received
          : { title: 'No answer', detail: `The reply had status ${response.status}.` };
      }
    } catch {
      this.problem = { title: 'No answer', detail: 'The server could not be reached.' };
    }

    this.isPending = false;
    redraw();
  }
}

/** The same call as a shell command. @param {string} route @param {string} [body] */
export function curl(route, body) {
  const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", `'\\''`)}'`;
  const data = body === undefined ? '' : ` --data-raw ${quoted(body)}`;
  return `curl ${quoted(location.origin + route)}${data}`;
}
