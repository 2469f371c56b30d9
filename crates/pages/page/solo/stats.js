// This browser's history in sum.
/** @import {Child} from '../shared/dom.js' */
import { showSheet } from '../shared/dialog.js';
import { el, fill, problemLine } from '../shared/dom.js';
import { SLOW, call } from '../shared/http.js';
import { t } from '../shared/words.js';
import { today } from './extras.js';

/**
 * @typedef {{name: string, rounds: number, won: number}} Tally
 * @typedef {{game: string, rounds: number, lives: number, options?: string[], score: number}} Best
 * @typedef {{answer: string, text: string, lost: number, misses: number}} Missed
 * @typedef {{
 *   rounds: number, won: number, streak: number, best_streak: number, games: Tally[], packs: Tally[], best_scores: Best[],
 *   daily?: {days: number, streak: number, best_streak: number}, most_missed: Missed[]
 * }} Stats
 */

/** @param {Best} best */
function bestScore({ game: name, rounds, lives, options, score }) {
  const title = t('game-title', { game: name });
  const listed = options?.map((option) => t('game-option', { option })).join(', ');
  const game = listed ? t('stats-game-with', { game: title, options: listed }) : title;
  return rounds === 0 ? t('stats-best-run', { game, lives, score }) : t('stats-best', { game, rounds, lives, score });
}

/** @param {Missed} entry */
const missed = ({ answer, text: clue, lost, misses }) =>
  (clue ? t('stats-missed-with-clue', { answer, lost, misses, clue }) : t('stats-missed', { answer, lost, misses }));

/** @param {string} heading @param {string[]} lines */
const section = (heading, lines) => lines.length > 0
  && el('section', {}, el('h3', {}, heading), el('ul', { class: 'facts' }, ...lines.map((line) => el('li', { 'data-fit': true }, line))));

/** @param {Stats} stats @returns {Child[]} */
function sections(stats) {
  const { rounds, won, daily } = stats;
  if (rounds === 0) return [el('p', {}, t('stats-none'))];
  const streaks = [t('stats-streak', { streak: stats.streak, best: stats.best_streak })];
  if (daily) streaks.push(t('stats-daily', { days: daily.days, streak: daily.streak, best: daily.best_streak }));
  return [
    section(t('stats-total', { won, rounds, percent: Math.round((won * 100) / rounds) }), streaks),
    section(t('stats-best-scores'), stats.best_scores.map(bestScore)),
    section(t('stats-by-game'), stats.games.map((tally) => t('stats-tally', { ...tally, name: t('game-title', { game: tally.name }) }))),
    section(t('stats-by-pack'), stats.packs.map((tally) => t('stats-tally', tally))),
    section(t('stats-most-missed'), stats.most_missed.map(missed)),
  ];
}

export async function showStats() {
  const body = el('div', { class: 'stack' }, t('page-loading'));
  const { data } = await call(`/api/stats?date=${today()}`, { ...SLOW, signal: showSheet(t('solo-stats'), body) });
  fill(body, ...(data.error ? [problemLine(data.error.message)] : sections(data)));
}
