/** @import {View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { AS_TYPED, el, fill, form, packText } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** The field for a typed answer. @param {View} first @param {Try} tryTo @returns {Panel} */
export function createTyped({ unit, language, lives }, tryTo) {
  const field = el('input', { ...AS_TYPED, id: 'typed', dir: 'auto', lang: language, required: true });
  const submit = el('button', { class: 'primary' }, t('round-answer'));
  const asking = form('stack', () => tryTo('solve', { text: field.value }),
    el('label', { for: 'typed' }, t('round-your-answer'), unit && ' (', unit && packText(unit, language), unit && ')'),
    el('div', { class: 'row' }, field, submit));
  const made = el('p', { class: 'made', 'data-fit': true, hidden: true });
  let livesLeft = lives;
  return {
    node: el('div', { class: 'estimate' }, asking, made),
    action: 'solve',
    buttons: [submit],
    field,
    update(view) {
      if (view.lives < livesLeft) field.select();
      livesLeft = view.lives;
      asking.hidden = view.guess !== undefined;
      made.hidden = view.guess === undefined;
      fill(made, el('small', {}, t('round-your-answer'), ' '), packText(view.guess, language));
    },
  };
}
