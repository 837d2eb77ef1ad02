// Views ask the API as they draw. A question is sent when it changes, and dropped when no view asks
// it any more.
import { Exchange } from './exchange.js';

/** @typedef {import('#contract').paths} Paths */
/**
 * @template {string} Route
 * @typedef {Route extends keyof Paths
 *   ? Paths[Route]['post'] extends {responses: {200: {content: {'application/json': infer Reply}}}}
 *     ? Reply : any
 *   : any} Answer
 */
/** @typedef {{latest: Exchange, settled?: Exchange, retry?: () => void}} Question */

/** @type {Map<string, Question>} */
let asked = new Map();
/** @type {Map<string, Question>} */
let askedBefore = new Map();

/**
 * While a changed question is on its way, the answer to the last on the same topic stands in.
 * @template {string} Route
 * @param {Route} route @param {object} [body] @param {unknown} [topic]
 * @returns {Answer<Route> | undefined}
 */
export function ask(route, body, topic) {
  const key = JSON.stringify([route, topic]);
  const text = JSON.stringify(body);
  const question = askedBefore.get(key) ?? { latest: new Exchange(route, text) };
  if (question.latest.body !== text) {
    question.latest.cancel();
    question.latest = new Exchange(route, text);
  }
  if (!question.latest.isPending) question.settled = question.latest;
  asked.set(key, question);
  return question.settled?.reply;
}

/** Lists a call that was made outside any view among the questions.
 * @param {Exchange | undefined} exchange @param {() => void} retry */
export function mention(exchange, retry) {
  if (exchange) asked.set('mentioned', { latest: exchange, retry });
}

/** @template T @param {() => T} view */
export function withQuestions(view) {
  askedBefore = asked;
  askedBefore.delete('mentioned');
  asked = new Map();
  const result = view();
  for (const [key, { latest }] of askedBefore) if (!asked.has(key)) latest.cancel();
  return result;
}

export function askAgain() {
  for (const [key, { latest, retry }] of asked) {
    if (!latest.problem) continue;
    asked.delete(key);
    retry?.();
  }
}

export const exchanges = () => [...asked.values()].map(({ latest, settled }) => settled ?? latest);
export const isWaiting = () => [...asked.values()].some(({ latest }) => latest.isPending);
export const currentProblem = () => exchanges().find(({ problem }) => problem)?.problem;

/** The problem, if it lies at or under this JSON Pointer. @param {string} [pointer] */
export function problemAt(pointer) {
  const problem = currentProblem();
  return pointer && `${problem?.pointer}/`.startsWith(`${pointer}/`) ? problem : undefined;
}
