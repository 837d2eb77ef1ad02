// What Node's worker runs.
import { parentPort } from 'node:worker_threads';
import { answerOn } from './wasm.js';

answerOn(parentPort);
