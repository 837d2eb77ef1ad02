// Opens what the user picks or drops: a saved request, a rule set, a table or an editor's level.
import { h, redraw } from '../lib/dom.js';
import { Exchange } from '../lib/exchange.js';
import { readGrid, sameCell, symbolAt } from '../lib/grid.js';
import { reworded } from '../lib/problems.js';
import { Task } from '../lib/task.js';
import { doc } from '../tactics/doc.js';
import { tactics } from '../tactics/tab.js';
import { alert, notice } from '../ui/alerts.js';
import { pickFiles } from './pick.js';
import { adoptGame, isShared, isTable, layUnder, readGame } from './game.js';

/** @import {Steps} from '../lib/task.js' */
/** @import {Tab} from '../tab.js' */
/** @import {Fix} from '../ui/alerts.js' */
/** @import {Given} from './game.js' */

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
/** @type {Fix[]} The level files that were given together. */
let otherFiles = [];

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
    notes: [...notes, ...earlierNotes],
    things,
    game: question.with,
  };
  show(tactics, request, name, view);
}

/** The shared files serve the level that comes with them, or else the level that is open.
 * @param {Given[]} shared @param {Given} [level] */
function openWith(shared, level) {
  const helpers = given.filter(isHelper).map(({ name, text }) => [name, text]);
  const isImported = level && isEditors(level);
  const kept = (isImported && doc.view.game) || {};
  importing.start(async (steps) => {
    const { game, notes } = await readGame(steps, shared, kept, (name) => (subject = name));
    if (isImported) {
      const files = Object.fromEntries(helpers.toReversed());
      return importLevel(steps, { file: level.text, files, with: game }, level.name, notes);
    }
    given = [];
    if (level) show(tactics, layUnder(game, level.json), level.name, { notes, game });
    else adoptGame(shared, game, notes);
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

/** @param {Given} file @param {Given[]} shared Given along with it. @param {Tab[]} tabs */
function openRequest(file, shared, tabs) {
  const { name, text, json } = file;
  given = [];
  const request = json?.route ? json.body : json;
  const tab = tabs.find(({ accepts }) => accepts(request));
  const held = { name, text: String(request?.file) };
  if (tab === tactics && shared.length > 0) openWith(shared, { ...file, json: request });
  else if (tab) show(tab, request, name);
  else if (isTable(held)) openWith([held]);
  else if (request?.file) importing.start((steps) => importLevel(steps, request, name));
  else if (json !== undefined)
    fault = `${name} holds no map, grid or board that the page can draw.`;
  else if (/^\s*[{[]/.test(text)) explainJson(file);
  else if (/\.(xlsx?|ods|numbers)$/i.test(name))
    fault = `Save ${name} as CSV, or copy its cells and paste them on the page.`;
  else
    fault = `${name} is neither JSON, nor a table with a column Name, nor a Tiled or LDtk level.`;
}

/** @param {File[]} files @param {Tab[]} tabs @param {string} [chosen] The name of the level to open. */
export async function openFiles(files, tabs, chosen) {
  // A table that was refused is mended and dropped again, and must not be read twice.
  const earlier = given.filter(({ name }) => !files.some((file) => file.name === name));
  dismiss();
  reading++;
  redraw();
  try {
    const texts = files.filter(({ name }) => !PICTURE_NAME.test(name));
    given = [...(await Promise.all(texts.map(read))), ...earlier];
    const shared = given.filter((file) => !isHelper(file) && !isEditors(file) && isShared(file));
    const levels = given.filter((file) => !isHelper(file) && !shared.includes(file));
    const main = levels.find(({ name }) => name === chosen) ?? levels[0];
    const offered = levels.filter((file) => !earlier.includes(file));
    if (offered.length > 1)
      otherFiles = offered.map(({ name }) => [name, () => openFiles(files, tabs, name)]);
    if (main && isEditors(main)) openWith(shared, main);
    else if (main) openRequest(main, shared, tabs);
    else if (shared.length > 0) openWith(shared);
    else fault = 'There is no level among these files. Add the map that uses them.';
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
  otherLevels = otherFiles = [];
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
  const others = [...otherFiles, ...otherLevels];
  if (!text) return others.length > 0 && notice('Levels:', [...others, close]);
  /** @type {Fix} */
  const next =
    problem && !importing.exchange?.isRefused
      ? ['Try again', () => importing.retry()]
      : [given.length > 0 ? 'Add files' : 'Open another', pickFiles];
  return alert('Cannot open that', text, [next, close]);
}
