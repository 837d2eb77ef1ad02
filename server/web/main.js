// The playground: which tab is open, and the frame round it.
import { followAddress, tidyAddress } from './address.js';
import { bombs } from './bombs/tab.js';
import { fileAlert, filePicker, isOpeningFiles, openFiles } from './files/open.js';
import { listenForPaste } from './files/paste.js';
import { h, mount, redraw, TYPED } from './lib/dom.js';
import { writeLink } from './lib/link.js';
import { askAgain, currentProblem, isWaiting, withQuestions } from './lib/questions.js';
import { swaps } from './swaps/tab.js';
import { tactics } from './tactics/tab.js';
import { documentButtons, listenForUndo, openPanel, save } from './toolbar.js';
import { alert, notice, plainly } from './ui/alerts.js';
import { copyButton } from './ui/copy.js';
import { header } from './ui/header.js';
import { inspector } from './ui/inspector.js';

/** @import {Fix} from './ui/alerts.js' */

const tabs = [tactics, bombs, swaps];
let { tab, fault: linkFault } = followAddress(tabs);

/** @returns {Fix[]} */
const undoing = () =>
  tab.doc.canUndo ? [['Take back the last change', () => tab.doc.undo()]] : [];

/** @returns {Fix[]} */
const bringingBack = () =>
  tab.doc.canBringBack ? [['Bring mine back', () => tab.doc.bringBack()]] : [];

function problemAlert() {
  const problem = currentProblem();
  if (!problem) return null;
  if (!problem.pointer) return alert(problem.title, plainly(problem), [['Try again', askAgain]]);
  const { text, fixes = undoing() } = tab.explain(problem) ?? { text: plainly(problem) };
  return alert('Needs fixing', text, fixes);
}

function alerts() {
  const { doc } = tab;
  const problem = problemAlert();
  return h(
    'div.alerts',
    {},
    linkFault && alert('Unreadable link', linkFault, [['Dismiss', () => (linkFault = undefined)]]),
    fileAlert(),
    !doc.isSaved &&
      alert('Not kept', 'This browser has no room for your work, or refuses to store it.', [
        ['Save it as a file', () => save(tab)],
      ]),
    doc.notice && notice(doc.notice, [...bringingBack(), ['OK', () => (doc.notice = undefined)]]),
    problem,
  );
}

/** A board that cannot be drawn is stored like any other, so the way back must stay open.
 * @returns {import('./tab.js').Parts} */
function parts() {
  try {
    return tab.view();
  } catch (error) {
    reportError(error);
    const board = alert('This board cannot be shown', String(error), undoing());
    return { modes: h('div'), board, caption: '', brief: '', cards: null };
  }
}

function page() {
  tab.doc.commit();
  tidyAddress(tab);
  const { modes, tools, board, caption, below, legend, brief, orders, cards } = parts();
  const panel = openPanel(tab);
  const link = () => location.origin + location.pathname + writeLink(tab.name, tab.linked());
  return [
    header(tab.name, [
      h('span.tagline', {}, 'Exact answers for grid games, over HTTP'),
      copyButton('Copy link', link, { drawing: 'link' }),
    ]),
    h(
      'main.playground',
      { key: tab.name, class: tab.name, 'data-waiting': isWaiting() || isOpeningFiles() },
      h('div.intro', {}, h('h1', {}, tab.title), h('p', {}, tab.summary)),
      h(
        'div.desk',
        {},
        h(
          'section.stage',
          { 'aria-label': 'Stage', class: below && 'shared' },
          h('div.toolbar', {}, modes, documentButtons(tab), filePicker(tabs)),
          panel,
          tools,
          h('div.ground', {}, board),
          h('p.caption', {}, caption),
          below,
          legend,
        ),
        h('div.side', {}, h('div.dock', {}, alerts(), h('p.brief', {}, brief), orders), cards),
      ),
      inspector(),
    ),
  ];
}

/** Alerts float over the foot of the screen, where the field that caused one may be. */
function uncoverTyping() {
  const [field, alerts] = [document.activeElement, document.querySelector('.alerts')];
  if (!field?.matches(TYPED) || !alerts?.childElementCount) return;
  const [typed, cover] = [field, alerts].map((element) => element.getBoundingClientRect());
  const overlap = Math.min(typed.bottom - cover.top, typed.top);
  if (overlap > 0 && typed.left < cover.right && typed.top < cover.bottom) scrollBy(0, overlap + 8);
}

addEventListener('hashchange', () => {
  ({ tab, fault: linkFault } = followAddress(tabs));
  redraw();
});
// Left to itself, the browser would leave the page to show a dropped file.
addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFiles([...event.dataTransfer.files], tabs);
});
listenForUndo(() => tab);
listenForPaste(() => tab, tabs);
mount(() => withQuestions(page), uncoverTyping);
