// The battlefield: terrain, units, objectives, and whatever a mode marks on them.
import { h } from '../lib/dom.js';
import { counted, listed, percent } from '../lib/format.js';
import { byCell, symbolsOf } from '../lib/grid.js';
import { problemAt } from '../lib/questions.js';
import { Board, piece } from '../ui/board.js';
import { icon } from '../ui/icons.js';
import { outline, trail } from '../ui/lines.js';
import {
  geometryOf,
  hpOf,
  isAlive,
  isDue,
  isPresent,
  maxHpOf,
  nameOf,
  sameId,
  unitWithId,
} from './level.js';
import { teamClass, unitToken } from './tokens.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Answer} from '../lib/questions.js' */
/** @import {Id, Level, Unit} from './level.js' */
/** @typedef {Answer<'/v1/tactics/threat-map'>['tiles'][number]} Risk */
/** @typedef {{unit: Id, kind: string, text: string}} Blow What has just happened to a unit. */
/**
 * @typedef {object} Marks
 * @property {Unit} [unit] The selected one.
 * @property {Unit} [target]
 * @property {Answer<'/v1/tactics/move-range'>} [range]
 * @property {Risk[]} [risks]
 * @property {Cell[] | null} [path]
 * @property {Cell} [stand] The chosen tile.
 * @property {Cell} [preview] The tile of an attack that is only being looked at.
 * @property {(cell: Cell) => boolean} [isHidden] Out of sight from the chosen tile.
 * @property {{kind: string, path: Cell[]}[]} [arrows]
 * @property {(Cell & {count: number})[]} [deaths]
 * @property {Blow[]} [blows]
 * @property {Id[]} [acted]
 * @property {(cell: Cell) => void} [press]
 * @property {(cell: Cell) => void} [point]
 * @property {boolean} [paints]
 */

export const board = new Board('Map', '/map');

/** @param {Risk} risk */
export const chanceOfDeath = ({ death_probability, exact }, decimals = 0) =>
  (exact ? '' : '≤') + percent(death_probability, decimals);

/** @param {Level} level @param {Id[]} ids */
export const namesOf = (level, ids) =>
  listed(ids.map((id) => unitWithId(level, id)).map((unit) => unit && nameOf(unit)));

/** How it is bound to behave in this round, if at all. @param {Level} level @param {Unit} unit */
function restraint(level, { behavior = 'free', wakes = Infinity }) {
  const name = String(behavior).toLowerCase();
  return name !== 'free' && wakes > (level.round ?? 1) ? name : undefined;
}

/** @param {Level} level @param {Unit} unit */
const mustFall = ({ objectives = [] }, unit) =>
  objectives.some(({ defeat }) => defeat?.some((id) => sameId(id, unit.id)));

/** @param {Marks} marks @param {Unit} unit */
const hasActed = ({ acted = [] }, unit) => acted.some((id) => sameId(id, unit.id));

/** @param {Level} level @param {Unit} unit @param {Marks} marks */
function unitFacts(level, unit, marks) {
  const behavior = restraint(level, unit);
  const facts = [
    unit.team,
    `${hpOf(unit)} HP`,
    behavior && behavior + (unit.wakes ? ` until round ${unit.wakes}` : ''),
    isDue(level, unit) && `arrives in round ${unit.arrives}`,
    mustFall(level, unit) && 'an objective',
    hasActed(marks, unit) && 'has acted',
  ];
  return `${nameOf(unit)} (${facts.filter(Boolean).join(', ')})`;
}

/** @param {Level} level @param {Unit} unit @param {Marks} marks */
function unitPiece(level, unit, marks) {
  const behavior = restraint(level, unit);
  const classes = [
    'unit',
    unit === marks.unit && 'selected',
    unit === marks.target && 'targeted',
    hasActed(marks, unit) && 'acted',
    isDue(level, unit) && 'due',
    !isAlive(unit) && 'fallen',
  ];
  const content = [
    unitToken(level, unit),
    behavior && h('span.badge.behavior', {}, icon(behavior)),
    mustFall(level, unit) && h('span.badge.crown', {}, icon('crown')),
    isDue(level, unit)
      ? h('span.health', {}, `R${unit.arrives}`)
      : h('span.health', { vars: { share: hpOf(unit) / maxHpOf(unit) } }, hpOf(unit)),
  ];
  return piece(unit, classes, content, geometryOf(level));
}

