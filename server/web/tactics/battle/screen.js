// Play the level against the AI.
import { h } from '../../lib/dom.js';
import { place, titled } from '../../lib/format.js';
import { sameName } from '../../lib/names.js';
import { currentProblem, mention, noAnswer } from '../../lib/questions.js';
import { Task } from '../../lib/task.js';
import { card, note, verdict } from '../../ui/cards.js';
import { actions, button, fields, selectField } from '../../ui/controls.js';
import { adviceButtons, adviceCard, plannedScreen } from '../advice.js';
import { actionFor } from '../attacks.js';
import { spelledOut } from '../catalog.js';
import { doc, select } from '../doc.js';
import { isSound } from '../faults.js';
import { turnStrip } from '../initiative.js';
import { isPresent, mannedTeams, sideOf } from '../level.js';
import { logView } from '../log.js';
import { describeObjective, livingSides } from '../objectives.js';
import { policies, policyNote } from '../policies.js';
import { Survey } from '../survey.js';
import { Terrain } from '../terrain.js';
import { equipmentCard } from './items.js';
import { playOn, showing } from './play.js';
import { awaitsPlayer, beginning, newBattle, readyUnits, upgraded } from './state.js';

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
  const scene = showing.get(battle);
  const { winner, player, waiting } = battle;
  const level = scene?.level ?? battle.level;
  if (winner && !scene) {
    if (!winner.side) return `It is a draw in round ${level.round}.`;
    const isWon = sameName(winner.side, sideOf(level, player));
    return `${isWon ? 'You win' : `${titled(winner.side)} wins`} in round ${level.round}.`;
  }
  if (!waiting || !level.team) return noAnswer();
  const left = scene ? '' : `, ${waiting.length} to move`;
  const turn = sameName(level.team, player) ? `your turn${left}` : `${level.team}’s turn`;
  return `Round ${level.round}: ${turn}.`;
}

/** @param {Battle} battle @param {boolean} isStale @param {boolean} disabled */
function battleCard(battle, isStale, disabled) {
  const { level, winner } = battle;
  return card(
    'Battle',
    verdict(h('b', {}, status(battle))),
    !winner && turnStrip(level, readyUnits(battle)[0]),
    level.objectives?.map((objective) =>
      note(
        `To ${sameName(objective.side, sideOf(level, battle.player)) ? 'win' : 'lose'}: ${describeObjective(level, objective)}.`,
      ),
    ),
    isStale && note('The level has changed since this battle began. Restart to play the new one.'),
    actions(
      button('Play for me', () => give(battle, { finish: 'ai' }), { disabled }),
      button('Restart', () => restart(battle), { primary: !!winner }),
    ),
  );
}

/** @param {Battle} battle */
function playersCard(battle) {
  const { level, player, policy } = battle;
  /** A result is that of the team that was played, so another team takes a new battle.
   * @param {string} team */
  function playAs(team) {
    const notice = battle.winner && 'Began a new battle in place of the one that was over.';
    doc.replace(notice, () => {
      battle.player = team;
      if (battle.winner || !battle.isUnderWay) restart(battle);
    });
  }
  return card(
    'Players',
    fields(
      selectField('You play', mannedTeams(level), player, playAs),
      selectField('The AI plays by', policies, policy, (name) => (battle.policy = name)),
    ),
    policyNote(policy),
  );
}

/** @param {Battle} battle @param {Unit} unit */
function turnOf(battle, unit) {
  const survey = new Survey(new Terrain(battle.level), (doc.view.orders ??= {}), unit);
  const { stand, attack, isSettled } = survey;
  const isReady = readyUnits(battle).includes(unit);
  const disabled = !isSettled || !isReady;
  const command = (/** @type {Action} */ order) => disabled || give(battle, { order });
  const wait = () => command({ unit: unit.id, ...stand });
  const strike = () => attack && command(actionFor(unit, attack));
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
      adviceCard(survey),
      survey.dangerCard(),
      equipmentCard(survey, command, disabled),
      survey.forecastCard(),
      survey.attacksCard(),
    ],
    asking: isReady && adviceButtons(survey),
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
  const { level, blows } = battle;
  playing.keepTo(battle);
  mention(playing);
  if (playing.isIdle && !battle.winner && !awaitsPlayer(battle) && !doc.isFollowing) {
    playing.start((steps) => playOn(battle, steps));
  }
  const scene = showing.get(battle);
  const log = battle.log.slice(scene?.unseen);
  const isFree = awaitsPlayer(battle) && !playing.isRunning;
  const planned = isFree && plannedScreen(level, (doc.view.orders ??= {}));
  if (planned) return { ...planned, below: [planned.below, logView(level, log)] };
  const unit = isFree ? selectedUnit(battle) : undefined;
  const turn = unit && turnOf(battle, unit);
  // The last strikes stay on the board until they would be in the way of a choice.
  const { stand, target } = doc.view.orders ?? {};
  const isChoosing = !!stand || target !== undefined;
  const acted = battle.winner ? [] : (scene?.level ?? level).acted;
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
    below: [turn?.asking || h('div.asking'), logView(level, log)],
    cards: [battleCard(battle, isStale, !isFree), turn?.cards, playersCard(battle)],
  };
}

/** Why there can be no battle, if there cannot. @param {Level} level */
function obstacle(level) {
  if (!isSound(doc.state.setup))
    return currentProblem() ? 'The level needs fixing first.' : 'Checking the level…';
  return livingSides(spelledOut(level)).length < 2
    ? 'A battle takes units on two sides. Add them under Edit.'
    : undefined;
}

/** @param {Terrain} terrain @returns {Screen} */
export function battle({ level }) {
  const { state } = doc;
  if (state.battle && 'phase' in state.battle) {
    state.battle = upgraded(/** @type {any} */ (state.battle));
    doc.amend();
  }
  const isStale = state.battle?.began !== beginning(level);
  if (state.battle && (!isStale || state.battle.isUnderWay))
    return battleScreen(state.battle, isStale);
  const brief = obstacle(level);
  if (brief) return { hint: '', marks: {}, brief, cards: card('Battle', verdict(brief)) };
  state.battle = newBattle(level, state.battle);
  doc.view.orders = {};
  doc.amend();
  return battleScreen(state.battle, false);
}
