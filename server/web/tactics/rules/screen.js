// The rules, beside a fight that follows each change to them.
import { h } from '../../lib/dom.js';
import { choice, fields } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { doc } from '../doc.js';
import { isRules } from '../level.js';
import { trial } from '../trial.js';
import { basics } from './basics.js';
import { catalog } from './catalog.js';
import { formulas } from './formulas.js';
import { names } from './names.js';
import { statuses } from './statuses.js';

/** @import {Terrain} from '../terrain.js' */

/** @param {Form} form */
const json = (form) => fields(form.json('The rules, as a request gives them', isRules));

const pages = { basics, formulas, names, statuses, catalog, json };

/** @param {Terrain} terrain @returns {import('../doc.js').Screen} */
export function rules(terrain) {
  const { view } = doc;
  const page = /** @type {keyof pages} */ (view.page && view.page in pages ? view.page : 'basics');
  const form = new Form(terrain.level, view, ['rules']);
  return {
    ...trial(terrain),
    marks: {},
    hint: 'The grid and the terrain are under Edit.',
    tools: choice(
      'segments',
      'Part of the rules',
      [
        ['basics', 'Basics'],
        ['formulas', 'Formulas'],
        ['names', 'Types and tags'],
        ['statuses', 'Statuses'],
        ['catalog', 'Catalog'],
        ['json', 'JSON'],
      ],
      page,
      (name) => (view.page = name),
    ),
    stage: h('div.sheet', { key: page }, pages[page](form, terrain)),
  };
}
