// The exact searches under statuses, areas, initiative and triggers, against trying everything.
import assert from 'node:assert/strict';
import { ask, assertMatches, forSeeds, presets } from './harness.js';
import { randomEffects } from './random-effects.js';
import { sum } from './slow/fight.js';
import { readsTheBoard } from './slow/formulas.js';
import { Game } from './slow/game.js';
import { same } from './slow/grid.js';

const mean = (outcomes, value) => sum(outcomes, ({ game, chance }) => chance * value(game));
const strikes = (game, action, id) => 'weapon' in action && game.victims(action).some((victim) => victim.id === id);

/** The best mean of `value` over some actions, remembered for each position. */
function maximiser(actionsOf, step, known = new Map()) {
  const best = (game) => {
    const key = game.key();
    if (!known.has(key)) {
      const { actions, otherwise } = actionsOf(game, best);
      known.set(key, Math.max(otherwise, ...actions.map((action) => mean(game.outcomes((each) => step(each, action)), best))));
    }
    return known.get(key);
  };
  return best;
}

function takenAsSent(request) {
  const game = Object.assign(new Game(request), { objectives: null });
  for (const unit of game.units) if (unit.wakes <= game.round) game.wake(unit);
  return game;
}

function tinyLevel(random, count, features) {
  const request = randomEffects(random, presets, [...random.pick([[3, 2], [3, 3], [5, 1]]), count], features);
  for (const unit of request.units) {
    Object.assign(unit, { move: Math.min(unit.move, 2), hp: Math.min(unit.hp, 9) });
    for (const weapon of unit.weapons) Object.assign(weapon, { brave: false, dice: undefined });
  }
  // Long fights are tested elsewhere, and would only slow the search here.
 const { hit, damage, move, regain } = request.rules.formulas;
 request.rules = { ...request.rules, crit: { skill: 0 }, dice: undefined, formulas: { ...(!request.rules.dice && { damage }), hit, move, regain } };
 return { ...request, teams: random.pick([['player', 'enemy'], ['enemy', 'player']]).map((name) => ({ name })), round: 1 };
}

forSeeds('kill-chance is the best chance under the referee', 60, async (random, seed) => {
  const request = tinyLevel(random, 4, { board: seed % 3 === 0, areas: seed % 2 === 0 });
  request.units.forEach((unit, id) => (unit.team = id % 2 ? 'enemy' : 'player'));
 request.units[1].hp = request.units[1].max_hp = random.between(6, 14);
  const question = { ...request, team: 'player', targets: [1] };
  const best = maximiser(
    (game) => {
      const isWon = game.unit(1).hp === 0;
      const moves = isWon ? [] : game.waiting.flatMap((unit) => game.movesOf(unit));
      return { actions: moves.filter((action) => game.waiting.length > 1 || strikes(game, action, 1)), otherwise: Number(isWon) };
    },
    (game, action) => game.apply(action),
  );
  const game = takenAsSent(question);
  const reply = await ask('kill-chance', question);
  assertMatches(reply, { probability: best(game), bound: best(game), exact: true });
  if (reply.probability === 0) return false;
  const first = Object.fromEntries(Object.entries(reply.plan[0]).filter(([, value]) => value !== null));
  assertMatches(mean(game.outcomes((each) => each.apply(first)), best), reply.probability, 'the first action');
  return reply.probability < 1;
});

/** Goes on to the next phase of a foe of unit 0, or ends the game if that unit's own comes first. */
function toFoePhase(game) {
  const [unit] = game.units;
  game.scripted = false;
  do {
    game.endPhase();
    game.over ||= !game.present.includes(unit) || game.hasPhase(unit);
    if (!game.over) game.beginPhase();
  } while (!game.over && game.waiting[0].side === unit.side);
}

const isDead = (game) => Number(game.units[0].hp === 0);

const attacksByReach = (game) =>
  game.waiting
    .filter(({ behavior }) => behavior !== 'idle')
    .flatMap((foe) => game.attacksFrom(foe, game.stopsToAct(foe, true)).filter((action) => !same(action, game.units[0]) && strikes(game, action, 0)));

