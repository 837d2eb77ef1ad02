// A referee replays logs, knowing only the slow rules.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../support/server.js';
import { ask, assertMatches, forSeeds, presets } from './harness.js';
import { randomBattle } from './random.js';
import { afterFight, legalAction, requestFor } from './referee.js';
import { Board } from './slow/board.js';
import { clamp, regain, sum } from './slow/fight.js';
import { same } from './slow/grid.js';
import { canEverReach } from './slow/reachable.js';

class Replay {
  constructor(request, log) {
    Object.assign(this, {
      request,
      log,
      board: new Board(request),
      played: 0,
      events: [],
      lastHarm: -Infinity,
      deaths: [],
    });
    this.totals = request.units.map(() => ({ kills: 0, damage_dealt: 0, damage_taken: 0 }));
    this.judge();
  }

  judge(actor, roundEnds) {
    const { board, request } = this;
    const isMet = ({ side, defeat, reach, by, survive }) =>
      defeat?.every((id) => board.unit(id).hp === 0) ||
      (roundEnds && board.round === survive) ||
      (actor?.hp > 0 &&
        actor.side === side &&
        (by?.includes(actor.id) ?? true) &&
        reach?.some((cell) => same(cell, actor)));
    const objective = (request.objectives ?? []).findIndex(isMet);
    const sides = [...new Set(board.units.filter(({ hp }) => hp > 0).map(({ side }) => side))];
    if (objective >= 0) this.result = { winner: request.objectives[objective].side, objective };
    else if (sides.length === 1) this.result = { winner: sides[0] };
  }

  change(unit, kind) {
    this.board = this.board.with(unit);
    this.events.push({
      round: this.board.round,
      before: this.played,
      unit: unit.id,
      kind,
      hp: unit.hp,
    });
  }

  beginRound() {
    const round = ++this.board.round;
    for (const unit of this.board.units) if (unit.wakes === round) unit.behavior = 'free';
    for (const unit of this.board.units)
      if (
        unit.absent &&
        unit.hp > 0 &&
        unit.arrives <= round &&
        !this.board.present.some((other) => same(other, unit))
      )
        this.change({ ...unit, absent: false }, 'arrives');
  }

  // The logged strikes must be ones that can happen, and end as logged. Rolls are not logged, so
  // all that fit are followed.
  fight(action, fight) {
    let ways = [{ sides: fight.start, place: 0 }];
    const ids = [action.unit, action.target];
    for (const { unit, result, damage } of action.strikes) {
      ways = ways
        .flatMap(({ sides, place }) => fight.next(sides, place))
        .filter((way) => ids[way.who] === unit && way.result === result && way.dealt === damage);
      ways = [...new Map(ways.map((way) => [`${way.sides.map(({ hp }) => hp)}`, way])).values()];
      this.totals[unit].damage_dealt += damage;
      this.totals[ids[1 - ids.indexOf(unit)]].damage_taken += damage;
      if (damage > 0) this.lastHarm = this.board.round;
    }
    const hp = [action.unit_hp, action.target_hp];
    const way = ways.find(
      ({ sides, place }) =>
        fight.next(sides, place).length === 0 && sides.every((side, i) => side.hp === hp[i]),
    );
    assert.ok(way, 'these strikes cannot happen');
    this.board = afterFight(this.board, action, fight, {
      hp,
      uses: way.sides.map(({ uses }) => uses),
    });
    if (!hp.includes(0)) return;
    this.totals[ids[1 - hp.indexOf(0)]].kills++;
    this.deaths.push(this.board.unit(ids[hp.indexOf(0)]));
  }

  /** What a client of ai-turn would be told to do next. */
  async advice(team, acted) {
    const { games, seed, log, max_rounds, policies, ...rest } = requestFor(
      this.request,
      this.board,
    );
    const { actions } = await ask('ai-turn', { ...rest, team, acted, policy: policies[team] });
    return actions.map(({ unit, x, y, target, item, weapon }) => ({
      unit,
      x,
      y,
      target,
      item,
      weapon: this.board.unit(unit).weapons[weapon]?.index ?? null,
    }));
  }

  async phase(team) {
    const members = this.board.present.filter((unit) => unit.team === team);
    for (const unit of members) {
      const hp = clamp(
        unit.hp + regain(this.board.rules, { unit, terrain: this.board.terrain(unit) }),
        1,
        unit.max_hp,
      );
      if (hp !== unit.hp) this.change({ ...unit, hp }, 'regains');
    }
    let plan = [];
    for (const acted = []; acted.length < members.length && !this.result;) {
      const action = this.log.actions[this.played++];
      if (plan.length === 0) plan = await this.advice(team, acted);
      assertMatches(
        action,
        { ...plan.shift(), round: this.board.round },
        `action ${this.played - 1}`,
      );
      assert.ok(members.some(({ id }) => id === action.unit) && !acted.includes(action.unit));
      const { board, fight } = legalAction(this.board, action);
      this.board = board;
      if (fight) this.fight(action, fight);
      if (fight) plan = [];
      assert.deepEqual(
        [action.unit_hp, action.target_hp],
        [action.unit, action.target].map((id) => this.board.unit(id)?.hp ?? null),
      );
      acted.push(action.unit);
      this.judge(this.board.unit(action.unit));
    }
  }

