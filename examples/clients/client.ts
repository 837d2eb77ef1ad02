// A typed client for a browser or Node. Make its types from the server's contract:
//   npx openapi-typescript http://127.0.0.1:8080/openapi.yaml -o tilewise.d.ts
import type { components, paths } from './tilewise.js';

type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;
type Route = { [P in keyof paths]: paths[P] extends { post: object } ? P : never }[keyof paths];
type Question<R extends Route> = Json<paths[R]['post']['requestBody']>;
type Answer<R extends Route> = Json<paths[R]['post']['responses'][200]>;
type Problem = components['schemas']['Problem'];

/** The server refused. Branch on `problem.code`; `problem.pointer` names the value at fault. */
export class TilewiseError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** JSON.stringify would write NaN as null, which the server takes for a field left out. */
function finite(key: string, value: unknown) {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  throw new RangeError(`"${key}" is ${value}, which cannot be written as JSON.`);
}

export class Tilewise {
  private readonly url: string;

  constructor(url = 'http://127.0.0.1:8080') {
    this.url = url;
  }

  /** The route decides the types of question and answer. Aborting `signal` stops the search. */
  async ask<R extends Route>(
    route: R,
    question: Question<R>,
    signal?: AbortSignal,
  ): Promise<Answer<R>> {
    const response = await fetch(this.url.replace(/\/$/, '') + route, {
      method: 'POST',
      body: JSON.stringify(question, finite),
      signal: signal ?? null,
    });
    if (response.ok) return response.json();
    if (response.headers.get('Content-Type') === 'application/problem+json') {
      throw new TilewiseError(await response.json());
    }
    throw new Error(`${response.url} answered with status ${response.status}.`);
  }
}
