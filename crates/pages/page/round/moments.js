// What makes a move felt: a sound and a little motion for each hit, miss, stake and ending.
/** @import {Tune} from '../shared/look/sound.js' */
/** @import {View} from '../shared/types.js' */
import { confetti, move } from '../shared/look/motion.js';

/** @param {View} view */
export const isOnLastLife = ({ lives, max_lives: most, outcome }) => lives === 1 && most > 1 && !outcome;

/** @param {View} view */
const hiddenCells = ({ cells = [] }) => cells.filter(({ kind }) => kind === 'hidden').length;

/** What has happened between two views of one round. @param {View} view @param {View} before @returns {Tune | undefined} */
function momentOf(view, before) {
  if (view.outcome) return before.outcome ? undefined : view.outcome;
  if (view.stake && !before.stake) return 'stake';
  if (view.lives < before.lives) return isOnLastLife(view) ? 'last' : 'miss';
  return hiddenCells(view) < hiddenCells(before) ? 'hit' : undefined;
}

/** Marks what has just happened in the round that `node` shows.
 * @param {HTMLElement} node @param {View} view @param {View} before @returns {Tune | undefined} The sound that goes with it. */
export function markMoment(node, view, before) {
  const moment = momentOf(view, before);
  if (moment === 'stake') move(node.querySelector('.stats .chip'), 'drop');
  if (moment === 'hit') move(node.querySelector('.picture'), 'hop');
  if (moment === 'miss' || moment === 'last' || moment === 'lost') move(node.querySelector('.stage'), 'shake');
  if (moment === 'won') {
    confetti();
    move(node.querySelector('.result h3'), 'pop');
    node.querySelectorAll('.winnings .chip').forEach((chip, index) => move(chip, 'drop', index * 110));
    node.querySelectorAll('.tile').forEach((tile, index, all) => move(tile, 'hop', 250 + (index / all.length) * 400));
  }
  return moment;
}
