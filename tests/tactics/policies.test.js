import assert from 'node:assert/strict';
import { ask, assertMatches, forSeeds, presets } from './harness.js';
import { randomBattle } from './random.js';
import { foesAhead, legalAction } from './referee.js';
import { Board } from './slow/board.js';
import { cover, sum } from './slow/fight.js';
import { same } from './slow/grid.js';

function classicActions(board, unit) {
  const foes = board.foesOf(unit);
  const stops = board.stopsToAct(unit);
  const coverAt = (cell) => cover(board.rules, board.terrain(cell), unit);
  const radius = (foe) =>
    Math.max(
      -1,
      ...foe.weapons.filter(({ uses }) => uses !== 0).map(({ max_range }) => foe.move + max_range),
    );
  const millionths = (value) => Math.round(value * 1e6 + 1e-5) / 1e6;
  const attacks = foes.flatMap((foe) =>
    board.attacks(unit, stops, foe).map(({ cell, weapon }) => {
      const fight = board.fight(unit, cell, weapon, foe);
      const [own, counter] = [fight.forecast(0), fight.forecast(1)];
      const terms = {
        kill: 1000 * own.expected_kill,
        damage: 10 * millionths(own.expected_damage),
        accuracy: 0.5 * own.hit,
        counter: counter
          ? -8 * millionths(counter.expected_damage) - 500 * counter.expected_kill
          : 0,
        terrain: 15 * coverAt(cell).defense + 0.3 * coverAt(cell).avoid,
        exposure:
          -20 *
          foes.filter((other) => other !== foe && radius(other) >= board.distance(other, cell))
            .length,
        caution: 10 * unit.hp < 3 * unit.max_hp ? -5 * millionths(own.expected_damage) : 0,
      };
      return { ...cell, target: foe.id, weapon: weapon.index, item: null, terms };
    }),
  );
  const [nearest] = [...foes].sort((a, b) => board.distance(unit, a) - board.distance(unit, b));
  const waits = stops
    .filter(
      (cell) =>
        !attacks.some((attack) => same(attack, cell)) &&
        (unit.behavior === 'free' || cell.cost === 0),
    )
    .map((cell) => {
      const terms = {
        terrain: 10 * coverAt(cell).defense + 0.2 * coverAt(cell).avoid,
        approach: nearest ? 30 - board.distance(cell, nearest) : 0,
      };
      return { ...cell, target: null, weapon: null, item: null, terms };
    });
  const scored = [...attacks, ...waits].map((action) => ({
    ...action,
    score: millionths(sum(Object.values(action.terms), Number)),
  }));
  scored.sort(
    (a, b) =>
      b.score - a.score ||
      a.cost - b.cost ||
      a.y - b.y ||
      a.x - b.x ||
      a.target - b.target ||
      a.weapon - b.weapon,
  );
  return scored.map(({ cost, ...action }) => action);
}

forSeeds('classic ranks as scoring every action does', 250, async (random) => {
  const request = randomBattle(random, presets, 6, 5, 7);
  const board = new Board(request);
  const top = random.pick([1, 3, 1000]);
  const reply = await ask('ai-action', { ...request, unit: 0, top });
  assertMatches(reply.actions, classicActions(board, board.units[0]).slice(0, top));
  return legalAction(board, { ...reply.best, unit: 0 }).fight;
});

function anyBattle(random, most) {
  const count = random.between(2, most);
  const width = random.between(3, 9);
  const request = randomBattle(
    random,
    presets,
    width,
    Math.floor(count / width) + random.between(1, 5),
    count,
  );
  const odd = random.pick(request.units);
  Object.assign(odd, random.pick([{}, {}, { move: 999 }, odd.hp > 0 && { hp: 300, max_hp: 999 }]));
  const objectives = [
    { side: 'enemy', defeat: [0] },
    { side: random.pick(['player', 'enemy']), reach: [{ x: 1, y: 0 }] },
  ];
  return { ...request, ...random.maybe(3, { objectives }) };
}

