// Play the map against the AI.
import { h } from '../lib/dom.js';
import { place } from '../lib/format.js';
import { mention } from '../lib/questions.js';
import { card, note, verdict } from '../ui/cards.js';
import { actions, button, fields, selectField } from '../ui/controls.js';
import { Game } from './game.js';
import { unitToken } from './map.js';
import { select, survey } from './selection.js';
import { isAlive, policies } from './setup.js';

/** @import {Selection} from './selection.js' */
/** @import {Unit} from './setup.js' */

/** @type {{game: Game, selection: Selection, began: string} | undefined} */
let match;
/** @type {typeof policies[number]} */
let policy = 'search';

export function endBattle() {
  match?.game.abandon();
  match = undefined;
}

/** @param {Game} game */
function status({ winner, round, team, ready }) {
  if (winner) return `${winner === 'player' ? 'You win' : 'The enemy wins'} in round ${round}.`;
  return `Round ${round}: ${team === 'player' ? `your turn, ${ready.length} to move` : `the ${team}'s turn`}.`;
}

/** @param {Game} game */
function battleCard(game) {
  const disabled = !game.awaitsPlayer;
  return card(
    'Battle',
    verdict(h('b', {}, status(game))),
    actions(
      button('End turn', () => game.endTurn(), { disabled }),
      button('Play for me', () => game.delegate(), { disabled }),
      button('Restart', endBattle, { primary: !!game.winner }),
    ),
  );
}

/** @param {Game} game */
const logCard = (game) =>
  card(
    'Log',
    game.log.length === 0
      ? note('Each fight is rolled from its exact outcomes.')
      : h(
          'ol.log',
          { tabindex: 0, 'aria-label': 'Actions, newest first' },
          game.log.map(({ unit, text }) => h('li', {}, unitToken(unit), h('span', {}, text))),
        ),
    fields(
      selectField('The AI plays by', policies, policy, (value) => (policy = game.policy = value)),
    ),
  );

/** @param {Game} game @param {Selection} selection @param {Unit} unit */
function orders(game, selection, unit) {
  const { marks, cards, pick, stand, canAttack } = survey(game.setup, selection, unit);
  const disabled = !game.ready.includes(unit);
  /** @param {Unit} [target] */
  function command(target) {
    if (disabled || (target && !canAttack)) return;
    game.command(unit, stand, target);
    select(selection, undefined);
  }
  return {
    marks: {
      ...marks,
      /** @param {import('../lib/grid.js').Cell} cell */
      press(cell) {
        const again = pick(cell);
        if (again) command(again === 'target' ? selection.target : undefined);
      },
    },
    cards: [
      actions(
        button('Attack', () => command(selection.target), {
          primary: true,
          disabled: disabled || !canAttack,
        }),
        button(`Wait at ${place(stand)}`, () => command(), { disabled }),
      ),
      cards,
    ],
  };
}

/** @type {import('./tab.js').Mode} */
export function battle(setup) {
  const began = JSON.stringify(setup);
  if (match?.began !== began) endBattle();
  match ??= { game: new Game(setup, policy), selection: {}, began };
  const { game, selection } = match;
  mention(game.lastCall, () => game.resume());

  if (!game.awaitsPlayer) select(selection, undefined);
  else if (!selection.unit || !isAlive(selection.unit)) select(selection, game.ready[0]);
  const turn = selection.unit && orders(game, selection, selection.unit);
  return {
    setup: game.setup,
    hint: 'Click a tile twice to move there, or point at a foe and click to attack.',
    marks: { ...(turn?.marks ?? game.inAction), acted: game.acted },
    cards: [battleCard(game), turn?.cards, logCard(game)],
  };
}
