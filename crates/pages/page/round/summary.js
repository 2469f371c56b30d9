/** @import {Child} from '../shared/dom.js' */
/** @import {Played, View} from '../shared/types.js' */
import { answerText, el, packText } from '../shared/dom.js';
import { countingUp } from '../shared/look/motion.js';
import { FORMATS, figure, signed, t } from '../shared/words.js';
import { placings } from './players.js';

/** One that needs the whole width of a phone. */
const LONG_WORD = /\S{18}/;

/** A line that is no round, but counts in the score. @param {string} label @param {string} amount */
const extra = (label, amount) => el('li', { class: 'extra' }, el('div', {}, label), el('b', { class: 'points' }, amount));

/** @param {Played} played @param {View} view */
function lines(played, { language, players, sitting }) {
  const { text, guess, points, fresh_start: freshStart, correction } = played;
  const outcome = played.void ? 'void' : played.outcome;
  const mark = { won: '✓', lost: '✕', void: '–' }[outcome];
  const scorer = played.scorer !== undefined && points !== 0 && players?.[played.scorer].name;
  return [
    !!freshStart && extra(t('summary-fresh-start'), signed(freshStart)),
    el('li', { class: LONG_WORD.test(played.answer) ? `${outcome} long` : outcome },
      el('span', { class: 'mark', role: 'img', 'aria-label': t('page-outcome', { outcome }) }, mark),
      el('b', { 'data-fit': true }, answerText(played, language), scorer && el('small', {}, t('round-scorer', { name: scorer }))),
      (text || guess) && el('small', { 'data-fit': true }, packText(text, language), guess && el('div', {}, t('summary-guess', { guess }))),
      !sitting && el('b', { class: 'points' }, played.void ? t('page-outcome', { outcome }) : signed(points))),
    !!correction && extra(t('summary-correction'), signed(correction)),
  ];
}

/** @param {View} view */
function finalScore({ summary: played = [], score, sitting }) {
  const counted = played.filter((round) => !round.void);
  const won = counted.filter(({ outcome }) => outcome === 'won').length;
  if (sitting) {
    const date = sitting.next_due && new Date(`${sitting.next_due}T12:00`).toLocaleDateString(FORMATS, { dateStyle: 'long' });
    const words = date ? t('learn-idle', { date }) : t('learn-summary', { right: won, entries: counted.length });
    return el('h2', { tabindex: -1, 'data-fit': true }, words);
  }
  return el('h2', { tabindex: -1 },
    el('small', {}, t('summary-final-score'), ' '),
    el('b', { 'data-fit': true }, countingUp(0, score)),
    el('small', {}, ' ', t('summary-wins', { won, rounds: counted.length })));
}

/** A finished game's score, and the lines that add up to it. @param {View} view
 * @param {{above?: Child[], below?: Child}} [more] What stands above and below those lines. */
export function summary(view, { above = [], below } = {}) {
  const { summary: played = [], starting_score: start, out_of_points: isBroke, players } = view;
  return el('div', { class: 'summary card stack' },
    ...(players ? placings(view) : [finalScore(view)]),
    isBroke && el('p', {}, t('game-out-of-points')),
    ...above,
    el('ol', {}, !!start && !players && extra(t('summary-start'), figure(start)), ...played.flatMap((each) => lines(each, view))),
    below);
}
