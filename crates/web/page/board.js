/** @import {Cell, View} from './types.js' */
import { el, fill, packText } from './dom.js';

/** @param {Cell[]} cells */
function words(cells) {
  /** @type {Cell[][]} */
  const all = [[]];
  for (const cell of cells) {
    if (cell.kind === 'given' && !cell.text?.trim()) all.push([]);
    else all[all.length - 1].push(cell);
  }
  return all.filter((word) => word.length > 0);
}

/** @param {View} view */
export function lead(view) {
  if (view.mode === 'wagers') return 'The number is';
  return words(view.cells ?? []).length > 1 ? 'The words are' : 'The word is';
}

/** @param {View} view */
export function boardInWords(view) {
  const spelt = words(view.cells ?? []).map((word) => word.map((cell) => cell.text ?? 'blank').join(', '));
  const hidden = view.cells?.filter((cell) => cell.kind === 'hidden').length;
  return `${lead(view)}: ${spelt.join('; next word: ')}${view.unit ? ` ${view.unit}` : ''}. ${hidden} hidden.`;
}

/** @param {Cell[]} word @param {(cell: Cell) => HTMLElement} tile */
function withNumbersLeftToRight(word, tile) {
  /** @param {number} index */
  const digit = (index) => /^\p{Nd}/u.test(word[index]?.text ?? '');
  /** @type {HTMLElement[]} */
  const nodes = [];
  word.forEach((cell, index) => {
    if (!digit(index) && !(cell.kind === 'given' && digit(index - 1) && digit(index + 1))) {
      nodes.push(tile(cell));
      return;
    }
    if (nodes.at(-1)?.dir !== 'ltr') nodes.push(el('span', { class: 'word', dir: 'ltr' }));
    nodes.at(-1)?.append(tile(cell));
  });
  return nodes;
}

/** @param {HTMLElement} board @param {View} view @param {View} [before] The last view of this round. */
export function drawBoard(board, view, before) {
  const cells = view.cells ?? [];
  const all = words(cells);
  const dir = view.mode === 'wagers' ? 'ltr' : view.direction;
  const fresh = new Set(cells.filter((cell, index) => cell.text && before?.cells?.[index]?.kind === 'hidden'));
  /** @param {Cell} cell */
  const tile = (cell) => el('span', { class: `tile ${cell.kind}${fresh.has(cell) ? ' fresh' : ''}` }, cell.text);
  // A long phrase shrinks as well, or its rows would push the keyboard off a phone.
  board.style.setProperty('--across', String(Math.max(cells.length / 2.2, ...all.map((word) => word.length))));
  fill(board,
    el('div', { class: 'tiles', dir, lang: view.language, 'aria-hidden': 'true' },
      ...all.map((word) => el('span', { class: 'word' }, ...withNumbersLeftToRight(word, tile))),
      view.unit && el('span', { class: 'unit' }, packText(view.unit, view.language))),
    el('p', { class: 'unseen' }, boardInWords(view)));
}
