// Takes the place of lib/host.js in the static site, where the WebAssembly package answers the pages.
import { startWorker, TilewiseError } from './tilewise/index.js';

export const REFERENCE_PAGE = 'docs.html';

/** A command needs a server, which by default is here. @param {string} route */
export const addressOf = (route) => `http://127.0.0.1:8080${route}`;

/** A worker takes one call at a time, so these have their own, and the board stays alive meanwhile. */
const LONG_ROUTES = /\/(simulate|compare|tune)$/;

/** @type {Partial<Record<'long' | 'short', ReturnType<typeof startWorker>>>} */
const workers = {};

/** @param {string} route @param {{method: string, body?: string, signal: AbortSignal}} options */
export async function request(route, options) {
  if (!route.startsWith('/v1/')) return fetch(`.${route}`, options);
  const kind = LONG_ROUTES.test(route) ? 'long' : 'short';
  const worker = await (workers[kind] ??= startWorker()).catch((error) => {
    workers[kind] = undefined;
    throw error;
  });
  try {
    const { body = '', signal } = options;
    return Response.json(await worker.call(/** @type {'/v1/batch'} */ (route), body, { signal }));
  } catch (error) {
    if (!(error instanceof TilewiseError)) throw error;
    const headers = { 'Content-Type': 'application/problem+json' };
    return Response.json(error.problem, { status: error.problem.status, headers });
  }
}
