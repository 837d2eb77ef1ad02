// Opens what the user picks or drops: a saved request, a rule set, or an editor's level.
import { h, redraw } from '../lib/dom.js';
import { Task } from '../lib/task.js';
import { isRuleSet } from '../tactics/level.js';
import { tactics } from '../tactics/tab.js';
import { alert, notice } from '../ui/alerts.js';

/** @import {Tab} from '../tab.js' */
/** @import {Fix} from '../ui/alerts.js' */
/** @typedef {{name: string, text: string, json?: any}} Given */

/** Tilesets, templates and LDtk's separate levels, which only serve another file. */
const HELPER_NAME = /\.(tsx|tsj|tx|tj|ldtkl|tiled-project)$/i;
const HELPER_TYPES = ['tileset', 'template'];
const PICTURE_NAME = /\.(png|jpe?g|gif|bmp|webp|aseprite)$/i;

const importing = new Task();
let reading = 0;
/** @type {Given[]} Kept after an import that failed, so that a missing file can be added. */
let given = [];
/** @type {string | undefined} */
let fault;
/** @type {Fix[]} The other levels of the file that was just opened. */
let otherLevels = [];

/** @param {File} file @returns {Promise<Given>} */
async function read(file) {
  const text = await file.text();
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

/** @param {Given} main @param {Given[]} others @param {number} [level] */
function importLevel(main, others, level) {
  const files = Object.fromEntries(others.map(({ name, text }) => [name, text]));
  importing.start(async ({ call }) => {
    const { request, notes, levels } = await call('/v1/map/import', {
      file: main.text,
      files,
      level,
    });
    given = [];
    otherLevels =
      levels?.length > 1
        ? levels.map((name, i) => [String(name), () => importLevel(main, others, i)])
        : [];
    show(tactics, request, main.name, { mode: 'edit', notes });
  });
}

/** @param {Given} file @param {Tab[]} tabs */
function openRequest({ name, json }, tabs) {
  given = [];
  const request = json?.route ? json.body : json;
  const tab = tabs.find(({ accepts }) => accepts(request));
  if (tab) show(tab, request, name);
  else if (isRuleSet(request)) show(tactics, { ...tactics.request(), rules: request }, name);
  else if (json === undefined) fault = `${name} is neither JSON nor a Tiled or LDtk level.`;
  else fault = `${name} holds no map, grid or board that the page can draw.`;
}

/** @param {File[]} files @param {Tab[]} tabs */
export async function openFiles(files, tabs) {
  const earlier = given;
  dismiss();
  reading++;
  redraw();
  try {
    const texts = files.filter(({ name }) => !PICTURE_NAME.test(name));
    given = [...(await Promise.all(texts.map(read))), ...earlier];
    const main = given.find((file) => !isHelper(file));
    if (!main) fault = 'There is no level among these files. Add the map that uses them.';
    else if (isEditors(main)) importLevel(main, given.filter(isHelper).reverse());
    else openRequest(main, tabs);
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

export const pickFiles = () => document.getElementById('files')?.click();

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
  const text = fault ?? problem?.detail;
  if (!text)
    return otherLevels.length > 0 && notice('Levels in this file:', [...otherLevels, close]);
  /** @type {Fix} */
  const next =
    problem && !importing.exchange?.isRefused
      ? ['Try again', () => importing.retry()]
      : [given.length > 0 ? 'Add files' : 'Open another', pickFiles];
  return alert('Cannot open that', text, [next, close]);
}
