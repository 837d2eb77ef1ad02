// Play the board against the bot.
import { h, redraw, TYPED } from '../lib/dom.js';
import { counted, titled } from '../lib/format.js';
import { ask, mention, noAnswer } from '../lib/questions.js';
import { sameCell } from '../lib/grid.js';
import { lookUp } from '../lib/names.js';
import { Task } from '../lib/task.js';
import { card, note, verdict } from '../ui/cards.js';
import { actions, button } from '../ui/controls.js';
import { doc } from './doc.js';
import { BOMBS_EACH, identityOf, isOver, newGame, playTick, questionOf, usual } from './game.js';
import { liveLegend } from './live.js';
import { after, fireMarks, moveTable, offsets, safeMoves, stepMarks } from './moves.js';

/** @import {Game} from './game.js' */

const playing = new Task();

/** Gives an order in the game that was last drawn. @type {(order: string | undefined) => unknown} */
let giveOrder = () => {};

addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey, target }) => {
  const order = lookUp({ b: 'bomb', s: 'stay' }, key.toLowerCase());
  const isTyping = target instanceof Element && target.matches(TYPED);
  const isShown = doc.view.isPlaying && document.querySelector('main.bombs');
  if (order && isShown && !(isTyping || ctrlKey || metaKey || altKey) && giveOrder(order)) redraw();
});

/** @param {Game} game */
function ending({ players: [you, bot], tick }) {
  const result = !you.isDead ? 'You win' : bot.isDead ? 'Both burn' : 'The bot wins';
  return `${result} on tick ${tick}.`;
}

/** @param {Game | undefined} game */
function playOn(game) {
  playing.keepTo(game);
  mention(playing);
  const order = game?.order;
  if (!order || !playing.isIdle || doc.isFollowing) return;
  playing.start(async (steps) => {
    await playTick(game, order, steps);
    doc.amend();
  });
}

/** @param {import('./setup.js').Setup} setup @returns {import('./doc.js').Screen} */
export function play(setup) {
  const { state } = doc;
  playOn(state.game);
  // A game joins the document with its first move.
  const game = state.game ?? newGame(setup);
  if (!game) {
    giveOrder = () => {};
    const brief = 'The board has no floor to play on.';
    return { marks: {}, brief, legend: null, cards: card('Game', verdict(brief)) };
  }
  const [you, bot] = game.players;
  const reply = isOver(game) ? undefined : ask('/v1/bomb/live', questionOf(game));
  const moves = game.order ? [] : (reply?.moves ?? []);
  const isLegal = (/** @type {string} */ name) => moves.some(({ move }) => move === name);
  /** @param {string | undefined} order */
  const give = (order) => order && isLegal(order) && (state.game = Object.assign(game, { order }));
  giveOrder = give;
  /** @param {import('../lib/grid.js').Cell} cell */
  const press = (cell) =>
    give(Object.keys(offsets).find((move) => sameCell(after(you, move), cell)));
  const { fuse = usual.fuse, radius = usual.radius } = game.setup;
  const brief = isOver(game)
    ? ending(game)
    : `Tick ${game.tick}. ${reply?.moves ? safeMoves(reply.moves) : noAnswer()}`;
  return {
    marks: {
      grid: game.setup.grid,
      start: you,
      rivals: [bot],
      bombs: game.bombs.map((bomb, i) => ({ ...bomb, timer: reply?.explosions[i] ?? bomb.timer })),
      doomed: fireMarks(reply, 0).doomed.map((cell) => ({ ...cell, tick: game.tick + cell.tick })),
      fire: game.fire,
      steps: stepMarks(you, moves),
      press,
      steer: (dx, dy) => press({ x: you.x + dx, y: you.y + dy }),
    },
    brief,
    orders: actions(
      ['left', 'up', 'down', 'right', 'stay', 'bomb'].map((move) =>
        button(titled(move), () => give(move), {
          primary: move === 'bomb',
          disabled: !isLegal(move),
          repeats: true,
        }),
      ),
    ),
    legend: liveLegend(),
    cards: card(
      'Game',
      verdict(h('b', {}, brief)),
      note(
        'To win, catch the bot in a blast and stay out of the fire yourself. B drops a bomb, and S stays.',
      ),
      note(
        `Each of your moves is one tick. You each have ${BOMBS_EACH} bombs at a time, with a fuse of ${counted(fuse, 'tick')} and a radius of ${radius}. `,
        'Set those, the start and the bot’s cell under Live. You and the bot can share a cell.',
      ),
      game.began !== identityOf(setup) && note('The board has changed since this game began.'),
      actions(
        button('Restart', () => delete state.game, {
          primary: isOver(game),
          disabled: !state.game,
        }),
      ),
      reply?.moves && moveTable(reply.moves, game.tick),
    ),
  };
}
