// Views ask the API as they draw. A question is sent when it is first asked, and dropped when no view
// asks it any more. A view only ever gets the answer to the very question that it asks.
import { send } from './exchange.js';

/** @import {Exchange} from './exchange.js' */
/** @import {Task} from './task.js' */
/** @typedef {import('#contract').paths} Paths */
/**
 * @template {string} Route
 * @typedef {Route extends keyof Paths
 *   ? Paths[Route]['post'] extends {responses: {200: {content: {'application/json': infer Reply}}}}
 *     ? Reply : any
 *   : any} Answer
 */
/**
 * @typedef {object} Options
 * @property {boolean} [unlisted] It only helps to draw, so it is not shown among the calls.
 * @property {boolean} [mayFail] The view itself deals with a refusal.
 *
 * @typedef {Options & {exchange: Exchange}} Question
 * @typedef {Pick<Exchange, 'method' | 'route' | 'body' | 'received' | 'isPending' | 'status' | 'problem'>} Call
 */

/** @type {Map<string, Question>} */
let asked = new Map();
/** @type {Map<string, Question>} */
let askedBefore = new Map();
/** @type {(Options & {task: Task})[]} */
let tasks = [];
/** @type {Call[]} */
let sums = [];
/** @type {WeakMap<object, Call>} */
const sumsByReply = new WeakMap();

/** @param {string} route @param {object} [body] @param {Options} [options] */
export function exchangeFor(route, body, options) {
  const key = JSON.stringify([route, body]);
  const exchange = (asked.get(key) ?? askedBefore.get(key))?.exchange ?? send(route, body);
  asked.set(key, { exchange, ...options });
  return exchange;
}

/**
 * @template {string} Route
 * @param {Route} route @param {object} [body] @param {Options} [options]
 * @returns {Answer<Route> | undefined} Nothing while it is on its way, or if it failed.
 */
export const ask = (route, body, options) => exchangeFor(route, body, options).reply;

/** Counts a task's call among the questions. @param {Task} task @param {Options} [options] */
export function mention(task, options) {
  tasks.push({ task, ...options });
}

/** Lists the one call that would give what several have added up to.
 * @param {string} route @param {object} body @param {object} received */
export function mentionSum(route, body, received) {
  const sum = sumsByReply.get(received) ?? {
    method: 'POST',
    route,
    body: JSON.stringify(body),
    received,
    isPending: false,
    status: 0,
    problem: undefined,
  };
  sumsByReply.set(received, sum);
  sums.push(sum);
}

/** @template T @param {() => T} view */
export function withQuestions(view) {
  askedBefore = asked;
  asked = new Map();
  tasks = [];
  sums = [];
  const result = view();
  for (const [key, { exchange }] of askedBefore) if (!asked.has(key)) exchange.cancel();
  return result;
}

/** @returns {Question[]} */
const questions = () => [
  ...asked.values(),
  ...tasks.flatMap(({ task: { exchange }, ...options }) =>
    exchange ? [{ exchange, ...options }] : [],
  ),
];

export function askAgain() {
  for (const [key, { exchange }] of asked) {
    if (!exchange.problem) continue;
    exchange.cancel();
    asked.delete(key);
  }
  for (const { task } of tasks) if (task.exchange?.problem) task.retry();
}

/** @returns {Call[]} */
export const exchanges = () => [
  ...sums,
  ...questions().flatMap(({ exchange, unlisted }) => (unlisted ? [] : [exchange])),
];

export const isWaiting = () =>
  [...asked.values()].some(({ exchange }) => exchange.isPending) ||
  tasks.some(({ task }) => task.isRunning);

export const currentProblem = () =>
  questions().find(({ exchange, mayFail }) => exchange.problem && !(mayFail && exchange.isRefused))
    ?.exchange.problem;

/** What to say in place of an answer that is not there. */
export const noAnswer = () => (currentProblem() ? 'No answer.' : 'Working it out…');

/** The problem, if it lies at or under this JSON Pointer. @param {string} [pointer] */
export function problemAt(pointer) {
  const problem = currentProblem();
  return pointer && `${problem?.pointer}/`.startsWith(`${pointer}/`) ? problem : undefined;
}
