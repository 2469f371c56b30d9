// Work that the editor left unsaved. The home page saves what it can, and shows the rest.
/** @import {Unsaved} from '../authoring/unsaved.js' */
import { asText, oneLine } from '../authoring/findings.js';
import { edit, savePack } from '../authoring/packs.js';
import { allUnsaved, forgetUnsaved, unsavedOf } from '../authoring/unsaved.js';
import { isBlank } from '../editor/draft.js';
import { ask } from '../shared/dialog.js';
import { button, el, packText } from '../shared/dom.js';
import { trouble } from '../shared/shell.js';
import { t } from '../shared/words.js';

/** A save to a full disk is tried for ever, and the page must not wait for that. */
const PATIENCE_MS = 5000;

/** Saves the work on each file that has not changed since. A new pack is left, because its own tab may yet create it. */
export async function saveUnsaved() {
  const attempt = new AbortController();
  const saves = allUnsaved().filter(({ file }) => file).map(async (work) => {
    if (!(await savePack(work, attempt.signal)).error) forgetUnsaved(work);
  });
  await Promise.race([Promise.all(saves), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  attempt.abort();
  trouble('');
}

/** Whether the pack's file has all the work on it, once that has been saved. If not, it offers the editor.
 * @param {{file: string, title: string}} pack */
export async function isUpToDate({ file, title }) {
  if (unsavedOf(file)) await saveUnsaved();
  if (!unsavedOf(file)) return true;
  if (await ask(t('unsaved-first', { title }), [t('packs-edit')])) edit(file);
  return false;
}

/** @param {Unsaved} work @param {() => void} changed */
function unsavedRow(work, changed) {
  const title = oneLine(asText(work.manuscript.head.keys.title)) || work.file || t('bring-pasted-title');
  async function discard() {
    if (!(await ask(t('unsaved-discard-sure', { title }), [t('unsaved-discard')]))) return;
    forgetUnsaved(work);
    changed();
  }
  /** @param {string} label @param {() => unknown} press */
  const action = (label, press) => button(label, press, { 'aria-label': `${label}: ${title}` });
  return el('li', {}, el('div', { class: 'who' }, packText(title)),
    el('div', { class: 'row' }, action(t('packs-edit'), () => edit(work.file)), action(t('unsaved-discard'), discard)));
}

/** The editor opens a file's oldest work first, so only that is listed. @param {() => void} changed */
export function unsavedCard(changed) {
  const all = allUnsaved();
  const oldest = all.filter(({ file }, index) => file !== all[index - 1]?.file);
  const hasWork = (/** @type {string} */ file) =>
    all.some((work) => work.file === file && (file || !work.manuscript.entries.every(isBlank)));
  const listed = oldest.filter(({ file }) => hasWork(file));
  return listed.length > 0 && el('section', { class: 'unsaved listing card stack' }, el('h2', {}, t('unsaved-heading')),
    el('p', {}, t('unsaved-about')), el('ul', { class: 'seats own' }, ...listed.map((work) => unsavedRow(work, changed))));
}
