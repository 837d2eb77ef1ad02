/** A sum of probabilities that should be 1 may fall this far short. */
const ROUNDING_ERROR = 1e-12;

/** Never rounds a possibility away to 0% or 100%. @param {number} probability */
export function percent(probability, decimals = 0) {
  const step = 10 ** -decimals;
  const shown = Number((probability * 100).toFixed(decimals));
  if (shown === 0 && probability > 0) return `<${step}%`;
  if (shown === 100 && probability < 1 - ROUNDING_ERROR) return `>${100 - step}%`;
  return `${shown}%`;
}

/** @param {number | string} count A string may be past what a number can hold. */
export const grouped = (count) =>
  (typeof count === 'string' ? BigInt(count) : count).toLocaleString('en');

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** @param {number} value */
export const signed = (value) => (value < 0 ? '−' : '+') + Number(Math.abs(value).toFixed(2));

/** @param {string} name Such as `max_hp`. */
export const titled = (name) =>
  (name.charAt(0).toUpperCase() + name.slice(1)).replaceAll('_', ' ').replace(/\bhp\b/i, 'HP');

/** @param {{x: number, y: number}} cell */
export const place = ({ x, y }) => `(${x}, ${y})`;

/** @param {unknown[]} names */
export const listed = (names) => new Intl.ListFormat('en').format(names.map(String));

/** @param {number} value */
export const rounded = (value) => String(Number(value.toFixed(1)));
