// How one version of a level differs from another, in words.
import { counted, listed, titled } from '../../lib/format.js';
import { without } from '../../lib/names.js';
import { spelledOut } from '../catalog.js';
import { nameOf, unitWithId } from '../level.js';

/** @import {Level} from '../level.js' */

const MOST_NAMED = 4;

/** @param {any} a @param {any} b @param {string[]} path @returns {string[]} */
function differences(a, b, path) {
  if (JSON.stringify(a) === JSON.stringify(b)) return [];
  const name = path.join(' ').replaceAll('_', ' ');
  if (Array.isArray(a) || Array.isArray(b)) return [name];
  if (!(a instanceof Object || b instanceof Object))
    return [`${name} ${a ?? 'unset'} → ${b ?? 'unset'}`];
  return Object.keys({ ...a, ...b }).flatMap((key) =>
    differences(a?.[key], b?.[key], [...path, key]),
  );
}

/** @param {Level} first @param {Level} second */
export function describeChanges(first, second, lead = 'Changed since:') {
  const [before, after] = [first, second].map((level) => without(spelledOut(level), 'catalog'));
  const gone = before.units.filter(({ id }) => !unitWithId(after, id));
  if (gone.length > before.units.length / 2) return 'It is another level.';
  const all = [
    ...after.units.flatMap((unit) => {
      const old = unitWithId(before, unit.id);
      return old ? differences(old, unit, [nameOf(unit)]) : `${nameOf(unit)} added`;
    }),
    ...gone.map((unit) => `${nameOf(unit)} removed`),
    ...differences(without(before, 'units'), without(after, 'units'), []).map(titled),
  ];
  const rest = all.splice(MOST_NAMED).length;
  if (rest > 0) all.push(counted(rest, 'other change'));
  return `${lead} ${all.length > 0 ? listed(all) : 'nothing'}.`;
}
