/** @import {Room, Standing} from './types.js' */
import { el, packText } from './dom.js';
import { figure, signed, t } from './words.js';

/** @param {Standing} standing @param {number | undefined} before */
function movement({ place = 0 }, before) {
  if (!before || before === place) return false;
  const [mark, label] = before > place ? ['▲', t('standings-up')] : ['▼', t('standings-down')];
  return el('span', { class: before > place ? 'up' : 'down', role: 'img', 'aria-label': label }, mark);
}

/**
 * A table of `rows`, with a bar behind each name for its score.
 * @param {Standing[]} rows
 * @param {{own?: string, placesBefore?: Map<string, number | undefined>, areTeams?: boolean, isTieBroken?: boolean}} [marks]
 *   `own` is the reader's name.
 */
export function standings(rows, { own, placesBefore, areTeams, isTieBroken } = {}) {
  const hasTotals = rows.some(({ place, score, total }) => total !== (place ? score : 0));
  const best = Math.max(1, ...rows.map(({ score }) => score));
  /** @param {Standing} standing @param {number} index */
  function row(standing, index) {
    const { place, name, score, total, points } = standing;
    return el('tr', { 'aria-current': name === own && 'true', '--share': place ? score / best : 0, '--turn': index },
      el('td', { class: 'rank' }, place ? figure(place) : '–', movement(standing, placesBefore?.get(name))),
      el('td', { class: 'name' }, packText(name)),
      el('td', {}, !!points && el('span', { class: points > 0 ? 'up' : 'down' }, signed(points)), figure(score)),
      hasTotals && el('td', {}, figure(total)));
  }
  const who = areTeams ? t('standings-team') : t('standings-player');
  const headings = [t('standings-place'), who, t('standings-score'), ...(hasTotals ? [t('standings-total')] : [])];
  return el('div', { class: 'ranking', 'data-fit': true },
    el('table', { class: 'standings', 'aria-label': areTeams ? t('teams-title') : t('standings-title') },
      el('thead', {}, el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading)))),
      el('tbody', {}, ...rows.map(row))),
    rows.some(({ tied }) => tied) && el('small', {}, isTieBroken ? t('room-tie-broken') : t('room-tie-rule')));
}

/** The teams in the order that they were named. @param {Pick<Room, 'teams'>} room */
export const namedTeams = ({ teams = [] }) => [...teams].sort((a, b) => a.team - b.team);

/** The teams that have a place, as rows for that table. @param {Pick<Room, 'teams'>} room @returns {Standing[]} */
export function teamRows({ teams = [] }) {
  const placed = teams.filter(({ place }) => place);
  const isShared = (/** @type {number} */ score) => placed.filter((team) => team.score === score).length > 1;
  return placed.map(({ place, name, score }) => ({ place, name, score, total: score, status: 'playing', tied: isShared(score) }));
}