  async play() {
    let rounds = 0;
    while (!this.result && rounds < this.request.max_rounds) {
      if (rounds++ > 0) this.beginRound();
      for (const { name } of this.board.teams) if (!this.result) await this.phase(name);
      if (!this.result) this.judge(undefined, true);
    }
    return rounds;
  }
}

function randomLevel(random, seed) {
  const request = randomBattle(random, presets, 6, 4, seed % 40 === 1 ? 20 : random.between(3, 8));
  const late = request.units.at(-1);
  if (random.oneIn(3))
    Object.assign(late, { arrives: 3, x: request.units[1].x, y: request.units[1].y });
  const cell = () => ({ x: random.below(6), y: random.below(4) });
  const objectives = [
    { side: 'enemy', defeat: [0] },
    { side: 'player', reach: [cell(), cell()], ...random.maybe(2, { by: [0] }) },
    { side: 'player', defeat: [1, 2] },
    { side: random.pick(['player', 'enemy']), survive: random.between(3, 7) },
  ].filter((each) => random.oneIn(4) && (!each.reach || canEverReach(request, each)));
  const policies = Object.fromEntries(
    ['player', 'enemy', 'ally'].map((team) => [team, random.pick(['classic', 'greedy', 'careful', 'search'])]),
  );
  return {
    ...request,
    objectives,
    policies,
    effort: seed % 10 === 3 ? 6 : 1,
    games: 1,
    seed,
    log: true,
    max_rounds: 6,
  };
}

forSeeds(
  'a log is a legal game, played as a client would, and the report adds it up',
  150,
  async (random, seed) => {
    const request = randomLevel(random, seed);
    const reply = await ask('simulate', request);
    const replay = new Replay(request, reply.log);
    const rounds = await replay.play();
    const { winner = null, objective } = replay.result ?? {};
    const places = replay.board.cells.map((cell) => ({
      ...cell,
      count: replay.deaths.filter((unit) => same(unit, cell)).length,
    }));
    assert.equal(replay.played, reply.log.actions.length);
    assertMatches(reply, {
      log: { winner, rounds, events: replay.events },
      wins: winner ? { [winner]: 1 } : { player: 0, enemy: 0 },
      endings: {
        objectives: request.objectives.map((_, i) => Number(i === objective)),
        rout: Number(winner !== null && objective === undefined),
        draw: Number(!winner),
      },
      stalled: Number(!winner && replay.lastHarm <= replay.board.round - 5),
      rounds: winner && { mean: rounds, median: rounds, min: rounds, max: rounds },
      survival: { ...replay.board.units.map(({ hp }) => Number(hp > 0)) },
      units: { ...replay.totals },
      deaths: places.filter(({ count }) => count > 0),
    });
    return replay.events.length > 0;
  },
);

const read = (path) => JSON.parse(readFileSync(`${root}examples/rules/${path}`, 'utf8'));

for (const name of readdirSync(`${root}examples/rules/requests`))
  test(`under ${name}, fights end as often as the exact odds say`, async () => {
    const games = 20000;
    const [rules, { units }] = [read(name), read(`requests/${name}`)];
    let uncertain = 0;
    for (const own of units.filter(({ team }) => team === 'player'))
      for (const foe of units.filter(({ team, type }) => team === 'enemy' && type !== 'copter')) {
        const distance = (own.weapon ?? own.weapons[0]).type === 'shell' ? 2 : 1;
        const attacker = { ...own, x: 0, y: 0, behavior: 'hold', items: [] };
        const defender = {
          ...foe,
          x: distance,
          y: 0,
          behavior: 'idle',
          max_hp: foe.hp,
          hp: Math.ceil(foe.hp / 2),
        };
        const battle = { rules, map: ['...'], units: [attacker, defender] };
        const { outcomes, kill_probability: kill } = (
          await ask('ai-action', { ...battle, unit: own.id })
        ).best.combat;
        const policies = { player: 'classic' }; // as in ai-action
        const reply = await ask('simulate', { ...battle, policies, games, max_rounds: 1 });
        assert.ok(
          Math.abs(reply.wins.player - games * kill) <=
            4.5 * Math.sqrt(games * kill * (1 - kill) + 1e-9),
        );
        const moment = (power) =>
          sum(outcomes, (end) => end.probability * (defender.hp - end.defender_hp) ** power);
        const error = Math.sqrt(Math.max(moment(2) - moment(1) ** 2, 1e-12) / games);
        if (foe.id !== 'ghost')
          assert.ok(Math.abs(reply.units[foe.id].damage_taken - moment(1)) <= 4.5 * error);
        uncertain += error > 1e-3;
      }
    assert.ok(uncertain > 0);
  });
