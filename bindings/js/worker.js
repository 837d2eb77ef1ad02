// What a browser's worker runs.
import { answerOn } from './wasm.js';

answerOn(globalThis);
