import type { components, paths } from './dist/contract.js';

type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;
type Reply<Operation> = Operation extends { responses: { 200: infer Ok } } ? Json<Ok> : never;
type Solver<Path> = Path extends `/v1/${infer Name}` & keyof paths
  ? paths[Path] extends { post: object }
    ? Name
    : never
  : never;
type Named<Name extends string> = Name | `/v1/${Name}`;
type Operation<R extends Route> = paths[Extract<
  R | `/v1/${R}`,
  `/v1/${Solver<keyof paths>}`
>]['post'];

export type Route = Named<Solver<keyof paths>>;
export type Question<R extends Route> = Json<Operation<R>['requestBody']>;
export type Answer<R extends Route> = Reply<Operation<R>>;
export type Schemas = components['schemas'];
type Rules = Reply<paths['/v1/rules/{name}']['get']>;
type Limits = Reply<paths['/v1/limits']['get']>;

/** The address or the bytes of tilewise.wasm, if that is not where the package has it. */
export type Source = string | URL | ArrayBuffer | Uint8Array;

export interface CallOptions {
  /** Bytes of working memory; 512 MiB by default. */
  memoryLimit?: number;
}

export interface WorkerCallOptions extends CallOptions {
  /** Ends the call at once, which rejects with the signal's reason. Other calls go on. */
  signal?: AbortSignal;
}

export interface Tilewise {
  readonly version: string;
  call(route: Named<`rules/${string}`>): Rules;
  call(route: Named<'limits'>): Limits;
  /** Answers as POST /v1/ROUTE does, or throws a TilewiseError. A string is taken as JSON text. */
  call<R extends Route>(route: R, question: Question<R> | string, options?: CallOptions): Answer<R>;
}

export interface TilewiseWorker {
  readonly version: string;
  call(route: Named<`rules/${string}`>): Promise<Rules>;
  call(route: Named<'limits'>): Promise<Limits>;
  /** The same as `Tilewise.call`, off this thread. Calls are answered in the order made. */
  call<R extends Route>(
    route: R,
    question: Question<R> | string,
    options?: WorkerCallOptions,
  ): Promise<Answer<R>>;
  /** Ends the worker and frees its memory. Calls that are not yet answered reject. */
  close(): void;
}

/** A refusal. Branch on `problem.code`; `problem.pointer` names the value at fault. */
export class TilewiseError extends Error {
  constructor(problem: Schemas['Problem']);
  readonly problem: Schemas['Problem'];
}

/** Tilewise on this thread: a call blocks until it is answered. */
export function load(wasm?: Source): Promise<Tilewise>;

/** Tilewise on a thread of its own. */
export function startWorker(wasm?: Source): Promise<TilewiseWorker>;
