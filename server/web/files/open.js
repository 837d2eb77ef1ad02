// Opens what the user picks or drops: a saved request, a rule set, or an editor's level.
import { h, redraw } from '../lib/dom.js';
import { Exchange } from '../lib/exchange.js';
import { readGrid, sameCell, symbolAt } from '../lib/grid.js';
import { withoutNulls } from '../lib/names.js';
import { reworded } from '../lib/problems.js';
import { Task } from '../lib/task.js';
import { doc } from '../tactics/doc.js';
import { isRuleSet } from '../tactics/level.js';
import { adoptRules } from '../tactics/rules/adopt.js';
import { tactics } from '../tactics/tab.js';
import { alert, notice } from '../ui/alerts.js';
import { pickFiles } from './pick.js';
import { adoptTables, isTable, readTables } from './tables.js';

/** @import {Steps} from '../lib/task.js' */
/** @import {Tab} from '../tab.js' */
/** @import {Fix} from '../ui/alerts.js' */
/** @typedef {{name: string, text: string, json?: any}} Given */

/** Tilesets, templates and LDtk's separate levels, which only serve another file. */
const HELPER_NAME = /\.(tsx|tsj|tx|tj|ldtkl|tiled-project)$/i;
const HELPER_TYPES = ['tileset', 'template'];
const PICTURE_NAME = /\.(png|jpe?g|gif|bmp|webp|aseprite)$/i;

const importing = new Task();
let reading = 0;
/** The file that is being imported. */
let subject = '';
/** @type {Given[]} Kept after an import that failed, so that a missing file can be added. */
let given = [];
/** @type {string | undefined} */
let fault;
/** @type {Fix[]} The other levels of the file that was just opened. */
let otherLevels = [];

