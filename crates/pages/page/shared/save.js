import { el } from './dom.js';

const KEPT_MS = 60000;

/** Puts `file` among the browser's downloads. @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
