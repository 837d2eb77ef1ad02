/**
 * The bytes of tilewise.wasm.
 * @param {import('./types.js').Source} source
 */
export async function bytesOf(source = new URL('./dist/tilewise.wasm', import.meta.url)) {
  if (typeof source !== 'string' && !(source instanceof URL)) return source;
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  return response.arrayBuffer();
}
