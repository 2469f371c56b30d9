// The games that this browser has not finished. Each tab has its own, and any can take up another's.
/** @import {Order, View} from '../shared/types.js' */
import { inBrowser, inTab } from '../shared/memory.js';
import { ownName } from './whiteboard.js';

/** @typedef {{id: string, order: Order, title: string, round: number, rounds: number}} Unfinished */

const MOST_KEPT = 5;

/** The latest first. @returns {Unfinished[]} */
export const unfinished = () => inBrowser.recallJson(ownName('games'), []);

/** The game that this tab was in, or for a new tab the one last played in any. */
export const currentGame = () => inTab.recall(ownName('game')) ?? inBrowser.recall(ownName('game'));

/** @param {string} id The empty one is no game. */
export function setCurrentGame(id) {
  inTab.remember(ownName('game'), id);
  inBrowser.remember(ownName('game'), id || null);
}

/** @param {string} id */
export function forgetGame(id) {
  inBrowser.remember(ownName('games'), JSON.stringify(unfinished().filter((game) => game.id !== id)));
}

/** @param {{id: string, order: Order, title: string}} game @param {View} view */
export function noteProgress({ id, order, title }, { phase, round, rounds }) {
  if (phase === 'finished') return forgetGame(id);
  const others = unfinished().filter((game) => game.id !== id);
  inBrowser.remember(ownName('games'), JSON.stringify([{ id, order, title, round, rounds }, ...others].slice(0, MOST_KEPT)));
}
