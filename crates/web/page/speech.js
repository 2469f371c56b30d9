/** @import {Reply, View} from './types.js' */
import { boardInWords, lead } from './board.js';
import { signed } from './dom.js';

/** @param {View} view */
export const livesLeft = (view) => `${view.lives} of ${view.max_lives} lives left`;

/** What a screen reader says: only what has changed. @param {View} view @param {View} [before] @param {Reply} [reply] */
export function announce(view, before, reply) {
  if (reply?.error) return reply.error.message;
  const parts = [];
  if (!before) parts.push(`Round ${view.round} of ${view.rounds}.`, view.category && `${view.category}.`);
  if (view.text !== before?.text) parts.push(view.text);
  if (view.outcome) {
    parts.push(`You ${view.outcome}.`, view.answer && `${lead(view)} ${view.answer} ${view.unit ?? ''}.`);
    parts.push(`${signed(view.points ?? 0)} points. Score ${view.score}.`, view.note);
  } else if (view.phase === 'stake') {
    parts.push(`Balance ${view.score}. Odds ${view.odds}.`);
  } else {
    parts.push(reply?.result === 'hit' && 'Right.', reply?.result === 'miss' && 'Wrong.');
    if (view.hint && view.hint !== before?.hint) parts.push(`Hint: ${view.hint}`);
    if (reply?.result !== 'miss') parts.push(boardInWords(view));
    if (view.lives !== before?.lives) parts.push(`${livesLeft(view)}.`);
    if (view.pays !== before?.pays) parts.push(`A win pays ${view.pays}.`);
  }
  return parts.filter(Boolean).join(' ');
}
