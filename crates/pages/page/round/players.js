// Several players at one screen.
/** @import {View} from '../shared/types.js' */
import { el, packText } from '../shared/dom.js';
import { emblem, looksAmong } from '../shared/look/emblem.js';
import { standings } from '../shared/standings.js';
import { figure, t } from '../shared/words.js';

/** @param {{name: string}[]} players */
const looksOf = (players) => looksAmong(players.map(({ name }) => name));

/** Everyone's score, and whose turn it is. @param {View} view */
export function turnTaking({ players = [], turn, outcome }) {
  const looks = looksOf(players);
  return players.map(({ name, score }, index) =>
    el('li', { 'aria-current': index === turn && !outcome && 'true', 'data-colour': looks(name).colour },
      emblem(looks(name)), packText(name), ' ', el('b', {}, figure(score))));
}

/** Each guess that has been made at a tie-break. @param {View} view */
export const tieBreakGuesses = ({ players = [] }) => players.flatMap(({ name, guess }) =>
  (guess === undefined ? [] : [el('span', { class: 'guessed' }, el('bdi', {}, name), ': ', el('b', {}, packText(guess))), ' ']));

/** Whose guess at a tie-break was nearest, once all have guessed. @param {View} view */
export function nearestPlayers({ players = [] }) {
  const names = players.filter(({ nearest }) => nearest).map(({ name }) => name);
  return names.length > 0 && t('game-nearest', { names: names.join(', ') });
}

/** @param {View} view */
export const whoseTurn = ({ players, turn, outcome }) =>
  players !== undefined && turn !== undefined && !outcome && t('game-turn', { name: players[turn].name });

/** The winner, and everyone's place. @param {View} view */
export function placings({ players = [] }) {
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  const rows = [...players].sort((a, b) => a.place - b.place)
    .map(({ name, score, place }) => ({ name, score, total: score, status: /** @type {const} */ ('playing'), place }));
  return [
    el('h2', { tabindex: -1, 'data-fit': true }, t('game-winners', { names: winners.join(', '), count: winners.length })),
    standings(rows, { looks: looksOf(players) }),
  ];
}
