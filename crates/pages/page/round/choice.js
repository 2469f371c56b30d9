// Multiple choice, for a phone and for the projector.
/** @import {View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { button, el, packText, set } from '../shared/dom.js';
import { lookAt, shapeOf } from '../shared/look/emblem.js';
import { figure, t } from '../shared/words.js';

/** Longer choices get a row each. */
const SHORT = 20;

/** @param {string} text @param {number} index @param {{labels?: string[], language: string}} question */
const face = (text, index, { labels = [], language }) =>
  [el('i', {}, shapeOf(lookAt(index)), labels[index]), ' ', el('b', { 'data-fit': true }, packText(text, language))];

/** @param {string[]} choices */
const layout = (choices) => (choices.every((text) => text.length <= SHORT) ? 'options short' : 'options');

/** One tap answers. A label's key only picks, since there is no second try. @param {View} first @param {Try} tryTo @returns {Panel} */
export function createChoices(first, tryTo) {
  const { choices = [], labels = [] } = first;
  const buttons = choices.map((text, index) =>
    button(face(text, index, first), () => tryTo('solve', { text }), { value: text, 'data-colour': lookAt(index).colour }));
  return {
    node: el('div', { class: layout(choices), role: 'group', 'aria-label': t('choice-choose') }, ...buttons),
    action: 'solve',
    buttons,
    pick: (key) => buttons.find((_, index) => labels[index].toUpperCase() === key.toUpperCase())?.focus(),
    update: ({ guess }) => buttons.forEach((node) => set(node, { 'aria-pressed': guess !== undefined && String(guess === node.value) })),
  };
}

/**
 * The choices to read, with the right one marked once it is known, and in a room how many gave each.
 * @param {{choices?: string[], labels?: string[], language: string, answer?: string, guess?: string, chosen?: number[]}} question
 */
export function choiceList(question) {
  const { choices = [], answer, guess, chosen } = question;
  const total = Math.max(1, chosen?.reduce((sum, count) => sum + count, 0) ?? 0);
  return el('ol', { class: `${layout(choices)}${answer === undefined ? '' : ' marked'}` }, ...choices.map((text, index) => {
    const outcome = text === answer ? 'won' : text === guess && 'lost';
    const share = (chosen?.[index] ?? 0) / total;
    return el('li', { class: outcome, 'data-colour': lookAt(index).colour, '--share': share }, ...face(text, index, question),
      outcome && el('em', { role: 'img', 'aria-label': t('choice-mark', { outcome }) }, outcome === 'won' ? '✓' : '✕'),
      chosen && el('strong', {}, figure(chosen[index])));
  }));
}