// Each foe has its reach as the phase begins, and only those that have attacked hold a cell.
function byAssumptions(start) {
  const attacks = attacksByReach(start);
  const isOpen = (game, action) =>
    !game.unit(action.unit).acted && strikes(game, action, 0) &&
    !game.present.some((other) => other.acted && game.hasPhase(other) && same(other, action));
  return maximiser(
    (game) => ({ actions: attacks.filter((action) => isOpen(game, action)), otherwise: isDead(game) }),
    (game, action) => game.apply(action),
  )(start);
}

const realPlay = () =>
  maximiser(
    (game, best) => {
      if (game.over || isDead(game)) return { actions: [], otherwise: isDead(game) };
      const moves = game.waiting.flatMap((foe) => game.movesOf(foe));
      return { actions: moves.filter((action) => !('weapon' in action) || strikes(game, action, 0)), otherwise: mean(game.outcomes(toFoePhase), best) };
    },
    (game, action) => game.apply(action),
  );

async function checkThreatMap(request, chanceOf) {
  const game = takenAsSent(request);
  const [unit] = game.units;
  const order = [...game.units].sort((a, b) => b.initiative - a.initiative);
  Object.assign(game, { team: unit.team, actor: unit.id });
  for (const other of order) other.acted = game.byUnit && order.indexOf(other) < order.indexOf(unit);
  const ahead = (action) => game.outcomes((each) => each.apply(action) ?? (isDead(each) || toFoePhase(each)));
  const stands = game.actionsOf(unit).filter((action) => !('item' in action)).map((action) => {
    const ways = ahead(action);
 const death = mean(ways, (each) => (each.over || isDead(each) ? isDead(each) : chanceOf(each)));
    const stand = { death_probability: death, at_least: death, exact: true };
    if ('weapon' in action) {
      const fallen = (each) => game.foesOf(unit).some(({ id }) => each.unit(id).hp === 0);
      return { ...action, ...stand, kill_probability: mean(game.outcomes((each) => each.apply(action)), fallen) };
    }
    const able = ways.flatMap((each) => attacksByReach(each.game).map((attack) => attack.unit));
    return { x: action.x, y: action.y, ...stand, ...(!game.byUnit && { attackers: game.units.map(({ id }) => id).filter((id) => able.includes(id)) }) };
  });
  assertMatches(await ask('threat-map', { ...request, unit: 0, attacks: true }), {
    tiles: stands.filter((stand) => !('weapon' in stand)),
    attacks: stands.filter((stand) => 'weapon' in stand),
  });
  return stands.some((stand) => stand.at_least > 0 && stand.at_least < 1);
}

function threatLevel(random, count, features) {
  const request = tinyLevel(random, count, features);
  request.units[0].move = 1;
  for (const unit of request.units.slice(1)) unit.team = unit.id > 1 && random.oneIn(5) ? 'player' : 'enemy';
  for (const unit of request.units) if (unit.arrives) unit.arrives = 2;
  return request;
}

forSeeds('the threat map looks ahead, and carries statuses over', 40, (random, seed) =>
  checkThreatMap(threatLevel(random, 4, { triggers: seed % 2 }), byAssumptions),
);

forSeeds('where it matters where everybody stands, the threat map is that of real play', 40, (random, seed) => {
  const request = threatLevel(random, 3, { board: true, areas: seed % 3 === 0, initiative: seed % 2, triggers: seed % 5 === 0 });
  request.rules.formulas.priority = readsTheBoard;
 return checkThreatMap(request, realPlay());
});

forSeeds('a crowd that is too large to search still gets a good plan', 3, async (random) => {
  const sword = { type: 'sword', might: 5, hit: 75, max_range: 2 };
  const targets = [2, 6, 10].map((x, i) => ({ id: `t${i}`, team: 'enemy', x, y: 5, move: 0, hp: 15, weapon: sword }));
  const crowd = random.times(26, (id) => ({ id, team: 'player', x: id % 13, y: id < 13 ? 1 : 9, move: 6, hp: 12,
    strength: random.below(3), weapon: sword }));
  const question = { map: Array(11).fill('.'.repeat(13)), team: 'player', targets: ['t0', 't1', 't2'], time_limit_ms: 200 };
  const { probability, plan } = await ask('kill-chance', { ...question, units: [...targets, ...crowd] });
  assert.ok(probability > 0.9 && plan.length >= 6, `${probability}`);
  return true;
});
