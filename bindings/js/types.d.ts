import type { components, paths } from './dist/contract.js';

type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;
type Reply<Operation> = Operation extends { responses: { 200: infer Ok } } ? Json<Ok> : never;
type Solver<Path> = Path extends `/v1/${infer Name}` & keyof paths
  ? paths[Path] extends { post: object }
    ? Name
    : never
  : never;

export type Route = Solver<keyof paths>;
export type Question<R extends Route> = Json<paths[`/v1/${R}`]['post']['requestBody']>;
export type Answer<R extends Route> = Reply<paths[`/v1/${R}`]['post']>;
export type Schemas = components['schemas'];

export interface CallOptions {
  /** Bytes of working memory; 512 MiB by default. */
  memoryLimit?: number;
}

export interface Tilewise {
  readonly version: string;
  /** Answers as POST /v1/ROUTE does, or throws a TilewiseError. A string is taken as JSON text. */
  call<R extends Route>(route: R, question: Question<R> | string, options?: CallOptions): Answer<R>;
  call(route: `rules/${string}`): Reply<paths['/v1/rules/{name}']['get']>;
  call(route: 'limits'): Reply<paths['/v1/limits']['get']>;
}

/** A refusal. Branch on `problem.code`; `problem.pointer` names the value at fault. */
export class TilewiseError extends Error {
  constructor(problem: Schemas['Problem']);
  readonly problem: Schemas['Problem'];
}

/** `wasm` is the address or the bytes of tilewise.wasm, if that is not where the package has it. */
export function load(wasm?: string | URL | ArrayBuffer | Uint8Array): Promise<Tilewise>;
