// Opens what the user picks or drops: a saved request, a rule set, or an editor's level.
import { h, redraw } from '../lib/dom.js';
import { Exchange } from '../lib/exchange.js';
import { withoutNulls } from '../lib/names.js';
import { reworded } from '../lib/problems.js';
import { Task } from '../lib/task.js';
import { isRuleSet } from '../tactics/level.js';
import { adoptRules } from '../tactics/rules/adopt.js';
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

/** @param {object} question That of `map/import`. @param {string} name */
function importLevel(question, name) {
  importing.start(async ({ call }) => {
    const { request, notes, levels } = await call('/v1/map/import', question);
    given = [];
    otherLevels =
      levels?.length > 1
        ? levels.map((title, level) => [
            String(title),
            () => importLevel({ ...question, level }, name),
          ])
        : [];
    show(tactics, request, name, { mode: 'edit', notes });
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
  else if (request?.file) importLevel(request, name);
  else if (json !== undefined)
    fault = `${name} holds no map, grid or board that the page can draw.`;
  else if (/^\s*[{[]/.test(text)) explainJson(file);
  else fault = `${name} is neither JSON nor a Tiled or LDtk level.`;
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
    const rules = given.find(({ json }) => isRuleSet(json));
    const main = given.find((file) => !isHelper(file) && file !== rules) ?? rules;
    const helpers = given.filter(isHelper).map(({ name, text }) => [name, text]);
    if (!main) fault = 'There is no level among these files. Add the map that uses them.';
    else if (isEditors(main))
      importLevel({ file: main.text, files: Object.fromEntries(helpers.reverse()) }, main.name);
    else openRequest(main, rules, tabs);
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
  const text = fault ?? (problem && reworded(problem.detail));
  if (!text)
    return otherLevels.length > 0 && notice('Levels in this file:', [...otherLevels, close]);
  /** @type {Fix} */
  const next =
    problem && !importing.exchange?.isRefused
      ? ['Try again', () => importing.retry()]
      : [given.length > 0 ? 'Add files' : 'Open another', pickFiles];
  return alert('Cannot open that', text, [next, close]);
}
