// Closest guess: the field for a number, and the line that shows how close it was.
/** @import {NumberLine, View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { AS_TYPED, button, el, packText } from '../shared/dom.js';
import { t } from '../shared/words.js';
import { DIGITS } from './keypad.js';
import { fieldPanel } from './typed.js';

/** @param {View} first @param {Try} tryTo @returns {Panel} */
export function createEstimate(first, tryTo) {
  const field = el('input', { ...AS_TYPED, id: 'estimate', inputmode: 'decimal', dir: 'ltr', required: true });
  // A phone's keypad for numbers has no minus.
  const sign = button('±', () => {
    field.value = /^\s*[-−]/.test(field.value) ? field.value.replace(/[-−]/, '') : `-${field.value}`;
    field.dispatchEvent(new Event('input'));
    field.focus();
  }, { 'aria-label': t('estimate-change-sign') });
  const keys = [...DIGITS, '.', ','];
  return fieldPanel(first, tryTo, { label: t('estimate-your-guess'), field, before: sign, guessUnit: first.unit, keys });
}

/** The text beside it says the same, for a screen reader. @param {View} view @param {NumberLine} line */
export function numberLine({ answer, guess, language }, { offset, margin }) {
  /** @param {string} kind @param {string | undefined} text @param {number} at From -100 to 100. */
  const mark = (kind, text, at) => el('div', { class: `spot ${kind}`, '--at': `${(at + 100) / 2}%` },
    el('b', { 'data-fit': true }, packText(text, language)), el('i'));
  const track = el('div', { class: 'track', '--margin': `${margin / 2}%` });
  return el('div', { class: 'number-line', dir: 'ltr', 'aria-hidden': 'true' },
    mark('truth', answer, 0), track, mark('own', guess, offset),
    el('div', { class: 'ends' }, el('small', {}, t('game-too-low')), el('small', {}, t('game-too-high'))));
}
