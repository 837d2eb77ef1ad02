import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../support/server.js';
import { ask, assertMatches, forSeeds, post, presets } from './harness.js';
import { anyFeatures, randomEffects } from './random-effects.js';
import { sum } from './slow/fight.js';
import { Game } from './slow/game.js';

const policyNames = ['classic', 'greedy', 'novice', 'careful', 'search'];

function randomLevel(random, seed) {
  const level = randomEffects(random, presets, [4, 4, random.between(3, 6)], anyFeatures(random));
  const objectives = [
    { side: 'enemy', defeat: [0] },
    { side: 'enemy', survive: 5 },
  ].filter(() => random.oneIn(4));
  return { ...level, objectives, seed, rout: !random.oneIn(5) };
}

/** The one of the slow referee's outcomes that a reply shows. */
function outcomeShown(outcomes, reply) {
  const errors = [];
  for (const { game } of outcomes) {
    try {
      assertMatches(reply, game.state());
      assertMatches(reply.state.triggers ?? [], game.triggers);
      return game;
    } catch (error) {
      errors.push(error.message);
    }
  }
  assert.fail(`no outcome fits: ${errors.slice(0, 3).join('; ')}`);
}

/** Plays the events on the units as they were, and compares them with the state. */
function assertAddsUp(before, { events, state }) {
  const units = new Map(
    before.map(({ id, x, y, hp, statuses = [] }) => [
      id,
      { x, y, hp, statuses: new Set(hp ? statuses.map(({ name }) => name) : []) },
    ]),
  );
  for (const { kind, unit: id, target, ...event } of events) {
    const unit = units.get(id);
    if (kind === 'moves') assertMatches(event.path[0], { x: unit.x, y: unit.y });
    if (kind === 'moves') Object.assign(unit, event.path.at(-1));
    if (kind === 'strikes') unit.hp += event.drained;
    if (kind === 'strikes') units.get(target).hp -= event.damage;
    if (kind === 'heals' || kind === 'regains') units.get(target ?? id).hp += event.amount;
    if (kind === 'gains') unit.statuses.add(event.status);
    if (kind === 'loses') assert.ok(unit.statuses.delete(event.status));
    if (kind === 'dies') assert.equal(unit.hp, 0);
  }
  for (const { id, x, y, hp, statuses } of state.units)
    assert.deepEqual(units.get(id), {
      x,
      y,
      hp,
      statuses: new Set(statuses.map(({ name }) => name)),
    });
}

/** An action that is like a legal one, but for one field. */
function nearMiss(random, game, action) {
  const { x, y } = random.pick(game.cells);
  const changes = [
    { x, y },
    { unit: random.pick(game.units).id },
    'target' in action && { target: random.pick(game.units).id },
    'aim' in action && { aim: { x, y } },
  ];
  return { ...action, ...random.pick(changes.filter(Boolean)) };
}

const keyOf = ({ unit, x, y, target, aim, weapon, item }) =>
  JSON.stringify([unit, x, y, target, aim, weapon, item]);

forSeeds(
  'play takes the legal actions and no others, and leads where the slow referee can',
  40,
  async (random, seed) => {
    let position = { ...randomLevel(random, seed), last_round: 4 };
    let reply = await ask('play', position);
    let game = outcomeShown(
      new Game(position).outcomes((each) => each.begin()),
      reply,
    );
    let kinds = new Set();
    while (!reply.over) {
      assertAddsUp(position.units, reply);
      position = { ...position, ...reply.state };
      const legal = game.waiting.flatMap((unit) => game.actionsOf(unit));
      const deeds = legal.filter((action) => 'target' in action || 'aim' in action);
      const action = random.pick(deeds.length > 0 && !random.oneIn(4) ? deeds : legal);
      const other = nearMiss(random, game, action);
      const [status, refusal] = await post('play', { ...position, actions: [other] });
      assert.equal(
        status === 200,
        legal.map(keyOf).includes(keyOf(other)),
        `${keyOf(other)}: ${refusal.detail}`,
      );
      if (status !== 200) assert.match(refusal.pointer, /^\/actions\/0/);

      reply = await ask('play', { ...position, actions: [action] });
      game = outcomeShown(
        game.outcomes((each) => each.apply(action) ?? each.goOn()),
        reply,
      );
      assert.deepEqual(reply.state.map ?? position.map, game.map);
      kinds = new Set([...kinds, ...reply.events.map(({ kind }) => kind)]);
    }
    return kinds.has('gains') && kinds.has('fires');
  },
);

