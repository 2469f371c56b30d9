// No input may land on a screen that the person has not seen. Every page gets that from here:
//
// - A second tap on a control, straight after the first, lands on a shield, unless it has the class `repeats`.
// - So does any tap for a moment after the screen has changed, and Enter then does nothing.
// - Typing that was under way when the screen changed is dropped until it pauses.
import { el } from './dom.js';

const DOUBLE_TAP_MS = 400;
/** About as long as it takes to notice a change and hold back a finger. */
const SETTLE_MS = 500;
const TYPING_PAUSE_MS = 800;

let isPointerDown = false;
/** The press under way began on a shield, or on a screen that has gone. */
let isPressStale = false;
let typedAt = -Infinity;
let isTypingStale = false;
/** Until this time, Enter and Space press nothing. */
let keysWaitUntil = 0;

/** @param {number} milliseconds @param {DOMRect} [area] The whole screen, if none is given. */
function raiseShield(milliseconds, area) {
  const shield = el('div', { class: 'shield' });
  if (area) {
    const { top, left, width, height } = area;
    Object.assign(shield.style, { top: `${top}px`, left: `${left}px`, width: `${width}px`, height: `${height}px` });
  }
  // Or the tap would take the focus from where it is.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  document.body.append(shield);
  setTimeout(() => shield.remove(), milliseconds);
}

/** Call this when controls have moved, but still mean the same. */
export function layoutShifted() {
  raiseShield(SETTLE_MS);
  isPressStale = isPointerDown;
}

/** Call this when controls have come, gone or changed their meaning. */
export function screenChanged() {
  layoutShifted();
  keysWaitUntil = performance.now() + SETTLE_MS;
  isTypingStale = performance.now() - typedAt < TYPING_PAUSE_MS;
}

/** Whether the key is one that a presenter's clicker sends to move on, and is meant for the screen that is up.
 * @param {KeyboardEvent} event */
export function isClickerForward(event) {
  const isForward = ['PageDown', 'ArrowRight'].includes(event.key) && !event.altKey && !event.metaKey;
  return isForward && !event.repeat && performance.now() >= keysWaitUntil;
}

/** Whether the key types a character, and is no shortcut. AltGr may arrive as Ctrl and Alt. @param {KeyboardEvent} event */
export function isCharacter(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && !event.getModifierState('AltGraph'));
  return !isShortcut && [...(event.key ?? '')].length === 1;
}

/** @param {EventTarget | null} target */
export const isField = (target) =>
  target instanceof Element && target.matches('input:not([type=radio], [type=checkbox], [type=range]), select, textarea');

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {KeyboardEvent} event */
function guardKey(event) {
  const now = performance.now();
  const isOnControl = event.target instanceof Element && event.target.matches('button, summary, input') && !isField(event.target);
  if (now - typedAt > TYPING_PAUSE_MS) isTypingStale = false;
  // There it starts a line, and presses nothing.
  if (event.key === 'Enter' && event.target instanceof HTMLTextAreaElement) return;
  if (event.key === 'Enter' || (event.key === ' ' && isOnControl && now - typedAt > TYPING_PAUSE_MS)) {
    if (event.isComposing) return;
    if (event.repeat || isTypingStale || now < keysWaitUntil) return drop(event);
    keysWaitUntil = now + DOUBLE_TAP_MS;
    typedAt = -Infinity;
  } else if (isCharacter(event)) {
    typedAt = now;
    // A space in the middle of typing is not meant for a button that happens to have the focus.
    if (isTypingStale || (event.key === ' ' && isOnControl)) return drop(event);
    keysWaitUntil = 0;
  } else if (event.key === 'Tab') {
    keysWaitUntil = 0;
    typedAt = -Infinity;
  }
}

/** @param {MouseEvent} event */
function guardClick(event) {
  const isStale = isPressStale;
  isPressStale = false;
  if (event.detail === 0) return;
  if (isStale) return drop(event);
  const control = event.target instanceof Element && event.target.closest('button:not(.repeats), summary, label.tick');
  if (control) raiseShield(DOUBLE_TAP_MS, control.getBoundingClientRect());
}

/** @param {PointerEvent} event */
function notePointer(event) {
  isPointerDown = event.type === 'pointerdown';
  if (event.type === 'pointerup') return;
  isPressStale = isPointerDown && event.target instanceof Element && event.target.matches('.shield');
  typedAt = -Infinity;
}

addEventListener('keydown', guardKey, { capture: true });
addEventListener('click', guardClick, { capture: true });
for (const type of /** @type {const} */ (['pointerdown', 'pointerup', 'pointercancel'])) {
  addEventListener(type, notePointer, { capture: true });
}