/** Spreadsheets also save as UTF-16, and in the encoding of Windows. @param {Uint8Array} bytes */
function decoded(bytes) {
  try {
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** @param {File} file @returns {Promise<Given>} */
async function read(file) {
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  try {
    return { name: file.name, text, json: JSON.parse(text) };
  } catch {
    return { name: file.name, text };
  }
}

/** @param {Given} file */
const isHelper = ({ name, json }) => HELPER_NAME.test(name) || HELPER_TYPES.includes(json?.type);

/** @param {Given} file */
const isEditors = ({ name, text, json }) =>
  /\.(tmx|tmj|ldtk)$/i.test(name) || (json ? json.layers || json.defs : /^\s*</.test(text));

/** @param {Tab} tab @param {object} request @param {string} name @param {object} [view] */
function show(tab, request, name, view) {
  tab.doc.open(request, name, view);
  location.hash = tab.name;
}

/** @param {Steps} steps @param {Record<string, any>} question That of `map/import`.
 * @param {string} name @param {string[]} earlierNotes */
async function importLevel({ call }, question, name, earlierNotes = []) {
  subject = name;
  const { request, notes, levels, objects } = await call('/v1/map/import', question);
  given = [];
  /** @param {number} level */
  const opening = (level) => () =>
    importing.start((steps) => importLevel(steps, { ...question, level }, name));
  otherLevels = levels?.length > 1 ? levels.map((title, i) => [String(title), opening(i)]) : [];
  const things = objects
    .map(({ x, y, name, class: kind }) => ({ x, y, name: kind || name || 'Object' }))
    .filter(
      (cell) =>
        symbolAt(readGrid(request.map), cell) !== undefined &&
        !request.units?.some((unit) => sameCell(unit, cell)),
    );
  const view = {
    mode: 'edit',
    tool: 'mend',
    notes: [...earlierNotes, ...notes],
    things,
    game: question.with,
  };
  show(tactics, request, name, view);
}

/** Tables serve the editor's level that comes with them, or else the level that is open.
 * @param {Given[]} tables @param {Given} [level] @param {Given} [rules] */
function importFiles(tables, level, rules) {
  const helpers = given.filter(isHelper).map(({ name, text }) => [name, text]);
  const kept = level ? { ...doc.view.game, ...(rules && { rules: rules.json }) } : {};
  importing.start(async (steps) => {
    const { game, notes } = await readTables(steps, tables, kept, (name) => (subject = name));
    if (level) {
      const files = Object.fromEntries(helpers.toReversed());
      const shared = Object.keys(game).length > 0 ? game : undefined;
      return importLevel(steps, { file: level.text, files, with: shared }, level.name, notes);
    }
    given = [];
    adoptTables(game, notes);
    location.hash = tactics.name;
  });
}

/** The API's parser names the line, which a browser's may not. @param {Given} file */
function explainJson({ name, text }) {
  const check = new Exchange('/v1/batch', text);
  reading++;
  check.done.then(() => {
    fault = `${name}: ${check.problem?.detail}`;
    reading--;
    redraw();
  });
}

/** @param {Given} file @param {Given | undefined} rules Given along with it. @param {Tab[]} tabs */
function openRequest(file, rules, tabs) {
  const { name, text, json } = file;
  given = [];
  const request = json?.route ? json.body : json;
  const tab = tabs.find(({ accepts }) => accepts(request));
  if (isRuleSet(request)) {
    adoptRules(withoutNulls(request), name);
    location.hash = tactics.name;
  } else if (tab === tactics && rules) show(tab, { ...request, rules: rules.json }, name);
  else if (tab) show(tab, request, name);
  else if (request?.file && isTable({ name, text: String(request.file) }))
    importFiles([{ name, text: request.file }]);
  else if (request?.file) importing.start((steps) => importLevel(steps, request, name));
  else if (json !== undefined)
    fault = `${name} holds no map, grid or board that the page can draw.`;
  else if (/^\s*[{[]/.test(text)) explainJson(file);
  else if (/\.(xlsx?|ods|numbers)$/i.test(name))
    fault = `Save ${name} as CSV, or copy its cells and paste them on the page.`;
  else
    fault = `${name} is neither JSON, nor a table with a column Name, nor a Tiled or LDtk level.`;
}

/** @param {File[]} files @param {Tab[]} tabs */
export async function openFiles(files, tabs) {
  // A table that was refused is mended and dropped again, and must not be read twice.
  const earlier = given.filter(({ name }) => !files.some((file) => file.name === name));
  dismiss();
  reading++;
  redraw();
  try {
    const texts = files.filter(({ name }) => !PICTURE_NAME.test(name));
    given = [...(await Promise.all(texts.map(read))), ...earlier];
    const tables = given.filter((file) => !file.json && isTable(file));
    const rules = given.find(({ json }) => isRuleSet(json));
    const main =
      given.find((file) => !isHelper(file) && !tables.includes(file) && file !== rules) ?? rules;
    if (main && isEditors(main)) return importFiles(tables, main, rules);
    if (main) openRequest(main, rules, tabs);
    if (tables.length > 0) importFiles(tables);
    else if (!main) fault = 'There is no level among these files. Add the map that uses them.';
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    fault = 'The browser could not read that. Open files, not a folder.';
  } finally {
    reading--;
    redraw();
  }
}

function dismiss() {
  importing.cancel();
  given = [];
  fault = undefined;
  otherLevels = [];
}

export const isOpeningFiles = () => reading > 0 || importing.isRunning;

/** The unseen control that `pickFiles` presses. @param {Tab[]} tabs */
export function filePicker(tabs) {
  const onchange = (/** @type {import('../ui/controls.js').Edit} */ { target }) => {
    openFiles([...(target.files ?? [])], tabs);
    target.value = '';
  };
  return h('input', { id: 'files', type: 'file', multiple: true, hidden: true, onchange });
}

export function fileAlert() {
  /** @type {Fix} */
  const close = ['Dismiss', dismiss];
  const problem = importing.exchange?.problem;
  const text = fault ?? (problem && `${subject}: ${reworded(problem.detail)}`);
  if (!text)
    return otherLevels.length > 0 && notice('Levels in this file:', [...otherLevels, close]);
  /** @type {Fix} */
  const next =
    problem && !importing.exchange?.isRefused
      ? ['Try again', () => importing.retry()]
      : [given.length > 0 ? 'Add files' : 'Open another', pickFiles];
  return alert('Cannot open that', text, [next, close]);
}
