/** @import {View} from './types.js' */
import { button, el, fill, packText, signed } from './dom.js';

/** @param {HTMLElement} container @param {View} view @param {{again: () => Promise<void>, change: () => void}} next */
export function drawSummary(container, view, { again, change }) {
  const played = view.summary ?? [];
  const wins = played.filter((round) => round.outcome === 'won').length;
  const heading = el('h2', { tabindex: -1 },
    el('small', {}, 'Final score '),
    el('b', {}, view.score.toLocaleString('en')),
    el('small', {}, ` You won ${wins} of ${played.length} ${played.length === 1 ? 'round' : 'rounds'}`));
  const rows = played.map(({ outcome, answer, unit, text, points }) =>
    el('li', { class: outcome },
      el('span', { class: 'mark', role: 'img', 'aria-label': outcome }, outcome === 'won' ? '✓' : '✕'),
      el('div', {},
        el('b', {}, packText(answer, view.language), unit && ' ', unit && packText(unit, view.language)),
        text && el('small', {}, packText(text, view.language))),
      el('b', { class: 'points' }, signed(points))));
  const replay = button('Play again', () => {
    replay.disabled = true;
    again();
  }, { class: 'primary' });
  fill(container, el('div', { class: 'summary card' }, heading, el('ol', {}, ...rows),
    el('div', { class: 'row' }, replay, button('Change game', change))));
  heading.focus();
}
