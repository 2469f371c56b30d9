// How a typed answer differs from the right one, letter by letter.
/** @import {Piece, View} from '../shared/types.js' */
import { el } from '../shared/dom.js';
import { t } from '../shared/words.js';

/**
 * What was typed, or the right answer, with the letters marked that only it has.
 * @param {string} label @param {View} view @param {'extra' | 'missing'} own
 */
function side(label, { difference = [], language }, own) {
  /** @param {Piece} piece */
  const shown = ({ kind, text }) => (kind === 'same' ? text : kind === own && el(own === 'extra' ? 'del' : 'ins', {}, text));
  return [el('dt', {}, label), el('dd', { 'data-fit': true }, el('span', { dir: 'auto', lang: language }, ...difference.map(shown)))];
}

/** For an almost right answer, both answers. For a right one, the accents that it lacked. @param {View} view */
export function differenceList(view) {
  if (!view.difference) return undefined;
  const rows = view.almost
    ? [...side(t('game-you-typed'), view, 'extra'), ...side(t('game-right-answer'), view, 'missing')]
    : side(t('game-mind-the-accents'), view, 'missing');
  return el('dl', { class: 'difference' }, ...rows);
}

/** The same for a screen reader, which spells the letters. @param {View} view */
export function differenceInWords({ difference = [] }) {
  /** @param {string} wanted */
  const letters = (wanted) => difference
    .filter(({ kind }) => kind === wanted)
    .flatMap(({ text }) => text.match(/\S\p{M}*/gu) ?? [])
    .join(', ');
  const [extra, missing] = [letters('extra'), letters('missing')];
  return [extra && t('game-letters-extra', { letters: extra }), missing && t('game-letters-missing', { letters: missing })];
}