forSeeds('the dice fall as often as the slow referee says', 6, async (random, seed) => {
  const level = { ...randomLevel(random, seed), objectives: [], rout: false };
  const position = { ...level, ...(await ask('play', level)).state };
  const game = new Game(position);
  const action = game.waiting
    .flatMap((unit) => game.actionsOf(unit))
    .findLast((each) => 'weapon' in each);
  if (!action) return false;
  const outcomes = game.outcomes((each) => each.apply(action) ?? each.goOn());
  const [games, counts] = [100, new Map()];
  for (let number = 0; number < games; number++) {
    const shown = outcomeShown(
      outcomes,
      await ask('play', { ...position, game: number, actions: [action] }),
    );
    counts.set(shown, (counts.get(shown) ?? 0) + 1);
  }
  for (const { game: each, chance } of outcomes)
    assert.ok(
      Math.abs((counts.get(each) ?? 0) - games * chance) <=
        1 + 4.5 * Math.sqrt(games * chance * Math.abs(1 - chance)),
    );
  return outcomes.length > 2;
});

forSeeds('one call, many calls and simulate give the same game', 50, async (random, seed) => {
  const policies = Object.fromEntries(
    ['player', 'enemy', 'ally'].map((team) => [team, random.pick(policyNames)]),
  );
  const level = { ...randomLevel(random, seed), effort: seed % 10 ? 1 : 5 };
  if (level.rules.turn_order === 'initiative' && seed % 2) level.rules.initiative_dice = '1d6';
  const last_round = (level.round ?? 1) + 4;
  const whole = await ask('play', { ...level, policies, game: 3, last_round });
  const { log, triggers } = await ask('simulate', {
    ...level,
    policies,
    first_game: 3,
    games: 1,
    max_rounds: 5,
    log: true,
  });
  const ofKind = (wanted) => whole.events.filter(({ kind }) => kind === wanted);
  assert.equal(log.winner, whole.winner);
  assertMatches(
    ofKind('moves'),
    log.actions.map(({ unit, path }) => ({ unit, path })),
  );
  assertMatches(
    ofKind('strikes'),
    log.actions.flatMap(({ strikes }) => strikes),
  );
  assert.deepEqual(
    Object.keys(triggers)
      .filter((name) => triggers[name])
      .sort(),
    ofKind('fires')
      .map(({ trigger }) => trigger)
      .sort(),
  );

  let position = { ...level, game: 3, last_round };
  const events = [];
  for (const actions of [[], ...log.actions.map((action) => [action])]) {
    const reply = await ask('play', { ...position, actions });
    position = { ...position, ...reply.state };
    events.push(...reply.events);
  }
  assert.deepEqual(events, whole.events);
  assert.deepEqual(position.units, whole.state.units);
  return ofKind('strikes').length > 3;
});

