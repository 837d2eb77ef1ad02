// Work that takes calls one after another, outside any view: a turn, a simulation, an import.
import { redraw } from './dom.js';
import { send } from './exchange.js';

/** @import {Exchange} from './exchange.js' */
/** @import {Answer} from './questions.js' */
/**
 * @typedef {object} Steps Neither returns once the task is cancelled, nor `call` if it fails.
 * @property {<Route extends string>(route: Route, body: object) => Promise<Answer<Route>>} call
 * @property {(ms: number) => Promise<void>} pause Lets the user see what has happened.
 *
 * @typedef {(steps: Steps) => Promise<void>} Job
 */

class Interruption extends Error {}

export class Task {
  /** @type {Exchange | undefined} The call that is under way, or was the last. */
  exchange;
  /** @type {Job | undefined} */
  #job;
  /** @type {object | undefined} */
  #run;
  /** @type {unknown} */
  #subject;

  get isRunning() {
    return !!this.#run;
  }

  /** Neither running, nor stopped by a call that failed. */
  get isIdle() {
    return !this.isRunning && !this.exchange?.problem;
  }

  /** @param {Job} job */
  async start(job) {
    this.cancel();
    this.#job = job;
    const run = (this.#run = {});
    try {
      // The view that starts a task finishes drawing before the task changes anything.
      await this.#wait(run, null);
      await job({
        call: (route, body) => this.#call(run, route, body),
        pause: (ms) => this.#pause(run, ms),
      });
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
    }
    if (this.#run === run) this.#run = undefined;
    redraw();
  }

  retry() {
    if (this.#job) this.start(this.#job);
  }

  cancel() {
    this.exchange?.cancel();
    this.exchange = this.#run = undefined;
  }

  /** Cancels if the subject is not the same object as before, as after an Undo.
   * @param {unknown} subject */
  keepTo(subject) {
    if (this.#subject !== subject) this.cancel();
    this.#subject = subject;
  }

  /** @param {object} run @param {unknown} promise */
  async #wait(run, promise) {
    await promise;
    if (this.#run !== run) throw new Interruption();
  }

  /** @param {object} run @param {string} route @param {object} body */
  async #call(run, route, body) {
    const exchange = (this.exchange = send(route, body));
    redraw();
    await this.#wait(run, exchange.done);
    if (exchange.problem) throw new Interruption();
    return exchange.reply;
  }

  /** @param {object} run @param {number} ms */
  #pause(run, ms) {
    redraw();
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    return this.#wait(run, new Promise((resolve) => setTimeout(resolve, isCalm ? 0 : ms)));
  }
}
