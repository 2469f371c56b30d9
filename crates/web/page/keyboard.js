/** @import {View} from './types.js' */
import { button, el, fill, set } from './dom.js';

/** @type {Record<string, string>} */
const SPOKEN = { hit: 'right', miss: 'wrong' };

/**
 * @param {{guess: (text: string) => void, solve: () => void, signal: AbortSignal}} options
 */
export function createKeyboard({ guess, solve, signal }) {
  // Dead keys and IMEs compose only in a text field, so there is one even when it is not shown.
  const field = el('input', {
    'aria-label': 'Type a character to guess it', placeholder: 'Type a character',
    autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false',
  });
  const pad = el('div', { class: 'keys', role: 'group', 'aria-label': 'Keyboard' });
  const node = el('div', { class: 'keyboard' }, field, pad);
  let layout = '';

  function flush() {
    const typed = field.value.normalize();
    field.value = '';
    for (const character of typed) if (character.trim()) guess(character);
  }
  field.addEventListener('compositionend', flush);
  field.addEventListener('input', (event) => /** @type {InputEvent} */ (event).isComposing || flush());

  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey && !event.getModifierState('AltGraph'));
    const typingElsewhere = target !== field && target instanceof Element && target.matches('input, select, textarea');
    if (!node.offsetParent || shortcut || typingElsewhere || event.isComposing) return;
    if (key === 'Enter' && (target === field || target === document.body)) {
      event.preventDefault();
      if (!event.repeat) solve();
    } else if (key === 'Dead' || key === 'Process') {
      field.focus();
    } else if (target !== field && key.trim() && [...key].length === 1) {
      event.preventDefault();
      if (!event.repeat) guess(key);
    }
  }, { signal });

  return {
    node,
    field,
    /** @param {View} view */
    draw(view) {
      const keys = view.keys ?? [];
      const wanted = keys.map(({ key }) => key).join(' ');
      // The buttons outlive a guess so that focus stays where it was.
      if (wanted !== layout) fill(pad, ...keys.map(({ key }) => button(key, () => guess(key))));
      layout = wanted;
      keys.forEach(({ key, state }, index) =>
        set(pad.children[index], { class: `key ${state}`, 'aria-label': SPOKEN[state] && `${key}, ${SPOKEN[state]}` }));
      const digits = view.mode === 'wagers';
      pad.classList.toggle('digits', digits);
      pad.classList.toggle('many', keys.length > 27);
      set(pad, { lang: view.language, dir: digits ? 'ltr' : view.direction, hidden: !keys.length });
      set(field, { lang: view.language, class: keys.length > 0 && 'unseen', inputmode: keys.length > 0 && 'none' });
    },
  };
}
