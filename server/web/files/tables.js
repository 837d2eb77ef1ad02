// Spreadsheets, which become a level's catalog.
import { counted, listed } from '../lib/format.js';
import { merged } from '../lib/merge.js';
import { distinct, put } from '../lib/names.js';
import { doc } from '../tactics/doc.js';

/** @import {Steps} from '../lib/task.js' */
/** @typedef {{rules?: Record<string, any>, catalog?: Record<string, Record<string, object>>}} Game */

/** A table has a column of names, and others beside it. @param {string} text */
export const hasHeader = (text) => /[,;\t]\s*"?name"?\s*([,;\t]|$)|^"?name"?\s*[,;\t]/im.test(text);

/** @param {{name: string, text: string}} file */
export const isTable = ({ name, text }) =>
  /\.[ct]sv$/i.test(name) || (!/^\s*[{[<]/.test(text) && hasHeader(text));

/** A table's entries replace their namesakes. Its rules are only guesses, so those there are win.
 * @param {Game} game @param {Game} table @returns {Game} */
function withTable({ rules = {}, catalog = {} }, table) {
  const game = { rules: merged(table.rules, rules), catalog: structuredClone(catalog) };
  if (table.rules?.tags) game.rules.tags = distinct([...(rules.tags ?? []), ...table.rules.tags]);
  for (const [kind, entries] of Object.entries(table.catalog ?? {})) {
    for (const [name, entry] of Object.entries(entries)) put(game.catalog, [kind, name], entry);
  }
  return game;
}

/** @param {Steps} steps @param {{name: string, text: string}[]} files @param {Game} game To add to.
 * @param {(name: string) => void} begin Told of each file. */
export async function readTables({ call }, files, game, begin) {
  const notes = [];
  for (const { name, text } of files) {
    begin(name);
    const reply = await call('/v1/table/import', { file: text });
    game = withTable(game, /** @type {Game} */ (reply.request));
    notes.push(...reply.notes.map((note) => `${name}: ${note}`));
  }
  return { game, notes };
}

/** @param {Game} game That of the tables alone. @param {string[]} notes */
export function adoptTables(game, notes) {
  const counts = Object.entries(game.catalog ?? {}).map(([kind, entries]) =>
    counted(Object.keys(entries).length, kind.slice(0, -1)),
  );
  doc.replace(`Took ${listed(counts)} into the catalog, in place of any of those names.`, () => {
    const { state, view } = doc;
    Object.assign(state.setup, withTable(state.setup, game));
    const all = [...(view.notes ?? []), ...notes];
    Object.assign(view, {
      mode: 'edit',
      notes: distinct(all),
      game: withTable(view.game ?? {}, game),
    });
  });
}
