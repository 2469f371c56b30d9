// The list of own packs, and what can be done with each.
/** @import {Home, OwnPack} from './types.js' */
import { asCopy, createPack, edit, goWith, packPath } from '../authoring/packs.js';
import { VERY_SLOW, download, fetchFile, request } from '../shared/api.js';
import { ask } from '../shared/dialog.js';
import { button, el, packText, problemLine, workButton, write } from '../shared/dom.js';
import { FORMATS, LANGUAGE, languageName, t } from '../shared/words.js';
import { showExport } from './export.js';
import { isUpToDate } from './unsaved.js';

/** @typedef {() => Promise<string | undefined | void> | void} Work It gives what went wrong. */
/** @typedef {{changed: () => void, bring: (files: File[]) => void, signal: AbortSignal}} Page */

/** @param {Home} home @param {AbortSignal} signal @returns {Promise<string>} What went wrong, or nothing. */
async function copyBuiltIn({ built_in: packs }, signal) {
  const languages = [...new Set([LANGUAGE, ...packs.map(({ language }) => language)])];
  const field = el('select', { 'aria-label': t('picker-pack') }, ...languages.map((tag) => el('optgroup', { label: languageName(tag) },
    ...packs.filter(({ language }) => language === tag).map(({ name, title }) => el('option', { value: name }, title)))));
  if (!(await ask(t('packs-copy-which'), [t('packs-copy')], { field }))) return '';
  const manuscript = await request(`/api/home/built-in/${encodeURIComponent(field.value)}`, { signal });
  const saved = manuscript.error ? manuscript : await createPack(asCopy(manuscript), signal);
  if (!saved.error) edit(saved.file);
  return saved.error?.message ?? '';
}

/** @param {Home} home @param {Page} page */
export function packsCard(home, { changed, bring, signal }) {
  const problem = problemLine();

  /** @param {string} label @param {string} about @param {Work} work */
  const action = (label, about, work) =>
    workButton(label, async () => await work() || '', problem, { 'aria-label': about ? `${label}: ${about}` : undefined });

  /** @param {string} path @param {string} method */
  async function change(path, method) {
    const { error } = await request(path, { method, signal });
    if (!error || error.code === 'not_found') return changed();
    return String(error.message);
  }

  /** Another tool's file is read like a dropped one, to become a pack beside it. @param {string} file */
  async function open(file) {
    if (/\.ya?ml$/i.test(file) && !(await request(packPath(file), { ...VERY_SLOW, signal })).error) return edit(file);
    const content = await fetchFile(`${packPath(file)}/download`);
    return typeof content === 'string' ? content : bring([new File([content], file)]);
  }

  /** An action that must not be done on an older pack than the author last saw.
   * @param {string} label @param {{file: string, title: string}} pack @param {Work} work */
  const use = (label, pack, work) => action(label, pack.title, async () => (await isUpToDate(pack) ? work() : undefined));

  /** @param {OwnPack} pack */
  const row = ({ file, name, title, count, problems }) => el('li', {},
    el('div', { class: 'who' }, packText(title), el('small', {}, t('packs-about', { count, problems }))),
    el('div', { class: 'row' },
      count > 0 && use(t('packs-host'), { file, title }, () => goWith('/host', name)),
      count > 0 && use(t('board-title'), { file, title }, () => goWith('/board', name)),
      count > 0 && use(t('solo-play'), { file, title }, () => goWith('/play', name)),
      action(t('packs-edit'), title, () => open(file)),
      count > 0 && use(t('packs-export'), { file, title }, () => showExport({ name, title }, signal)),
      use(t('packs-download'), { file, title }, () => download(`${packPath(file)}/download`, file)),
      action(t('earlier-delete'), title, async () =>
        await ask(t('packs-delete-sure', { title }), [t('earlier-delete')]) && change(packPath(file), 'DELETE'))));

  /** @param {Home['deleted'][number]} pack */
  const deletedRow = ({ id, file }) => el('li', {},
    el('div', { class: 'who' }, packText(file), el('small', {}, new Date(id).toLocaleString(FORMATS))),
    action(t('packs-bring-back'), file, () => change(`/api/home/deleted/${id}`, 'POST')));

  return el('section', { class: 'listing card stack' }, el('h2', {}, t('picker-own-packs')), problem,
    home.packs.length > 0 && el('ul', { class: 'seats own' }, ...home.packs.map(row)),
    el('div', { class: 'row start' }, button(t('packs-new'), () => edit('')), button(t('packs-copy-built-in'), async () =>
      write(problem, await copyBuiltIn(home, signal)))),
    home.deleted.length > 0 && el('details', { class: 'more' }, el('summary', {}, t('packs-deleted', { count: home.deleted.length })),
      el('ul', { class: 'seats' }, ...home.deleted.map(deletedRow))));
}
