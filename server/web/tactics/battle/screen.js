// Play the level against the AI.
import { h } from '../../lib/dom.js';
import { place, titled } from '../../lib/format.js';
import { sameName } from '../../lib/names.js';
import { currentProblem, mention } from '../../lib/questions.js';
import { Task } from '../../lib/task.js';
import { card, note, verdict } from '../../ui/cards.js';
import { actions, button, fields, selectField } from '../../ui/controls.js';
import { partiesOf } from '../actions.js';
import { adviceButtons, adviceCard, plannedScreen } from '../advice.js';
import { doc, select } from '../doc.js';
import { isSound } from '../faults.js';
import {
  isPresent,
  mannedTeams,
  nameOf,
  position,
  sideOf,
  unitWithId,
  weaponsOf,
} from '../level.js';
import { describeObjective, livingSides } from '../objectives.js';
import { policies } from '../policies.js';
import { Survey } from '../survey.js';
import { Terrain } from '../terrain.js';
import { unitToken, weaponName } from '../tokens.js';
import { playOn, showing } from './play.js';
import {
  awaitsPlayer,
  isPlayersPhase,
  itemActions,
  newBattle,
  readyUnits,
  teamInPlay,
} from './state.js';

/** @import {Action} from '../actions.js' */
/** @import {Screen} from '../doc.js' */
/** @import {Level, Unit} from '../level.js' */
/** @import {Battle} from './state.js' */

const playing = new Task();

/** The next drawing checks the level, and begins a battle on it.
 * @param {Battle} battle */
const restart = (battle) => Object.assign(battle, { began: '', isUnderWay: false });

/** @param {Battle} battle @param {Pick<Battle, 'order' | 'finish'>} command */
function give(battle, command) {
  Object.assign(battle, command, { isUnderWay: true });
  doc.view.orders = {};
}

/** @param {Battle} battle */
function status(battle) {
  const { level, winner, player } = battle;
  if (winner && !showing.has(battle)) {
    const isWon = sameName(winner.side, sideOf(level, player));
    return `${isWon ? 'You win' : `${titled(winner.side ?? 'nobody')} wins`} in round ${level.round}. ${winner.how}.`;
  }
  const turn = isPlayersPhase(battle)
    ? `your turn, ${readyUnits(battle).length} to move`
    : `${teamInPlay(battle)}’s turn`;
  return `Round ${level.round}: ${turn}.`;
}

/** @param {Battle} battle @param {boolean} isStale @param {boolean} disabled */
function battleCard(battle, isStale, disabled) {
  const { level, winner } = battle;
  return card(
    'Battle',
    verdict(h('b', {}, status(battle))),
    !winner &&
      level.objectives?.map((objective) => note(`To win: ${describeObjective(level, objective)}.`)),
    isStale && note('The level has changed since this battle began. Restart to play the new one.'),
    actions(
      button('Play for me', () => give(battle, { finish: 'ai' }), { disabled }),
      button('Restart', () => restart(battle), { primary: !!winner }),
    ),
  );
}

/** @param {Battle} battle */
function logCard(battle) {
  const { level, log, player, policy } = battle;
  const entries = log.map(({ unit, text }) =>
    h(
      'li',
      {},
      unitToken(level, /** @type {Unit} */ (unitWithId(level, unit))),
      h('span', {}, text),
    ),
  );
  return card(
    'Log',
    log.length === 0
      ? note('Each strike is rolled by the level’s rules.')
      : h('ol.log', { tabindex: 0, 'aria-label': 'Actions, newest first' }, entries),
    fields(
      selectField('You play', mannedTeams(level), player, (team) => {
        battle.player = team;
        if (!battle.isUnderWay) restart(battle);
      }),
      selectField('The AI plays by', policies, policy, (name) => (battle.policy = name)),
    ),
  );
}

/** What wears out, and the items that can be used from the chosen tile.
 * @param {Survey} survey @param {(order: Action) => void} command @param {boolean} disabled */
function equipmentCard({ level, unit, stand }, command, disabled) {
  const left = [
    ...weaponsOf(unit).map((weapon) => ({ name: weaponName(weapon), uses: weapon.uses })),
    ...(unit.items ?? []),
  ].flatMap(({ name = 'Item', uses }) => (uses === undefined ? [] : [`${name} ${uses}`]));
  const buttons = itemActions(level, unit, stand).map((order) => {
    const { target = unit } = partiesOf(level, order);
    const item = unit.items?.[order.item ?? 0].name ?? 'its item';
    return button(`Use ${item} on ${nameOf(target)}`, () => command(order), { disabled });
  });
  return (
    left.length + buttons.length > 0 &&
    card('Equipment', left.length > 0 && note(`Uses left: ${left.join(', ')}.`), actions(buttons))
  );
}

