// Small boards for the stories.
import { linkTo } from './user.js';

export const sword = (might, hit = 100, more = {}) => ({ type: 'sword', might, hit, ...more });
export const hero = {
  id: 'Hero',
  team: 'player',
  x: 1,
  y: 0,
  move: 3,
  hp: 6,
  weapon: sword(5, 90),
};
export const bandit = {
  id: 'Bandit',
  team: 'enemy',
  x: 5,
  y: 0,
  move: 1,
  hp: 5,
  weapon: sword(8, 80),
};

export const tactics = (map, units, more = {}) => linkTo('tactics', { map, units, ...more });
export const bombs = (setup) => linkTo('bombs', setup);
export const swaps = (board, shape = ['XX'], more = {}) =>
  linkTo('swaps', { board, shape, ...more });

/** Every strike lands, and the bandit stands still, so no dice and no AI decide anything. */
export const duel = tactics(
  ['......'],
  [
    { ...hero, x: 0, move: 2, hp: 20, weapon: sword(5) },
    { ...bandit, x: 3, move: 0, hp: 15, weapon: sword(3), behavior: 'idle' },
  ],
);

export const letters = { A: ' A', B: ' B', C: ' C', D: ' D', '#': 'wall' };
