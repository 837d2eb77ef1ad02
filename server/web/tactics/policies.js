// The ways in which the AI can play, and the terms of its scores, in a designer's words.
import { lookUp } from '../lib/names.js';
import { note } from '../ui/cards.js';

const meanings = {
  classic: 'follows a fixed table of points, and knows no objective',
  greedy: 'plays boldly, unit by unit, as the enemies of most games do',
  novice: 'overlooks some foes and misjudges odds, as someone new to the game does',
  careful: 'looks before it steps, gangs up and falls back when hurt, as a regular player does',
  search: 'plans for the whole team and looks ahead, as an expert does',
};

export const policies = /** @type {(keyof meanings)[]} */ (Object.keys(meanings));

export const playerTitles = { novice: 'New to it', careful: 'A regular', search: 'An expert' };

/** @param {string} policy */
export const policyNote = (policy) => note(`The ${policy} AI ${lookUp(meanings, policy)}.`);

/** @type {Record<string, string>} */
export const scoreTerms = {
  attack: 'Attacking at all',
  kill: 'The foe is likely to die',
  damage: 'Harm done to foes',
  accuracy: 'The chance to hit',
  counter: 'Harm taken from the counter',
  terrain: 'Cover on the tile',
  cover: 'Cover on the tile',
  exposure: 'Other foes near the tile',
  caution: 'Attacking while badly hurt',
  approach: 'Ground gained toward a foe or a goal',
  danger: 'Harm to come on the foes’ turn',
  riposte: 'What foes lose by attacking it',
  follow_up: 'What the team can do next turn',
  heal: 'HP regained',
  healing: 'HP regained',
  status: 'Statuses given or cured',
  shielding: 'Keeping foes from a friend',
  objective: 'Taking a goal, or denying one',
  initiative: 'Breaking a stand-off',
};
