import { cellAt, eachNeighbour } from './cells.js';

const COSTS = {
  infantry: { '.': 1, F: 2, M: 3, '~': 3, '#': Infinity },
  armored: { '.': 1, F: 2, M: 3, '~': 3, '#': Infinity },
  cavalry: { '.': 1, F: 2, M: Infinity, '~': Infinity, '#': Infinity },
  flying: { '.': 1, F: 1, M: 1, '~': 1, '#': 1 },
};
const COVER = { plain: [0, 0], forest: [1, 20], mountain: [2, 40] };
const BEATS = { sword: 'axe', axe: 'lance', lance: 'sword' };

const percent = (value) => Math.max(0, Math.min(100, value));
const attackSpeed = (unit) => (unit.speed ?? 0) - (unit.weapon.weight ?? 0);
const minRange = (weapon) => weapon.min_range ?? (weapon.type === 'bow' ? 2 : 1);
const maxRange = (weapon) => weapon.max_range ?? (weapon.type in BEATS ? 1 : 2);

function forecast(unit, other) {
  const { weapon, skill = 0, luck = 0, strength = 0 } = unit;
  const [defense, avoid] = COVER[other.terrain ?? 'plain'];
  const edge =
    (BEATS[weapon.type] === other.weapon.type) - (BEATS[other.weapon.type] === weapon.type);
  const hit = percent(
    weapon.hit + 2 * skill + (luck >> 1) - 2 * (other.speed ?? 0) - (other.luck >> 1) - avoid,
  );
  const damage = Math.max(0, strength + weapon.might + edge - (other.defense ?? 0) - defense);
  const crit = percent((weapon.crit ?? 0) + (skill >> 1) - (other.luck ?? 0));
  const doubles = attackSpeed(unit) - attackSpeed(other) >= 4;
  const strikes = doubles ? 2 : 1;
  const expected = (hit * damage * (100 + 2 * crit) * strikes) / 1e4;
  return {
    weapon: 0,
    hit,
    hit_probability: hit / 100,
    damage,
    max_damage: damage,
    crit,
    doubles,
    strikes,
    expected_damage: expected,
    expected_kill: expected >= other.hp,
    inflicts: {},
  };
}

export function combat({ attacker, defender }) {
  const sides = [forecast(attacker, defender), forecast(defender, attacker)];
  const order = sides[0].doubles ? [0, 1, 0] : sides[1].doubles ? [0, 1, 1] : [0, 1];
  const ends = new Map();
  const strike = (turn, own, other, chance) => {
    if (chance === 0) return;
    if (turn === order.length || own <= 0 || other <= 0) {
      const key = Math.max(0, own) * 1024 + Math.max(0, other);
      ends.set(key, (ends.get(key) ?? 0) + chance);
      return;
    }
    const { hit_probability: hit, damage, crit } = sides[order[turn]];
    const [taken, dealt] = order[turn] ? [damage, 0] : [0, damage];
    strike(turn + 1, own, other, chance * (1 - hit));
    strike(turn + 1, own - taken, other - dealt, chance * hit * (1 - crit / 100));
    strike(turn + 1, own - 3 * taken, other - 3 * dealt, (chance * hit * crit) / 100);
  };
  strike(0, attacker.hp, defender.hp, 1);
  const outcomes = [...ends]
    .sort((a, b) => a[0] - b[0])
    .map(([key, probability]) => ({
      attacker_hp: key >> 10,
      defender_hp: key & 1023,
      probability,
    }));
  const chanceOf = (hp) => outcomes.reduce((sum, end) => sum + (end[hp] ? 0 : end.probability), 0);
  return {
    attacker: sides[0],
    defender: sides[1],
    outcomes,
    kill_probability: chanceOf('defender_hp'),
    death_probability: chanceOf('attacker_hp'),
  };
}

export function moveRange({ map, units, unit: id }) {
  const unit = units.find((candidate) => candidate.id === id);
  const [width, cells] = [map[0].length, map.join('')];
  const seen = new Uint8Array(cells.length);
  for (const { x, y } of units) seen[y * width + x] = 1;
  const prices = COSTS[unit.type ?? 'infantry'];
  const buckets = Array.from({ length: unit.move + 1 }, () => []);
  buckets[0].push(unit.y * width + unit.x);
  const tiles = [];
  buckets.forEach((bucket, cost) => {
    for (const cell of bucket) {
      tiles.push({ x: cell % width, y: Math.floor(cell / width), cost });
      eachNeighbour(cell, width, cells.length, (next) => {
        const total = cost + prices[cells[next]];
        if (seen[next] || total > unit.move) return;
        seen[next] = 1;
        buckets[total].push(next);
      });
    }
  });
  tiles.sort((a, b) => a.y - b.y || a.x - b.x);

  const [near, far] = [minRange(unit.weapon), maxRange(unit.weapon)];
  const inRange = (distance) => distance >= near && distance <= far;
  const covered = new Uint8Array(cells.length);
  for (const tile of tiles)
    for (let y = Math.max(0, tile.y - far); y <= Math.min(map.length - 1, tile.y + far); y++)
      for (let x = Math.max(0, tile.x - far); x <= Math.min(width - 1, tile.x + far); x++)
        if (inRange(Math.abs(x - tile.x) + Math.abs(y - tile.y))) covered[y * width + x] = 1;
  const attackTiles = [];
  for (let i = 0; i < cells.length; i++) if (covered[i]) attackTiles.push(cellAt(i, width));
  const targets = units
    .filter(
      (foe) => (foe.team === 'enemy') !== (unit.team === 'enemy') && covered[foe.y * width + foe.x],
    )
    .map((foe) => ({
      id: foe.id,
      from: tiles
        .filter(({ x, y }) => inRange(Math.abs(x - foe.x) + Math.abs(y - foe.y)))
        .map(({ x, y }) => ({ x, y })),
    }));
  return { tiles, attack_tiles: attackTiles, targets };
}
