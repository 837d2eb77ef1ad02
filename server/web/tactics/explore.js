// Look at a position without changing it: danger, forecasts, and what the AI would do.
import { noAnswer } from '../lib/questions.js';
import { card, note } from '../ui/cards.js';
import { adviceButtons, adviceCard, plannedScreen } from './advice.js';
import { spelledOut } from './catalog.js';
import { doc, select } from './doc.js';
import { askThrown, goesByInitiative, turnStrip } from './initiative.js';
import { isPresent } from './level.js';
import { Survey } from './survey.js';
import { Terrain } from './terrain.js';

/** @param {Terrain} terrain @returns {import('./doc.js').Screen} */
export function explore(terrain) {
  const level = askThrown(spelledOut(terrain.level));
  if (!level)
    return { hint: '', marks: {}, brief: noAnswer(), cards: card('Danger', note(noAnswer())) };
  const { selection } = doc.view;
  const present = level.units.filter((unit) => isPresent(level, unit));
  const unit = present.find((each) => each === level.units[selection.unit ?? -1]) ?? present[0];
  if (!unit) {
    const brief = 'There are no units on the board. Add some under Edit.';
    return { hint: '', marks: {}, brief, cards: card('Danger', note(brief)) };
  }
  const planned = plannedScreen(level, selection);
  if (planned) return planned;
  const survey = new Survey(new Terrain(level), selection, unit);
  return {
    hint: 'Click a unit, a tile to stand on, or a foe to attack. Click a foe again for its own range.',
    marks: {
      ...survey.marks(),
      press: (cell) => survey.pick(cell) === 'target' && select(selection, selection.target),
    },
    brief: survey.brief(),
    below: adviceButtons(survey),
    cards: [
      adviceCard(survey),
      survey.dangerCard(),
      survey.forecastCard(),
      survey.attacksCard(),
      goesByInitiative(level) && card('Turns', turnStrip(level, unit)),
    ],
  };
}