/** @param {Level} level @param {Blow[]} blows */
const blowPieces = (level, blows) =>
  level.units.flatMap((unit) => {
    const taken = blows.filter((blow) => sameId(blow.unit, unit.id));
    const labels = taken.slice(-3).map(({ kind, text }) => h('b.blow', { class: kind }, text));
    return taken.length > 0 ? [piece(unit, 'blows', labels, geometryOf(level))] : [];
  });

/** A small cell has no room for the sign. @param {Risk} risk */
const odds = (risk) => h('b', {}, chanceOfDeath(risk).slice(0, -1), h('span.sign', {}, '%'));

/** @param {Level} level @param {import('./terrain.js').Terrain} terrain @param {Marks} marks */
export function mapView(level, terrain, marks) {
  const { units, objectives = [] } = level;
  const { range, path, stand, preview, arrows = [], deaths = [], press, point, paints } = marks;
  const geometry = geometryOf(level);
  const unitAt = byCell(units.filter((unit) => isPresent(level, unit)));
  const dueAt = byCell(units.filter((unit) => isAlive(unit) && isDue(level, unit)));
  const riskAt = byCell(marks.risks);
  const [canStop, canHit] = [range?.tiles, range?.attack_tiles].map(byCell);
  const faultyAt = byCell(units.filter((_, i) => problemAt(`/units/${i}`)));
  const flags = objectives.flatMap(({ side, reach = [] }) =>
    reach.map((cell) => ({ ...cell, side })),
  );
  const [flagAt, deathsAt] = [byCell(flags), byCell(deaths)];
  const mostDeaths = deaths.reduce((most, { count }) => Math.max(most, count), 0);

  /** @type {import('../ui/board.js').Scene['look']} */
  function look(cell, symbol) {
    const name = terrain.nameOf(symbol);
    /** @type {Partial<import('../ui/board.js').Look>} */
    const ground = name ? terrain.look(name) : { content: h('b', {}, symbol) };
    const [unit, due, risk] = [unitAt(cell), dueAt(cell), riskAt(cell)];
    const [flag, died, isHidden] = [flagAt(cell), deathsAt(cell)?.count, marks.isHidden?.(cell)];
    const facts = [
      unit && unitFacts(level, unit, marks),
      due && unitFacts(level, due, marks),
      name ?? `unknown symbol ${symbol}`,
      ...terrain.facts(name, (unit ?? marks.unit)?.type),
      flag && `goal of ${flag.side}`,
      died && counted(died, 'death'),
      isHidden && 'out of sight',
      canStop(cell) ? 'in move range' : canHit(cell) && 'in attack range',
      risk && `${chanceOfDeath(risk)} chance of death`,
      risk?.attackers.length && `open to ${namesOf(level, risk.attackers)}`,
    ];
    const isRisky = !!risk?.death_probability;
    const reach = isRisky ? 'risky' : risk || !marks.stand ? 'safe' : 'unrated';
    return {
      label: facts.filter(Boolean).join(', '),
      class: [
        ground.class,
        (cell.x + cell.y) % 2 && 'odd',
        isHidden && 'hidden',
        died ? 'risky' : canStop(cell) ? reach : canHit(cell) && 'hit',
      ],
      vars: { ...ground.vars, risk: died ? died / mostDeaths : risk?.death_probability },
      content: [ground.content, !unit && (died ? h('b', {}, died) : isRisky && odds(risk))],
      isAtFault: !!faultyAt(cell),
    };
  }

  return board.view({
    symbols: symbolsOf(level.map),
    geometry,
    look,
    press,
    point,
    paints,
    lines: [
      outline('range', range?.tiles, geometry),
      outline('goal', flags, geometry),
      trail('walk', path, geometry),
      outline('preview', preview ? [preview] : [], geometry),
      outline('marked', stand && path ? [stand] : [], geometry),
      arrows.map(({ kind, path }) => [
        trail(kind, path, geometry),
        kind.startsWith('walk') && outline('preview', path.slice(-1), geometry),
      ]),
    ],
    pieces: [
      units.map((unit) => unitPiece(level, unit, marks)),
      flags.map((flag) =>
        piece(
          flag,
          'flag',
          h('span.badge', { class: teamClass(level, flag.side) }, icon('flag')),
          geometry,
        ),
      ),
      blowPieces(level, marks.blows ?? []),
    ],
  });
}
