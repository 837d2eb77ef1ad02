// Many games, asked for in parts so that there is progress to show and a place to stop.
import { redraw } from '../lib/dom.js';
import { Exchange } from '../lib/exchange.js';

/** Parts grow until each takes about this long. */
const PART_MS = 250;

export class Simulation {
  games = 0;
  wins = { player: 0, enemy: 0 };
  draws = 0;
  /** The games that each unit lived through. @type {Map<string, number>} */
  survived = new Map();
  isRunning = true;
  /** @type {Exchange | undefined} The last part to come back. */
  lastCall;
  /** @type {Exchange | undefined} */
  #call;

  /** @param {object} question @param {number} wanted */
  constructor(question, wanted) {
    this.wanted = wanted;
    this.#run(question);
  }

  cancel() {
    this.isRunning = false;
    this.#call?.cancel();
  }

  /** @param {object} question */
  async #run(question) {
    for (let size = 1; this.isRunning;) {
      const start = performance.now();
      const part = { games: Math.min(size, this.wanted - this.games), first_game: this.games };
      const call = (this.#call = new Exchange(
        '/v1/tactics/simulate',
        JSON.stringify({ ...question, ...part }),
      ));
      await call.done;
      if (!this.isRunning) return;
      this.lastCall = call;
      if (call.reply) this.#add(call.reply);
      this.isRunning = call.reply?.games > 0 && this.games < this.wanted;
      if (performance.now() - start < PART_MS) size *= 2;
      redraw();
    }
  }

  /** @param {import('./setup.js').Schemas['SimulationReply']} part */
  #add({ games, wins, draws, survival }) {
    this.games += games;
    this.wins.player += wins.player;
    this.wins.enemy += wins.enemy;
    this.draws += draws;
    for (const [id, share] of Object.entries(survival)) {
      this.survived.set(id, (this.survived.get(id) ?? 0) + Math.round(share * games));
    }
  }
}
