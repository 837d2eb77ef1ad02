// Vite's dev server copies a dependency into a folder of its own, away from tilewise.wasm and
// worker.js. It leaves in place one whose entry ends in .jsx.
export * from './index.js';