/** @param {Battle} battle @param {Unit} unit */
function turnOf(battle, unit) {
  const { level, acted } = battle;
  const survey = new Survey(new Terrain(level), (doc.view.orders ??= {}), unit);
  const { stand, attack, target, isSettled } = survey;
  const isReady = readyUnits(battle).includes(unit);
  const disabled = !isSettled || !isReady;
  const command = (/** @type {Action} */ order) => disabled || give(battle, { order });
  const wait = () => command({ unit: unit.id, ...stand, target: null });
  const strike = () =>
    attack &&
    target &&
    command({ unit: unit.id, ...stand, target: target.id, weapon: attack.weapon });
  return {
    marks: {
      ...survey.marks(),
      /** @param {import('../../lib/grid.js').Cell} cell */
      press(cell) {
        const again = survey.pick(cell);
        if (again) (again === 'target' ? strike : wait)();
      },
    },
    brief: survey.brief(),
    buttons: [
      button('Attack', strike, { primary: true, disabled: disabled || !attack }),
      button(`Wait at ${place(stand)}`, wait, { disabled }),
    ],
    cards: [
      survey.dangerCard(),
      equipmentCard(survey, command, disabled),
      survey.forecastCard(),
      adviceCard(survey),
    ],
    asking: isReady && adviceButtons(survey, acted),
  };
}

/** @param {Battle} battle */
function selectedUnit(battle) {
  const { level } = battle;
  const selection = (doc.view.orders ??= {});
  const unit = level.units[selection.unit ?? -1];
  if (unit && isPresent(level, unit)) return unit;
  const [first] = readyUnits(battle);
  select(selection, level.units.indexOf(first));
  return first;
}

/** @param {Battle} battle @param {boolean} isStale @returns {Screen} */
function battleScreen(battle, isStale) {
  const { level, acted, blows, log } = battle;
  playing.keepTo(battle);
  mention(playing);
  if (playing.isIdle && !battle.winner && !awaitsPlayer(battle) && !doc.isFollowing) {
    playing.start((steps) => playOn(battle, steps));
  }
  const isFree = awaitsPlayer(battle) && !playing.isRunning;
  const planned = isFree && plannedScreen(level, (doc.view.orders ??= {}), acted);
  if (planned) return planned;
  const unit = isFree ? selectedUnit(battle) : undefined;
  const turn = unit && turnOf(battle, unit);
  const scene = showing.get(battle);
  // The last strikes stay on the board until they would be in the way of a choice.
  const { stand, target } = doc.view.orders ?? {};
  const isChoosing = !!stand || target !== undefined;
  return {
    level: scene?.level ?? level,
    hint: 'Click a tile twice to move there, or a foe twice to attack it.',
    marks: { blows: isChoosing ? [] : blows, acted, ...scene, ...turn?.marks },
    brief: [h('b', {}, status(battle)), h('br'), turn?.brief ?? log[0]?.text],
    orders: actions(
      turn?.buttons ?? [
        button('Attack', () => {}, { primary: true, disabled: true }),
        button('Wait', () => {}, { disabled: true }),
      ],
      button('End turn', () => give(battle, { finish: 'wait' }), { disabled: !isFree }),
    ),
    below: turn?.asking,
    cards: [battleCard(battle, isStale, !isFree), turn?.cards, logCard(battle)],
  };
}

/** Why there can be no battle, if there cannot. @param {Level} level */
function obstacle(level) {
  if (!isSound(level))
    return currentProblem() ? 'The level needs fixing first.' : 'Checking the level…';
  return livingSides(level).length < 2
    ? 'A battle takes units on two sides. Add them under Edit.'
    : undefined;
}

/** @param {Terrain} terrain @returns {Screen} */
export function battle({ level }) {
  const { state } = doc;
  const isStale = state.battle?.began !== JSON.stringify(position(level));
  if (state.battle && (!isStale || state.battle.isUnderWay))
    return battleScreen(state.battle, isStale);
  const brief = obstacle(level);
  if (brief) return { hint: '', marks: {}, brief, cards: card('Battle', verdict(brief)) };
  state.battle = newBattle(level, state.battle);
  doc.view.orders = {};
  doc.amend();
  return battleScreen(state.battle, false);
}
