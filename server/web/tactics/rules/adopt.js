// Puts a whole rule set in place of the level's.
import { listed } from '../../lib/format.js';
import { lookUp } from '../../lib/names.js';
import { doc } from '../doc.js';
import { Terrain } from '../terrain.js';

/** The map's own terrain stays, or it would lose its meaning.
 * @param {Record<string, any>} rules @param {string} name
 * @param {() => void} [more] Part of the same step. */
export function adoptRules(rules, name, more) {
  const level = doc.state.setup;
  const own = new Terrain(level).ownInUse
    .filter((terrain) => !lookUp(rules.terrain, terrain))
    .map((terrain) => [terrain, lookUp(level.rules.terrain, terrain)]);
  const adopted = structuredClone(rules);
  if (own.length > 0) adopted.terrain = { ...Object.fromEntries(own), ...adopted.terrain };
  const lost = Object.keys(level.rules)
    .filter((key) => JSON.stringify(level.rules[key]) !== JSON.stringify(adopted[key]))
    .map((key) => ({ base: 'preset', define: 'definitions' })[key] ?? key.replaceAll('_', ' '));
  const place = lost.length > 0 ? `, in place of your ${listed(lost)}` : '';
  doc.replace(`Took the rules of ${name}${place}.`, () => {
    level.rules = adopted;
    more?.();
  });
}
