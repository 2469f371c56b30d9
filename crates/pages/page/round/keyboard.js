/** @import {View} from '../shared/types.js' */
import { isDialogOpen } from '../shared/dialog.js';
import { AS_TYPED, button, el, fill, set } from '../shared/dom.js';
import { isCharacter, isField } from '../shared/guard.js';
import { t } from '../shared/words.js';

/**
 * The keys on the screen, and those under the player's fingers.
 * @param {{guess: (text: string) => void, solve: (text: string) => void, signal: AbortSignal}} options
 *   `solve` opens the field for a whole answer, with `text` in it.
 */
export function createKeyboard({ guess, solve, signal }) {
  // Dead keys and IMEs compose only in a text field, so there is one even when it is not shown.
  const field = el('input', { ...AS_TYPED, 'aria-label': t('round-type-to-guess'), placeholder: t('round-type-a-character') });
  const pad = el('div', { class: 'keys', role: 'group', 'aria-label': t('round-keyboard') });
  const node = el('div', { class: 'keyboard' }, field, pad);
  let layout = '';

  /** A word that arrives all at once goes into the field, where it cannot use up every life. @param {string} typed */
  function take(typed) {
    const text = typed.normalize().trim();
    if ([...text.replace(/\p{M}/gu, '')].length > 1) solve(text);
    else if (text) guess(text);
  }

  function flush() {
    const typed = field.value;
    field.value = '';
    take(typed);
  }
  field.addEventListener('compositionend', flush);
  field.addEventListener('input', (event) => /** @type {InputEvent} */ (event).isComposing || flush());

  /** @param {Event} event */
  const isMine = ({ target }) => node.offsetParent && !isDialogOpen() && (target === field || !isField(target));

  document.addEventListener('paste', (event) => {
    if (!isMine(event)) return;
    event.preventDefault();
    take(event.clipboardData?.getData('text').replace(/\s+/g, ' ') ?? '');
  }, { signal });

  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (!isMine(event) || event.isComposing) return;
    if (key === 'Enter' && !(target instanceof HTMLButtonElement)) {
      event.preventDefault();
      solve('');
    } else if (key === 'Dead' || key === 'Process') {
      field.focus();
    } else if (isCharacter(event) && key.trim() && (target !== field || event.repeat)) {
      event.preventDefault();
      if (!event.repeat) guess(key);
    }
  }, { signal });

  return {
    node,
    field,
    /** @param {View} view @param {{isLive: boolean, waiting: (string | undefined)[]}} state */
    draw(view, { isLive, waiting }) {
      const keys = view.keys ?? [];
      const wanted = keys.map(({ key }) => key).join(' ');
      // The buttons outlive a guess so that focus stays where it was.
      if (wanted !== layout) fill(pad, ...keys.map(({ key }) => button(key, () => guess(key))));
      layout = wanted;
      keys.forEach(({ key, state }, index) => set(pad.children[index], {
        class: `key ${state}`,
        disabled: !isLive,
        'aria-busy': waiting.some((text) => text?.toLowerCase() === key) && 'true',
        'aria-label': state !== 'unused' && t('round-key', { key, state }),
      }));
      const isDigits = view.input === 'digits';
      pad.classList.toggle('digits', isDigits);
      pad.classList.toggle('many', keys.length > 27);
      set(pad, { lang: view.language, dir: isDigits ? 'ltr' : view.direction, hidden: !keys.length });
      set(field, { lang: view.language, class: keys.length > 0 && 'unseen', inputmode: keys.length > 0 && 'none' });
    },
  };
}
