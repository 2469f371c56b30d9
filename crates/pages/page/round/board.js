/** @import {Cell} from '../shared/types.js' */
import { el, fill, packText } from '../shared/dom.js';

/** @typedef {{input: string, language: string, direction: string, cells?: Cell[], unit?: string | null}} Puzzle */

/** A tile's width with its gap, in the board's ems. It matches board.css. */
const TILE_EMS = 1.7;
const TIGHT_TILE_EMS = 1.15;
/** Tiles get tight before their letters get smaller than this, and a word then goes on several rows. */
const SMALLEST_LETTER_PX = 14;
/** On a large screen, letters are never less than this share of the board's usual size. */
const SMALLEST_LETTER_EMS = 0.4;
/** A long phrase shrinks to about this many rows, or it would push the keyboard off a phone. */
const ROWS = 2.2;

/** @param {Cell[]} cells */
export function words(cells) {
  /** @type {Cell[][]} */
  const all = [[]];
  for (const cell of cells) {
    if (cell.kind === 'given' && !cell.text?.trim()) all.push([]);
    else all[all.length - 1].push(cell);
  }
  return all.filter((word) => word.length > 0);
}

/** @param {Cell[]} cells @param {(cell: Cell) => HTMLElement} tile */
function withNumbersLeftToRight(cells, tile) {
  /** @param {number} index */
  const isDigit = (index) => /^\p{Nd}/u.test(cells[index]?.text ?? '');
  /** @type {HTMLElement[]} */
  const nodes = [];
  cells.forEach((cell, index) => {
    const isInNumber = isDigit(index) || (cell.kind === 'given' && isDigit(index - 1) && isDigit(index + 1));
    if (isInNumber && nodes[nodes.length - 1]?.dir !== 'ltr') nodes.push(el('span', { class: 'line', dir: 'ltr' }));
    if (isInNumber) nodes[nodes.length - 1].append(tile(cell));
    else nodes.push(tile(cell));
  });
  return nodes;
}

/** `word` in even rows of at most `most` cells. @param {Cell[]} word @param {number} most */
function inRows(word, most) {
  if (word.length <= most) return [word];
  // Two places are left for the frame, and the mark that says the word goes on.
  const count = Math.ceil(word.length / Math.max(1, most - 2));
  const length = Math.ceil(word.length / count);
  return Array.from({ length: count }, (_, row) => word.slice(row * length, (row + 1) * length));
}

/** The tiles, as large as the board's font and width allow. @param {AbortSignal} signal */
export function createBoard(signal) {
  const node = el('div', { class: 'board', 'aria-hidden': 'true' });
  /** @type {Puzzle | undefined} */
  let shown;
  let width = 0;

  /** @param {Puzzle} puzzle @param {(cell: Cell, index: number) => boolean} [isFresh] Which tiles turn over. */
  function draw(puzzle, isFresh = () => false) {
    shown = puzzle;
    width = node.clientWidth;
    const { cells = [], input, direction, language, unit } = puzzle;
    const fresh = cells.filter(isFresh);
    /** @param {Cell} cell */
    function tile(cell) {
      const turn = Math.max(0, fresh.indexOf(cell)) / (fresh.length || 1);
      return el('span', { class: `tile ${cell.kind}${fresh.includes(cell) ? ' fresh' : ''}`, '--turn': turn }, cell.text);
    }
    const smallest = Math.max(SMALLEST_LETTER_PX, SMALLEST_LETTER_EMS * parseFloat(getComputedStyle(node).fontSize) || 0);
    const most = Math.max(1, Math.floor(width / (smallest * TIGHT_TILE_EMS)));
    const rowsByWord = words(cells).map((word) => inRows(word, most));
    const longest = Math.max(1, ...rowsByWord.map((rows) => rows[0].length + (rows.length > 1 ? 2 : 0)));
    const across = Math.max(longest, Math.min(most, cells.length / ROWS));
    const isTight = width / across / TILE_EMS < smallest * 1.2;

    const tiles = el('div', { class: isTight ? 'tiles tight' : 'tiles', dir: input === 'digits' ? 'ltr' : direction, lang: language },
      ...rowsByWord.map((rows) => el('span', { class: rows.length > 1 ? 'word long' : 'word' },
        ...rows.map((row) => el('span', { class: 'line' }, ...withNumbersLeftToRight(row, tile))))),
      unit && el('span', { class: 'unit' }, packText(unit, language)));
    tiles.style.fontSize = `min(1em, ${width / across / (isTight ? TIGHT_TILE_EMS : TILE_EMS)}px)`;
    node.classList.toggle('split', rowsByWord.some((rows) => rows.length > 1));
    fill(node, cells.length > 0 && tiles);
  }

  // Drawing changes the height, which an observer may not do while it is being told of a size.
  const redraw = () => shown && node.clientWidth !== width && draw(shown);
  const sizes = new ResizeObserver(() => requestAnimationFrame(redraw));
  sizes.observe(node);
  signal.addEventListener('abort', () => sizes.disconnect());
  return { node, draw };
}