/** The exact chance that a foe lives through the fights that a plan has with it. */
function survival(foe, fights) {
  if (foe.hp === 0 || fights.length === 0) return Number(foe.hp > 0);
  const fight = fights[0](foe);
  return sum(
    fight.ends(),
    (end) => end.chance * survival(fight.defenderAfter(foe, end), fights.slice(1)),
  );
}

forSeeds('every plan is legal, and says true things', 300, async (random, seed) => {
  const request = anyBattle(random, seed % 20 === 0 ? 50 : 12);
  let board = new Board(request);
  const team = random.pick(['player', 'enemy', 'enemy', 'ally']);
  const acted = board.units.filter(() => random.oneIn(10)).map(({ id }) => id);
  const waiting = board.present
    .filter((unit) => unit.team === team && !acted.includes(unit.id))
    .map(({ id }) => id);
  const policy = ['search', 'greedy', 'search', 'classic', 'careful', 'novice'][seed % 6];
  const { actions, complete } = await ask('ai-turn', {
    ...request,
    team,
    acted,
    policy,
    effort: seed % 12 === 2 ? 6 : 2,
  });
  assert.ok(complete);
  assert.deepEqual(
    actions.map(({ unit }) => unit).sort((a, b) => a - b),
    waiting,
  );

  const fights = [];
  for (const action of actions) {
    const [before, unit] = [board, board.unit(action.unit)];
    if (policy === 'classic') {
      const { terms, score, ...best } = classicActions(board, unit)[0];
      assertMatches(action, best);
    }
    let fight;
    ({ board, fight } = legalAction(board, action));
    const dies = (who) => sum(fight.ends(), (end) => end.chance * (end.hp[who] === 0));
    assertMatches(
      action.odds,
      fight
        ? {
            kill_probability: dies(1),
            death_probability: dies(0),
            expected_damage: fight.forecast(0).expected_damage,
          }
        : null,
    );
    if (fight)
      fights.push({
        target: action.target,
        against: (foe) => before.fight(unit, action, unit.weapons[action.weapon], foe),
      });
    if (fight && policy === 'greedy')
      assert.ok(
        fight.ends().some((end) => end.hp[1] < fight.start[1].hp),
        'it cannot hurt',
      );
  }

  // A foe may be left out of `danger` only if the plan is all but sure to kill it.
  board = foesAhead(board, team);
  for (const foe of actions.length > 0 ? board.foesOf(board.unit(actions[0].unit)) : []) {
    const stops = board.stopsToAct(foe, true);
    const listed = actions.map(({ danger }) => danger.attackers.includes(foe.id));
    const able = actions.map(({ unit }) => board.attacks(foe, stops, board.unit(unit)).length > 0);
    const isDoomed = () =>
      survival(
        new Board(request).unit(foe.id),
        fights.filter(({ target }) => target === foe.id).map(({ against }) => against),
      ) < 1e-3;
    if (`${listed}` !== `${able}`)
      assert.ok(!listed.includes(true) && isDoomed(), `the danger from ${foe.id} is wrong`);
  }
  return fights.length > 0;
});

forSeeds(
  "one unit's best action is its turn, and search lists every legal one",
  150,
  async (random, seed) => {
    const request = anyBattle(random, 10);
    const board = new Board(request);
    const [unit] = board.units;
    const policy = ['greedy', 'search', 'careful'][seed % 3];
    const { actions, best } = await ask('ai-action', { ...request, unit: 0, policy, top: 1000 });
    const acted = board.units.slice(1).map(({ id }) => id);
    const turn = await ask('ai-turn', { ...request, team: 'player', acted, policy, effort: 7 });
    const { x, y, target, weapon, item } = best;
    assertMatches(turn.actions, [{ x, y, target, weapon, item }]);
    actions.forEach(({ score, terms }, i) => {
      assertMatches(score, sum(Object.values(terms), Number));
      assert.ok(i === 0 || score <= actions[i - 1].score);
    });
    const stops = board.stopsToAct(unit);
    const legal =
      sum(board.foesOf(unit), (foe) => board.attacks(unit, stops, foe).length) +
      (unit.behavior === 'free' ? stops.length : 1);
    if (policy === 'search')
      assert.equal(actions.filter((action) => action.item === null).length, legal);
    return target !== null;
  },
);
