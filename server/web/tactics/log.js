// What has happened in a battle, newest first.
import { h } from '../lib/dom.js';
import { unitWithId } from './level.js';
import { unitToken } from './tokens.js';

/** @import {Beat} from './events.js' */
/** @import {Id, Level} from './level.js' */
/** @typedef {{unit?: Id, text: string, isRound?: boolean}} Entry */

/** The heading that a beat goes under. Units arrive and wake as a round begins, before its first
 * phase is told of.
 * @param {Level} level Before the beat. @param {Beat[]} beats @param {number} index */
export function roundAt(level, beats, index) {
  const next = beats.find(([{ kind }], i) => i >= index && (kind === 'phase' || kind === 'moves'));
  return `Round ${next?.[0].round ?? level.round ?? 1}`;
}

/** @param {Level} level @param {Entry[]} log */
export function logView(level, log) {
  const entries = log.map(({ unit: id, text, isRound }) => {
    const unit = unitWithId(level, id);
    return h(
      'li',
      { class: isRound && 'round' },
      unit && unitToken(level, unit),
      h('span', {}, text),
    );
  });
  return h(
    'section',
    { 'aria-label': 'Log' },
    h('ol.log', { tabindex: 0, 'aria-label': 'Actions, newest first' }, entries),
  );
}
