/** @import {Child} from './dom.js' */
import { button, el } from './dom.js';

/** @param {number} number */
export const figure = (number) => number.toLocaleString('en');

/** @param {number} number @param {string} one @param {string} [many] */
export const counted = (number, one, many = `${one}s`) => `${figure(number)} ${number === 1 ? one : many}`;

/** Leaves unchanged text alone, since replacing it would cancel a click or a selection. @param {Node} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** A modal panel over the projected screen. @param {string} title @param {Child[]} children */
export function sheet(title, ...children) {
  const node = el('dialog', { class: 'sheet card', 'aria-label': title });
  node.append(el('div', { class: 'bar' }, el('h2', {}, title), button('Done', () => node.close())),
    el('div', { class: 'contents', tabindex: 0, role: 'group', 'aria-label': title }, ...children));
  return node;
}

/** @param {string} title @param {Child[]} children */
export function showSheet(title, ...children) {
  const node = sheet(title, ...children);
  node.addEventListener('close', () => node.remove());
  document.body.append(node);
  node.showModal();
}

/** @param {string} label @param {string[]} headings @param {Child[][]} rows */
export function table(label, headings, rows) {
  return el('table', { class: 'grid', 'aria-label': label },
    el('thead', {}, el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading)))),
    el('tbody', {}, ...rows.map((cells) => el('tr', {}, ...cells.map((cell) => el('td', {}, cell))))));
}
