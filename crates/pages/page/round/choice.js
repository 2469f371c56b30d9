// Multiple choice, for a phone and for the projector.
/** @import {View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { button, el, packText, set } from '../shared/dom.js';
import { figure, t } from '../shared/words.js';

/** Longer choices get a row each. */
const SHORT = 20;

/** @param {string} text @param {string} label @param {string} language */
const face = (text, label, language) => [el('i', {}, label), ' ', el('b', { 'data-fit': true }, packText(text, language))];

/** @param {string[]} choices */
const layout = (choices) => (choices.every((text) => text.length <= SHORT) ? 'options short' : 'options');

/** One tap answers. A label's key only picks, since there is no second try. @param {View} first @param {Try} tryTo @returns {Panel} */
export function createChoices({ choices = [], labels = [], language }, tryTo) {
  const buttons = choices.map((text, index) =>
    button(face(text, labels[index], language), () => tryTo('solve', { text }), { value: text }));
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
export function choiceList({ choices = [], labels = [], language, answer, guess, chosen }) {
  const total = Math.max(1, chosen?.reduce((sum, count) => sum + count, 0) ?? 0);
  return el('ol', { class: layout(choices) }, ...choices.map((text, index) => {
    const outcome = text === answer ? 'won' : text === guess && 'lost';
    return el('li', { class: outcome, '--share': (chosen?.[index] ?? 0) / total }, ...face(text, labels[index], language),
      outcome && el('em', { role: 'img', 'aria-label': t('choice-mark', { outcome }) }, outcome === 'won' ? '✓' : '✕'),
      chosen && el('strong', {}, figure(chosen[index])));
  }));
}
