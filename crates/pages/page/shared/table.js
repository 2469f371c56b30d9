import { el } from './dom.js';

/** A table that scrolls sideways, by keyboard too.
 * @param {string} label @param {HTMLElement[]} headings @param {HTMLElement[]} rows @param {string} [look] Its classes. */
export const wideTable = (label, headings, rows, look = 'grid') =>
  el('div', { class: 'wide', tabindex: 0, role: 'group', 'aria-label': label },
    el('table', { class: look }, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows)));
