// Keys to tap beside a field, for a whiteboard that has no keyboard.
import { button, el } from '../shared/dom.js';
import { t } from '../shared/words.js';

export const DIGITS = [...'1234567890'];

/** @param {HTMLInputElement} field @param {string[]} keys A space among them is the space bar. */
export function createKeypad(field, keys) {
  /** Puts `text` in place of the selection, or of the character before the caret. @param {string} text */
  function type(text) {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const erased = text || start < end ? '' : [...field.value.slice(0, start)].pop() ?? '';
    field.setRangeText(text, start - erased.length, end, 'end');
    field.dispatchEvent(new Event('input'));
  }
  const node = el('div', { class: 'keys keypad', role: 'group', 'aria-label': t('round-keyboard'), lang: field.lang, dir: 'auto' },
    ...keys.map((key) => (key === ' '
      ? button('␣', () => type(key), { class: 'key repeats', 'aria-label': t('round-space') })
      : button(key, () => type(key), { class: 'key repeats' }))),
    button('⌫', () => type(''), { class: 'key repeats', 'aria-label': t('round-backspace') }));
  // The field keeps the focus, and with it its caret.
  node.addEventListener('mousedown', (event) => event.preventDefault());
  return node;
}
