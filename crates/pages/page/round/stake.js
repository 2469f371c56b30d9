/** @import {View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { button, el, form } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** @param {View} view @param {Try} tryTo @returns {Panel} */
export function createStake({ max_stake: max = 1, suggested_stake: value, fresh_start: freshStart, score }, tryTo) {
  const isCapped = max < score;
  const amount = el('input', { id: 'stake', type: 'number', inputmode: 'numeric', min: 1, max, value, required: true });
  const slider = el('input', { type: 'range', min: 1, max, value, 'aria-label': t('stake-adjust') });
  const submit = el('button', { class: 'primary' }, t('stake-place'));
  amount.addEventListener('focus', () => amount.select());
  amount.addEventListener('input', () => (slider.value = amount.value));
  slider.addEventListener('input', () => (amount.value = slider.value));

  /** @param {string} label @param {number} parts */
  const share = (label, parts) => button(label, () => {
    amount.value = String(Math.ceil(max / parts));
    slider.value = amount.value;
  });
  const node = form('stake', () => tryTo('stake', { points: amount.valueAsNumber }),
    el('label', { for: 'stake' }, t('stake-range', { most: max })),
    isCapped && el('small', {}, t('stake-cap', { most: max })),
    !!freshStart && el('small', {}, t('game-fresh-start', { points: freshStart })),
    el('div', { class: 'row' }, slider, amount),
    el('div', { class: 'row' }, share(t('stake-tenth'), 10), share(t('stake-quarter'), 4), share(t('stake-half'), 2),
      share(isCapped ? t('stake-most') : t('stake-all'), 1)),
    submit);
  return { node, action: 'stake', buttons: [submit], field: amount };
}
