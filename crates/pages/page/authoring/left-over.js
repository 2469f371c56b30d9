// The words of a list that went into no entry.
/** @import {LeftOver} from './types.js' */
import { el, packText } from '../shared/dom.js';
import { t } from '../shared/words.js';
import { asSentence } from './findings.js';

/** Lists the words under their reasons. @param {LeftOver} leftOver */
export function leftOverList({ pieces, is_partial: isPartial }) {
  const reasons = [...new Set(pieces.map(({ reason }) => reason))];
  /** @param {LeftOver['pieces'][number]} piece */
  function item({ sheet, line, text }) {
    const place = [sheet !== text && sheet, line && t('bring-row', { row: line })].filter(Boolean).join(' · ');
    return el('li', {}, place && el('span', { class: 'place' }, place), ' ', packText(text));
  }
  const group = (/** @type {string} */ reason) =>
    el('div', {}, el('b', {}, asSentence(reason)), el('ul', {}, ...pieces.filter((piece) => piece.reason === reason).map(item)));
  return el('div', { class: 'left-over tall stack', tabindex: 0, role: 'group', 'aria-label': t('bring-left-over') },
    ...reasons.map(group), isPartial && el('small', {}, t('bring-left-over-partial')));
}
