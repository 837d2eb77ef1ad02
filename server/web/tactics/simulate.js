// Who wins this map, how often?
import { h } from '../lib/dom.js';
import { counted, grouped, percent } from '../lib/format.js';
import { ask, mention } from '../lib/questions.js';
import { bar, card, figures, table } from '../ui/cards.js';
import { actions, button, fields, numberField, selectField } from '../ui/controls.js';
import { nameTag } from './forecast.js';
import { policies } from './setup.js';
import { Simulation } from './simulation.js';

/** @import {Setup} from './setup.js' */

const DEFAULT_GAMES = 100;

/** @type {{games?: number, seed?: number, policies: Record<'player' | 'enemy', typeof policies[number]>}} */
const options = { games: DEFAULT_GAMES, policies: { player: 'search', enemy: 'classic' } };
/** @type {{simulation: Simulation, subject: string} | undefined} */
let run;

export function stopSimulation() {
  run?.simulation.cancel();
}

/** @param {Simulation} simulation */
function status({ games, wanted, isRunning, lastCall }) {
  if (games >= wanted) return `Played ${counted(games, 'game')}.`;
  const share = `${grouped(games)} of ${counted(wanted, 'game')}`;
  if (isRunning) return `Playing: ${share}…`;
  return lastCall?.reply?.games === 0
    ? `Stopped at ${share}: one game outlasts the time limit.`
    : `Stopped at ${share}.`;
}

/** @param {Setup} setup @param {Simulation} simulation */
function results({ units }, simulation) {
  const { games, wanted, wins, draws, survived } = simulation;
  const rate = (/** @type {number} */ count) => percent(count / games, 1);
  return card(
    'Results',
    h('progress', { max: wanted, value: games, 'aria-label': 'Games played' }),
    h('p.verdict', { role: 'status', 'aria-busy': simulation.isRunning }, status(simulation)),
    games > 0 && [
      figures(
        ['Player wins', rate(wins.player), 'good'],
        ['Draws', rate(draws)],
        ['Enemy wins', rate(wins.enemy), 'bad'],
      ),
      table(
        'Survival',
        ['Unit', 'Survives'],
        units.map((unit) => {
          const count = survived.get(unit.id) ?? 0;
          return [
            nameTag(unit),
            bar(count / games, rate(count), unit.team === 'enemy' ? 'bad' : 'good'),
          ];
        }),
      ),
    ],
  );
}

/** @type {import('./tab.js').Mode} */
export function simulate(setup) {
  const subject = JSON.stringify([setup, options]);
  if (run && run.subject !== subject) {
    stopSimulation();
    run = undefined;
  }
  mention(run?.simulation.lastCall, start);
  const limits = ask('/v1/limits');
  function start() {
    const { games = DEFAULT_GAMES, ...rest } = structuredClone(options);
    const question = { ...setup, ...rest, time_limit_ms: limits?.time_limit_ms };
    run = { simulation: new Simulation(question, games), subject };
  }
  /** @param {'player' | 'enemy'} side @param {string} label */
  const policyField = (side, label) =>
    selectField(
      label,
      policies,
      options.policies[side],
      (value) => (options.policies[side] = value),
    );
  return {
    hint: 'The AI plays both sides. The same seed gives the same games.',
    marks: {},
    cards: [
      card(
        'Simulation',
        fields(policyField('player', 'Player AI'), policyField('enemy', 'Enemy AI')),
        fields(
          numberField('Games', options.games, (value) => (options.games = value), {
            pointer: '/games',
            placeholder: String(DEFAULT_GAMES),
          }),
          numberField('Seed', options.seed, (value) => (options.seed = value), {
            pointer: '/seed',
            placeholder: '0',
          }),
        ),
        actions(
          run?.simulation.isRunning
            ? button('Cancel', stopSimulation)
            : button('Run', start, { primary: true }),
        ),
      ),
      run && results(setup, run.simulation),
    ],
  };
}
