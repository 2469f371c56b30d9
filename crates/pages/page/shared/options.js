// The picker's folded part, which shows only the options that the chosen game has.
/** @import {Child} from './dom.js' */
/** @import {Choice, Order} from './types.js' */
import { el, fill } from './dom.js';
import { numberField, radios, tickBox } from './fields.js';
import { t } from './words.js';

/** The choice among a pack's categories, which is hidden while it has none. @param {string} [first] */
function createCategories(first) {
  const select = el('select', { name: 'category' });
  const field = el('label', { class: 'field' }, el('span', {}, t('picker-category')), select);
  let wanted = first;
  select.addEventListener('change', () => (wanted = select.value));

  /** @param {Choice} choice */
  function list({ categories = [] }) {
    fill(select, el('option', { value: '' }, t('picker-all-categories')),
      ...categories.map((name) => el('option', { value: name, dir: 'auto' }, name)));
    select.selectedIndex = categories.indexOf(wanted ?? '') + 1;
    field.hidden = categories.length === 0;
  }
  return { field, list };
}

/** Each is under the name that the server lists it by. @returns {Record<string, HTMLElement>} */
const settingFields = () => ({
  hide_clue: tickBox(t('picker-hide-clue'), 'hide_clue', t('picker-hide-clue-about')),
  stakes: radios(t('picker-stakes'), 'stakes', ['chips', 'balance'].map((stakes) => [stakes, t('picker-stake-rule', { stakes })])),
  nudge: tickBox(t('picker-nudge'), 'nudge', t('picker-nudge-about')),
  betting: tickBox(t('picker-betting'), 'betting', t('picker-betting-about')),
  lives: numberField(t('picker-lives'), 'lives', { min: 1, max: 999, placeholder: t('picker-usual-lives') }),
  accents: radios(t('picker-accents'), 'accents',
    ['', 'lenient', 'strict'].map((accents) => [accents, t('picker-accent-rule', { accents })])),
  blind: tickBox(t('picker-blind'), 'blind', t('picker-blind-about')),
  classic: tickBox(t('picker-classic'), 'classic', t('picker-classic-about')),
});

/** @param {Order} first @param {Child} above */
export function createOptions(first, above) {
  const { category, difficulty, lives, accents, classic, blind, hide_clue: hidesClue, stakes, betting } = first;
  const areInUse = [category, difficulty, lives, accents, classic, blind, hidesClue, stakes === 'balance', betting === false].some(Boolean);
  const fields = settingFields();
  const categories = createCategories(category);
  const picture = radios(t('picker-picture'), 'picture',
    ['gallows', 'balloons'].map((name) => [name, t('picture-name', { picture: name })]));
  const levels = radios(t('picker-difficulty'), 'difficulty',
    ['', 'easy', 'medium', 'hard'].map((level) => [level, t('picker-level', { level })]));
  return {
    node: el('details', { class: 'more', open: areInUse }, el('summary', {}, t('picker-more')), above,
      el('div', { class: 'pairs' }, categories.field, ...Object.values(fields), levels, picture)),
    listCategories: categories.list,
    /** @param {string[]} settings */
    offer(settings) {
      for (const [name, field] of Object.entries(fields)) field.hidden = !settings.includes(name);
      // Only the games with a board have the picture, and all of those have classic rules.
      picture.hidden = !settings.includes('classic');
    },
  };
}
