// The battlefield: terrain, units, objectives, and whatever a mode marks on them.
import { h } from '../lib/dom.js';
import { counted, listed, percent, place } from '../lib/format.js';
import { byCell, sameCell, symbolsOf } from '../lib/grid.js';
import { problemAt } from '../lib/questions.js';
import { Board, piece } from '../ui/board.js';
import { icon } from '../ui/icons.js';
import { outline, trail } from '../ui/lines.js';
import {
  geometryOf,
  hpOf,
  isAlive,
  isAmong,
  isAway,
  isDue,
  isPresent,
  maxHpOf,
  nameOf,
  sameId,
  statusesOf,
  unitWithId,
} from './level.js';
import { statusBadge, statusText, teamClass, unitToken } from './tokens.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Answer} from '../lib/questions.js' */
/** @import {Id, Level, Unit} from './level.js' */
/** @typedef {Answer<'/v1/tactics/threat-map'>['tiles'][number] & {ifAttacking?: boolean}} Risk */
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
 * @property {{aim: Cell, cells: Cell[]}} [area] That of the attack on show.
 * @property {Cell[]} [aims] Where else it could be aimed.
 * @property {(cell: Cell) => boolean} [isHidden] Out of sight from the chosen tile.
 * @property {{kind: string, path: Cell[]}[]} [arrows]
 * @property {(Cell & {count: number})[]} [deaths]
 * @property {Cell[]} [marked]
 * @property {(Cell & {name: string})[]} [things] Objects of a file that are no units.
 * @property {Blow[]} [blows]
 * @property {Id[]} [acted]
 * @property {(cell: Cell) => void} [press]
 * @property {(cell: Cell) => void} [point]
 * @property {boolean} [paints]
 */

export const board = new Board('Map', '/map');

/** @param {Pick<Risk, 'death_probability' | 'exact'>} risk */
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
  objectives.some(({ defeat }) => isAmong(defeat, unit));

/** @param {Level} level @param {Unit} unit @param {Marks} marks */
function unitFacts(level, unit, marks) {
  const behavior = restraint(level, unit);
  const facts = [
    unit.team,
    `${hpOf(unit)} HP`,
    behavior && behavior + (unit.wakes ? ` until round ${unit.wakes}` : ''),
    behavior && unit.alert && `wakes with a foe within ${unit.alert}`,
    unit.goal && `heads for ${place(unit.goal)}`,
    ...statusesOf(level, unit).map(statusText),
    unit.reserve && 'in reserve',
    isDue(level, unit) && `arrives in round ${unit.arrives}`,
    mustFall(level, unit) && 'an objective',
    isAmong(marks.acted, unit) && 'has acted',
  ];
  return `${nameOf(unit)} (${facts.filter(Boolean).join(', ')})`;
}

/** @param {Level} level @param {Unit} unit @param {Marks} marks */
function unitPiece(level, unit, marks) {
  const behavior = restraint(level, unit);
  const classes = [
    'unit',
    sameId(marks.unit?.id, unit.id) && 'selected',
    sameId(marks.target?.id, unit.id) && 'targeted',
    isAmong(marks.acted, unit) && 'acted',
    isAway(level, unit) && 'due',
    !isAlive(unit) && 'fallen',
  ];
  const content = [
    unitToken(level, unit),
    behavior && h('span.badge.behavior', {}, icon(behavior)),
    mustFall(level, unit) && h('span.badge.crown', {}, icon('crown')),
    h(
      'span.ailments',
      {},
      statusesOf(level, unit).map(({ name, turns }) => statusBadge(name, turns)),
    ),
    isAway(level, unit)
      ? h('span.health', {}, `R${unit.reserve ? '?' : unit.arrives}`)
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
  const { units, objectives = [], triggers = [] } = level;
  const {
    range,
    path,
    stand,
    preview,
    area,
    aims = [],
    arrows = [],
    deaths = [],
    press,
    point,
    paints,
  } = marks;
  const geometry = geometryOf(level);
  const unitAt = byCell(units.filter((unit) => isPresent(level, unit)));
  const dueAt = byCell(units.filter((unit) => isAlive(unit) && isAway(level, unit)));
  const riskAt = byCell(marks.risks);
  const [canStop, canHit] = [range?.tiles, range?.attack_tiles].map(byCell);
  const faultyAt = byCell(units.filter((_, i) => problemAt(`/units/${i}`)));
  const flags = objectives.flatMap(({ side, reach = [] }) =>
    reach.map((cell) => ({ ...cell, side })),
  );
  const [flagAt, deathsAt] = [byCell(flags), byCell(deaths)];
  const traps = triggers.flatMap(({ name, when }) =>
    (when?.enters ?? []).map((cell) => ({ ...cell, name })),
  );
  const changing = triggers.flatMap(({ name, terrain = [] }) =>
    terrain.map((cell) => ({ ...cell, name })),
  );
  const [trapAt, changingAt, inArea] = [byCell(traps), byCell(changing), byCell(area?.cells)];
  const [goal, thingAt] = [marks.unit?.goal, byCell(marks.things)];
  const mostDeaths = deaths.reduce((most, { count }) => Math.max(most, count), 0);

  /** @type {import('../ui/board.js').Scene['look']} */
  function look(cell, symbol) {
    const name = terrain.nameOf(symbol);
    /** @type {Partial<import('../ui/board.js').Look>} */
    const ground = name ? terrain.look(name) : { content: h('b', {}, symbol) };
    const [unit, due, risk] = [unitAt(cell), dueAt(cell), riskAt(cell)];
    const [flag, died, isHidden] = [flagAt(cell), deathsAt(cell)?.count, marks.isHidden?.(cell)];
    const [trap, change] = [trapAt(cell), changingAt(cell)];
    const facts = [
      unit && unitFacts(level, unit, marks),
      due && unitFacts(level, due, marks),
      name ?? `unknown symbol ${symbol}`,
      ...terrain.facts(name, (unit ?? marks.unit)?.type),
      thingAt(cell) && `object ${thingAt(cell)?.name}`,
      flag && `goal of ${flag.side}`,
      trap && `sets off ${trap.name}`,
      change && `becomes ${change.to} on ${change.name}`,
      sameCell(cell, area?.aim) && 'aimed at',
      inArea(cell) && 'in the area',
      died && counted(died, 'death'),
      isHidden && 'out of sight',
      canStop(cell) ? 'in move range' : canHit(cell) && 'in attack range',
      risk && `${chanceOfDeath(risk)} chance of death${risk.ifAttacking ? ' if it attacks' : ''}`,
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
        inArea(cell) && 'covered',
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
      outline('trigger', traps, geometry),
      outline('changing', changing, geometry),
      outline('area', area?.cells, geometry),
      marks.unit && goal && trail('heading', [marks.unit, goal], geometry),
      trail('walk', path, geometry),
      outline('preview', preview ? [preview] : [], geometry),
      outline('marked', marks.marked ?? (stand && path ? [stand] : []), geometry),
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
      traps.map((cell) =>
        piece(cell, 'flag', h('span.badge.trigger', {}, icon('trigger')), geometry),
      ),
      marks.things?.map((cell) =>
        piece(
          cell,
          'thing',
          h('span.token', {}, h('span.initial', { 'data-letter': '?' })),
          geometry,
        ),
      ),
      aims.map((cell) => piece(cell, 'aim', null, geometry)),
      area && piece(area.aim, 'targeted', null, geometry),
      blowPieces(level, marks.blows ?? []),
    ],
  });
}
