/** @import {View} from './types.js' */
import { button, el, form } from './dom.js';

/** @param {View} view @param {(points: number) => void} place */
export function createStake(view, place) {
  const max = view.max_stake ?? 1;
  /** @param {number} parts */
  const share = (parts) => String(Math.ceil(max / parts));
  const amount = el('input', { id: 'stake', type: 'number', min: 1, max, value: share(10), required: true });
  const slider = el('input', { type: 'range', min: 1, max, value: share(10), 'aria-label': 'Adjust the stake' });
  amount.addEventListener('focus', () => amount.select());
  amount.addEventListener('input', () => (slider.value = amount.value));
  slider.addEventListener('input', () => (amount.value = slider.value));
  const quick = Object.entries({ '10%': 10, '25%': 4, Half: 2, 'All in': 1 }).map(([label, parts]) =>
    button(label, () => (amount.value = slider.value = share(parts))));
  return form('stake', () => place(amount.valueAsNumber),
    el('label', { for: 'stake' }, `Your stake, from 1 to ${max.toLocaleString('en')}`),
    el('div', { class: 'row' }, slider, amount),
    el('div', { class: 'row' }, ...quick),
    el('button', { class: 'primary' }, 'Place stake'));
}
