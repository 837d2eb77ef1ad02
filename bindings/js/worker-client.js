// Gives a worker one call at a time. WebAssembly cannot be interrupted, so a call that is cancelled
// takes its worker with it, and the next call starts another.
import { answerOf, requestOf } from './messages.js';

/** @import {Request} from './messages.js' */
/** @import {TilewiseWorker, WorkerCallOptions} from './types.js' */
/**
 * @typedef {{value?: any, error?: string}} Outcome
 * @typedef {object} Thread
 * @property {(message: object) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] Under Node, keeps the process alive.
 * @property {() => void} [unref]
 * @typedef {{request?: Request, resolve: (value: any) => void, reject: (why: unknown) => void}} Job
 */

/**
 * @param {ArrayBuffer | Uint8Array} bytes
 * @param {(hear: (outcome: Outcome) => void) => Thread} spawn
 * @returns {Promise<TilewiseWorker>}
 */
export async function connect(bytes, spawn) {
  /** @type {Job[]} The first is under way. */
  const jobs = [];
  /** @type {Thread | undefined} */
  let thread;
  let isClosed = false;

  function startNext() {
    if (jobs.length === 0) return thread?.unref?.();
    const { request } = jobs[0];
    if (thread) {
      thread.ref?.();
      return thread.postMessage({ request });
    }
    const started = (thread = spawn((outcome) => thread === started && finish(outcome)));
    thread.postMessage({ bytes, request });
  }

  function stopThread() {
    thread?.terminate();
    thread = undefined;
  }

  /** @param {Outcome} outcome */
  function finish({ value, error }) {
    const job = jobs.shift();
    if (error === undefined) {
      job?.resolve(value);
    } else {
      stopThread();
      job?.reject(new Error(`Tilewise's worker failed: ${error}`));
    }
    startNext();
  }

  /** @param {Job} job @param {unknown} reason */
  function cancel(job, reason) {
    const place = jobs.indexOf(job);
    if (place < 0) return;
    jobs.splice(place, 1);
    job.reject(reason);
    if (place > 0) return;
    stopThread();
    startNext();
  }

  /** @param {Request} [request] @param {AbortSignal} [signal] @returns {Promise<any>} */
  function enqueue(request, signal) {
    if (isClosed) throw new Error('The worker is closed.');
    signal?.throwIfAborted();
    let abort = () => {};
    return new Promise((resolve, reject) => {
      const job = { request, resolve, reject };
      abort = () => cancel(job, signal?.reason);
      signal?.addEventListener('abort', abort);
      if (jobs.push(job) === 1) startNext();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  /** @param {string} route @param {unknown} [question] @param {WorkerCallOptions} [options] */
  const call = async (route, question, options) =>
    answerOf(await enqueue(requestOf(route, question, options), options?.signal));

  return {
    version: await enqueue(),
    call: /** @type {TilewiseWorker['call']} */ (call),
    close() {
      isClosed = true;
      stopThread();
      for (const job of jobs.splice(0))
        job.reject(new DOMException('The worker is closed.', 'AbortError'));
    },
  };
}
