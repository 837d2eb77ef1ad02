// A level with bombs ticking: what burns when, which moves survive, and where the next bomb goes.
import { counted, listed, place } from '../lib/format.js';
import { cellOf, painted } from '../lib/grid.js';
import { ask, noAnswer } from '../lib/questions.js';
import { card, legend, note, verdict } from '../ui/cards.js';
import { fields, stepper } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { icon } from '../ui/icons.js';
import { doc } from './doc.js';
import { fireMarks, moveTable, safeMoves, stepMarks } from './moves.js';
import { requestOf, symbolOf } from './setup.js';

/** @import {Reply} from './moves.js' */
/** @import {Setup} from './setup.js' */

export const liveLegend = () =>
  legend(
    ['token bomb', 'Bomb, with its ticks left', icon('bomb')],
    ['cell floor doomed', 'Burns on that tick', '3'],
    ['cell floor burning', 'Burning', icon('anima')],
    ['stroke safe-move', 'Safe move'],
    ['stroke fatal-move', 'Fatal move'],
  );

/** @param {Setup} setup @param {Reply} reply */
function dropAdvice({ fuse }, { best }) {
  if (fuse === undefined) return 'Give a fuse to see where the next bomb should go.';
  if (!best) return 'There is no cell where a bomb can be dropped and survived.';
  const gains = [
    best.trapped.length > 0 && `traps ${listed(best.trapped)}`,
    best.kills > 0 && `kills ${best.kills}`,
    best.blocks > 0 && `breaks ${counted(best.blocks, 'block')}`,
  ].filter(Boolean);
  return gains.length > 0
    ? `Best drop: ${place(best)} on tick ${best.tick}. It ${listed(gains)}.`
    : 'No bomb that can be survived does any good.';
}

/** @param {Setup} setup */
function bombsCard(setup) {
  // `live` holds its fields as the request does, so the API's pointers fit.
  const form = new Form(setup.live ?? {}, doc.view);
  const { bombs = [], flames = [] } = setup.live ?? {};
  return card(
    'Bombs and flames',
    bombs.length + flames.length === 0 && note('Pick the Bomb tool and click a floor cell.'),
    bombs.map((bomb, i) => {
      const at = form.in('bombs', i);
      const timer = at.number('timer', { label: `Timer at ${place(bomb)}` });
      return at.row(
        `the bomb at ${place(bomb)}`,
        fields(timer, at.number('radius', { label: 'Its radius', usual: 'No limit' })),
      );
    }),
    flames.map((flame, i) => {
      const at = form.in('flames', i);
      return at.row(
        `the flame at ${place(flame)}`,
        fields(at.number('ticks', { label: `Ticks left at ${place(flame)}` })),
      );
    }),
    setup.live && [
      fields(form.number('flame_ticks', { label: 'Ticks that a blast burns', usual: 1 })),
      form.flag('bombs_stop_rays', { label: 'A bomb stops a ray' }),
      form.flag('players_block', { label: 'Rivals can block the way' }),
    ],
  );
}

/** @param {Setup} setup @returns {import('./doc.js').Screen} */
export function live(setup) {
  const { view } = doc;
  const { start, live: { bombs = [], flames, rivals } = {} } = setup;
  const reply = ask('/v1/bomb/live', requestOf(setup));
  const last = (reply?.fire ?? []).reduce((most, { ticks }) => Math.max(most, ...ticks), 0);
  const tick = Math.min(view.tick ?? 0, last);
  const grid = (reply?.destroyed ?? [])
    .filter((cell) => cell.tick <= tick)
    .reduce((rows, cell) => painted(rows, cell, symbolOf(setup, 'floor')), setup.grid);
  const ticking = bombs
    .map((bomb, i) => ({ ...bomb, timer: reply ? reply.explosions[i] - tick : bomb.timer }))
    .filter(({ timer }) => !(timer <= 0));
  const fire = fireMarks(reply, tick);
  const best = reply?.best;
  const now = tick === 0 && {
    fire: flames,
    steps: start && stepMarks(start, reply?.moves),
    walk: best?.walk.slice(0, best.tick),
    escape: best?.walk.slice(best.tick),
    bombs: [...ticking, ...(best ? [{ ...cellOf(best), isPlanned: true }] : [])],
  };
  const moves = reply?.moves ? safeMoves(reply.moves) : 'Set a start to see which moves are safe.';
  const summary = tick > 0 ? `${counted(fire.fire.length, 'cell')} burning.` : moves;
  const brief = reply ? `Tick ${tick} of ${last}. ${summary}` : noAnswer();
  return {
    marks: { grid, start, rivals, bombs: ticking, ...fire, ...now },
    brief,
    orders: stepper('Tick', tick, last, (value) => (view.tick = value)),
    legend: liveLegend(),
    cards: [
      card(
        'Live level',
        verdict(brief),
        reply?.moves && [moveTable(reply.moves), note(dropAdvice(setup, reply))],
      ),
      bombsCard(setup),
    ],
  };
}
