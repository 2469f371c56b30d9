// Closest guess: the field for a number, and the line that shows how close it was.
/** @import {NumberLine, View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { AS_TYPED, answerText, button, el, fill, form, packText } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** @param {View} first @param {Try} tryTo @returns {Panel} */
export function createEstimate({ unit, language }, tryTo) {
  const field = el('input', { ...AS_TYPED, id: 'estimate', inputmode: 'decimal', dir: 'ltr', required: true });
  const submit = el('button', { class: 'primary' }, t('round-answer'));
  // A phone's keypad for numbers has no minus.
  const sign = button('±', () => {
    field.value = /^\s*[-−]/.test(field.value) ? field.value.replace(/[-−]/, '') : `-${field.value}`;
    field.dispatchEvent(new Event('input'));
    field.focus();
  }, { 'aria-label': t('estimate-change-sign') });
  const asking = form('stack', () => tryTo('solve', { text: field.value }),
    el('label', { for: 'estimate' }, t('estimate-your-guess'), unit && ' (', unit && packText(unit, language), unit && ')'),
    el('div', { class: 'row' }, sign, field, submit));
  const made = el('p', { class: 'made', 'data-fit': true, hidden: true });
  return {
    node: el('div', { class: 'estimate' }, asking, made),
    action: 'solve',
    buttons: [submit],
    field,
    update({ guess }) {
      asking.hidden = guess !== undefined;
      made.hidden = guess === undefined;
      fill(made, el('small', {}, t('estimate-your-guess'), ' '), answerText({ answer: guess ?? '', unit }, language));
    },
  };
}

/** The text beside it says the same, for a screen reader. @param {View} view @param {NumberLine} line */
export function numberLine({ answer, guess, language }, { offset, margin }) {
  /** @param {string} kind @param {string | undefined} text @param {number} at From -100 to 100. */
  function mark(kind, text, at) {
    const node = el('div', { class: `spot ${kind}` }, el('b', { 'data-fit': true }, packText(text, language)), el('i'));
    node.style.setProperty('--at', `${(at + 100) / 2}%`);
    return node;
  }
  const track = el('div', { class: 'track' });
  track.style.setProperty('--margin', `${margin / 2}%`);
  return el('div', { class: 'number-line', dir: 'ltr', 'aria-hidden': 'true' },
    mark('truth', answer, 0), track, mark('own', guess, offset),
    el('div', { class: 'ends' }, el('small', {}, t('game-too-low')), el('small', {}, t('game-too-high'))));
}
