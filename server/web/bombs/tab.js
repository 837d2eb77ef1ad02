import { choice } from '../ui/controls.js';
import { placement, plan } from './answers.js';
import { board, boardView } from './board.js';
import { doc } from './doc.js';
import { editCards, explain, paste, tools } from './edit.js';
import { live } from './live.js';
import { play } from './play.js';
import { blank, example, isSetup, requestOf } from './setup.js';

const screens = { placement, plan, live, play };

/** @param {keyof screens} mode */
function enter(mode) {
  doc.view.isPlaying = mode === 'play';
  if (mode !== 'play') doc.state.setup.question = mode;
}

function view() {
  const { setup } = doc.state;
  const mode = doc.view.isPlaying ? 'play' : setup.question;
  const { marks, cards, ...parts } = screens[mode](setup);
  const editing = mode === 'play' ? undefined : tools(setup);
  const hint = editing
    ? 'Pick a tool, then click or drag on the board.'
    : 'Click a cell beside you to move there. The arrow keys then work too.';
  return {
    ...parts,
    modes: choice(
      'segments',
      'Question',
      [
        ['placement', 'One bomb'],
        ['plan', 'Several bombs'],
        ['live', 'Live'],
        ['play', 'Play'],
      ],
      mode,
      enter,
    ),
    tools: editing?.palette,
    board: boardView(setup, { ...editing, ...marks }),
    caption: board.caption || hint,
    cards: [cards, editing && editCards(setup)],
  };
}

function request() {
  const { setup } = doc.state;
  // The goal tells a plan from a placement when the file is opened again.
  return requestOf({ goal: 'enemies', ...setup });
}

/** @type {import('../tab.js').Tab} */
export const bombs = {
  name: 'bombs',
  title: 'Where does the bomb go?',
  summary:
    'The best cell and the way out, a whole plan with its proof, or a level that is ticking.',
  doc,
  example,
  blank,
  accepts: isSetup,
  paste,
  linked: () => doc.state.setup,
  request,
  explain,
  view,
};
