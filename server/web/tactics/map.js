// The battlefield: terrain, units, and whatever a mode marks on them.
import { h } from '../lib/dom.js';
import { listed, percent } from '../lib/format.js';
import { byCell, symbolsOf } from '../lib/grid.js';
import { problemAt } from '../lib/questions.js';
import { Board, piece } from '../ui/board.js';
import { icon } from '../ui/icons.js';
import { outline, trail } from '../ui/lines.js';
import { hpOf, isAlive } from './setup.js';
import { terrainFacts, terrainName } from './terrain.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Schemas, Setup, Unit} from './setup.js' */
/** @typedef {Schemas['ThreatReply']['tiles'][number]} Risk */
/**
 * @typedef {object} Marks
 * @property {Unit} [unit] The selected one.
 * @property {Unit} [target]
 * @property {Schemas['MoveRangeReply']} [range]
 * @property {Risk[]} [risks]
 * @property {Cell[] | null} [path]
 * @property {string[]} [acted]
 * @property {(cell: Cell) => void} [press]
 * @property {(cell: Cell) => void} [point]
 * @property {boolean} [paints]
 */

export const board = new Board('Map', '/map');

/** @param {Risk} risk */
export const chanceOfDeath = ({ death_probability, exact }, decimals = 0) =>
  (exact ? '' : '≤') + percent(death_probability, decimals);

/** @param {Pick<Unit, 'team' | 'weapon'>} unit */
export const unitToken = ({ team, weapon }) =>
  h('span.token', { class: `team-${team}` }, icon(weapon?.type ?? 'unarmed'));

/** @param {Unit} unit @param {Marks} marks */
function unitPiece(unit, marks) {
  const share = hpOf(unit) / (unit.max_hp ?? hpOf(unit));
  return piece(
    unit,
    [
      'unit',
      unit === marks.unit && 'selected',
      unit === marks.target && 'targeted',
      marks.acted?.includes(unit.id) && 'acted',
      !isAlive(unit) && 'fallen',
    ],
    unitToken(unit),
    h('span.health', { vars: { share } }, hpOf(unit)),
  );
}

/** @param {Setup} setup @param {Record<string, Schemas['Terrain']>} terrain @param {Marks} marks */
export function mapView({ map, units }, terrain, marks) {
  const { range, path, press, point, paints } = marks;
  const unitAt = byCell(units.filter(isAlive));
  const riskAt = byCell(marks.risks);
  const [canStop, canHit] = [range?.tiles, range?.attack_tiles].map(byCell);
  const faultyAt = byCell(units.filter((_, i) => problemAt(`/units/${i}`)));
  const destination = path?.[1] && path.at(-1);

  /** @type {import('../ui/board.js').Scene['look']} */
  function look(cell, symbol) {
    const name = terrainName(symbol);
    const unit = unitAt(cell);
    const risk = riskAt(cell);
    const facts = [
      unit &&
        `${unit.id} (${unit.team}, ${hpOf(unit)} HP${marks.acted?.includes(unit.id) ? ', has acted' : ''})`,
      name ?? `unknown symbol ${symbol}`,
      ...terrainFacts(terrain[name ?? ''], marks.unit),
      canStop(cell) ? 'in move range' : canHit(cell) && 'in attack range',
      risk && `${chanceOfDeath(risk)} chance of death`,
      risk?.attackers.length && `open to ${listed(risk.attackers)}`,
    ];
    const isRisky = !!risk?.death_probability;
    return {
      label: facts.filter(Boolean).join(', '),
      class: [
        name,
        (cell.x + cell.y) % 2 && 'odd',
        canStop(cell) ? (isRisky ? 'risky' : 'safe') : canHit(cell) && 'hit',
      ],
      vars: { risk: risk?.death_probability },
      content: [
        name ? icon(name) : h('b', {}, symbol),
        isRisky && !unit && h('b', {}, chanceOfDeath(risk)),
      ],
      isAtFault: !!faultyAt(cell),
    };
  }

  return board.view({
    symbols: symbolsOf(map),
    look,
    press,
    point,
    paints,
    lines: [
      outline('range', range?.tiles),
      trail('walk', path),
      outline('marked', destination ? [destination] : []),
    ],
    pieces: units.map((unit) => unitPiece(unit, marks)),
  });
}