forSeeds('novice and careful do not depend on the order of the units', 30, async (random, seed) => {
  const level = JSON.parse(
    readFileSync(`${root}examples/levels/${['boss', 'marsh'][seed % 2]}.json`, 'utf8'),
  );
  const question = {
    ...level,
    games: 1,
    seed,
    policies: { player: seed % 3 ? 'careful' : 'novice' },
  };
  const party = level.units.filter(({ team }) => team === 'player');
  const shuffled = random.times(party.length, () => party.splice(random.below(party.length), 1)[0]);
  const units = [...shuffled, ...level.units.filter(({ team }) => team !== 'player')];
  const opening = async (request) =>
    (
      await ask('ai-turn', {
        ...request,
        games: undefined,
        policies: undefined,
        team: 'player',
        policy: question.policies.player,
      })
    ).actions;
  const { state } = await ask('play', {
    ...level,
    seed,
    policies: { player: 'greedy', enemy: 'greedy' },
    last_round: 2,
  });
  const later = (order) => ({
    ...question,
    round: 3,
    units: order.map(({ id }) => state.units.find((unit) => unit.id === id)),
  });
  const plan = (actions) =>
    actions.map(({ unit, x, y, target, weapon }) => [unit, x, y, target, weapon]);
  const first = plan(await opening(later(level.units)));
  assert.deepEqual(plan(await opening(later(units))), first);
  return first.some(([, , , target]) => target);
});

forSeeds('every plan is legal under statuses, areas and triggers', 100, async (random, seed) => {
  const level = { ...randomLevel(random, seed), objectives: [], rout: false };
  const begun = await ask('play', level);
  if (begun.over) return false;
  const { seed: _, ...position } = { ...level, ...begun.state };
  const { actions } = await ask('ai-turn', {
    ...position,
    policy: policyNames[1 + (seed % 4)],
    effort: 2,
  });
  const game = new Game(position);
  // A plan holds if no strike lands.
  game.attack = (action) => game.gain(game.unit(action.unit), [game.weaponOf(action).cooldown]);
  game.objectives = null;
  for (const sent of actions) {
    const action = Object.fromEntries(Object.entries(sent).filter(([, value]) => value !== null));
    const unit = game.waiting.find(({ id }) => id === action.unit);
    assert.ok(game.actionsOf(unit).map(keyOf).includes(keyOf(action)), keyOf(action));
    game.apply(action);
  }
  assert.deepEqual(game.waiting, []);
  return actions.some(({ aim }) => aim);
});

forSeeds('combat on a map gives each victim its own odds', 60, async (random) => {
  const level = randomEffects(random, presets, [4, 4, 7], { board: true, areas: true });
  const game = new Game(level);
  const attacks = game.actionsOf(game.units[0]).filter((action) => 'weapon' in action);
  if (attacks.length === 0) return false;
  const action = random.pick(attacks);
  const odds = game.victims(action).map((victim) => {
    const fight = game.fightOf(action, victim);
    const chance = (test) => sum(fight.ends(), (end) => end.chance * test(end));
    const inflicts = (game.weaponOf(action).inflicts ?? []).map((name) => [
      name,
      fight.chanceToInflict(0, name) * chance((end) => end.landed[0] && end.hp[1] > 0),
    ]);
    return {
      attacker: { ...fight.forecast(0), inflicts: Object.fromEntries(inflicts) },
      defender: fight.forecast(1),
      kill_probability: chance((end) => end.hp[1] === 0),
      ...(action.aim && { unit: victim.id }),
    };
  });
  const cells =
    action.aim &&
    game.cells.filter((cell) => game.covers(game.weaponOf(action), action, action.aim, cell));
  assertMatches(
    await ask('combat', { ...level, action }),
    action.aim ? { victims: odds, cells } : odds[0],
  );
  return odds.length > 1;
});

for (const name of readdirSync(`${root}examples/levels`))
  test(`in ${name}, the events add up to the state`, async () => {
    const level = JSON.parse(readFileSync(`${root}examples/levels/${name}`, 'utf8'));
    const policies = Object.fromEntries(
      (level.teams ?? [{ name: 'player' }, { name: 'enemy' }]).map((team) => [
        team.name,
        'careful',
      ]),
    );
    for (let game = 0; game < 3; game++) {
      const { state } = await ask('play', { ...level, game });
      const reply = await ask('play', { ...level, ...state, policies, game });
      assert.ok(reply.events.some(({ kind }) => kind === 'dies'));
      assert.notEqual(reply.winner, null, 'careful players must not wait each other out');
      assertAddsUp(state.units, reply);
    }
  });
