// What a game keeps once for all its levels: rules, and tables that become the catalog.
import { either, isText, listOf, optional, record } from '../lib/checks.js';
import { counted, listed } from '../lib/format.js';
import { merged } from '../lib/merge.js';
import { distinct, put, without, withoutNulls } from '../lib/names.js';
import { doc } from '../tactics/doc.js';
import { isCatalog, isRules, isRuleSet, rulesOf } from '../tactics/level.js';
import { adoptRules } from '../tactics/rules/adopt.js';

/** @import {Steps} from '../lib/task.js' */
/** @typedef {{name: string, text: string, json?: any}} Given */
/** @typedef {{rules?: Record<string, any>, catalog?: Record<string, Record<string, object>>}} Game */

/** A table has a column of names, and others beside it. @param {string} text */
export const hasHeader = (text) => /[,;\t]\s*"?name"?\s*([,;\t]|$)|^"?name"?\s*[,;\t]/im.test(text);

/** A saved reply of `table/import`, which the static site cannot call. */
const isImported = record({
  notes: listOf(isText),
  request: record({
    rules: isRules,
    catalog: (value) => value && isCatalog(value),
    map: (value) => !value,
  }),
});

/** @param {Given} file */
export const isTable = ({ name, text, json }) =>
  isImported(json) || /\.[ct]sv$/i.test(name) || (!/^\s*[{[<]/.test(text) && hasHeader(text));

/** A file as `--with` takes it. @param {any} json */
function isGame(json) {
  const keys = json instanceof Object ? Object.keys(json) : [];
  return (
    keys.length > 0 &&
    keys.every((key) => ['rules', 'catalog', 'meanings'].includes(key)) &&
    optional(either(isText, isRules))(json.rules) &&
    isCatalog(json.catalog)
  );
}

/** @param {Given} file */
export const isShared = (file) => isRuleSet(file.json) || isGame(file.json) || isTable(file);

/** Its entries replace their namesakes. Its rules only declare what they need, and give way.
 * @template {Game} T @param {T} game @param {Game} table @returns {T} */
function withTable(game, table) {
  const rules = merged(table.rules, game.rules ?? {});
  if (table.rules?.tags) rules.tags = distinct([...(game.rules?.tags ?? []), ...table.rules.tags]);
  const result = { ...structuredClone(game), rules };
  for (const [kind, entries] of Object.entries(table.catalog ?? {})) {
    for (const [name, entry] of Object.entries(entries))
      put(result, ['catalog', kind, name], entry);
  }
  return result;
}

/** @param {Steps} steps @param {Given[]} files @param {Game} game To add to.
 * @param {(name: string) => void} begin Told of each table. */
export async function readGame({ call }, files, game, begin) {
  const notes = [];
  for (const { json } of files.filter((file) => !isTable(file))) {
    const { rules, ...rest } = withoutNulls(isGame(json) ? json : { rules: json });
    game = merged(game, rules ? { rules: rulesOf(rules), ...rest } : rest);
  }
  for (const { name, text, json } of files.filter(isTable)) {
    begin(name);
    /** @type {{request: object, notes: string[]}} */
    const reply = isImported(json) ? json : await call('/v1/table/import', { file: text });
    game = withTable(game, /** @type {Game} */ (reply.request));
    notes.push(...reply.notes.map((note) => `${name}: ${note}`));
  }
  return { game, notes };
}

/** A request with a game laid under it. @param {Game} game @param {Record<string, any>} request */
export const layUnder = (game, request) =>
  merged(without(game, 'meanings'), { ...request, rules: rulesOf(request.rules ?? {}) });

/** Gives the open level the catalog of some files, and their rules if they state any.
 * @param {Given[]} files @param {Game} game @param {string[]} notes */
export function adoptGame(files, game, notes) {
  const counts = Object.entries(game.catalog ?? {}).map(([kind, entries]) =>
    counted(Object.keys(entries).length, kind.slice(0, -1)),
  );
  function takeCatalog() {
    const { state, view } = doc;
    view.game = {
      ...game,
      ...withTable(view.game ?? {}, game),
      ...(ruled && { rules: game.rules }),
    };
    if (counts.length === 0) return;
    Object.assign(state.setup, withTable(state.setup, game));
    Object.assign(view, { mode: 'edit', notes: distinct([...(view.notes ?? []), ...notes]) });
  }
  const ruled = files.find(({ json }) => isRuleSet(json) || json?.rules);
  const taken = counts.length > 0 ? listed(counts) : 'nothing';
  if (ruled) adoptRules(game.rules ?? {}, ruled.name, takeCatalog);
  else doc.replace(`Took ${taken} into the catalog, in place of any of those names.`, takeCatalog);
}
