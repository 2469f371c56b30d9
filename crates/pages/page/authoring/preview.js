// How a pasted or dropped list is read, and the person's say in that.
/** @import {Child} from '../shared/dom.js' */
/** @import {How, EditablePack, Preview, Reading} from './types.js' */
import { VERY_SLOW, request } from '../shared/api.js';
import { button, dropdown, el, fill, problemLine, set } from '../shared/dom.js';
import { tickBox } from '../shared/fields.js';
import { t } from '../shared/words.js';
import { fileButton, isPicture, sizeLimit } from './files.js';
import { asText, findingLine, findingText, plainly } from './findings.js';
import { languageField } from './languages.js';
import { keepPicture } from './pictures.js';
import { candidates, columnsTable, entriesTable } from './tables.js';

const ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256',
  'windows-1257', 'shift_jis', 'gbk', 'big5', 'euc-kr'];

/** What asks for `reading`, with `column` as `key`. A side that it takes the place of goes where it was.
 * @param {Reading} reading @param {How['other_columns']} chosen What the person has said so far.
 * @param {number} column From 1. @param {string} key @returns {How} */
function withColumn({ how, columns }, chosen, column, key) {
  const keys = columns.map((each) => each.key ?? '');
  const former = keys.indexOf(key);
  const isSide = (/** @type {string} */ name) => name === 'answer' || name === 'text';
  if (former >= 0 && key !== 'wrong') keys[former] = isSide(key) && isSide(keys[column - 1]) ? keys[column - 1] : '';
  keys[column - 1] = key;
  const number = (/** @type {string} */ name) => (keys.includes(name) ? String(keys.indexOf(name) + 1) : undefined);
  // A column that they have not touched stays as its heading says.
  const others = { ...chosen };
  keys.forEach((each, index) => {
    if (isSide(each) || each === 'option') delete others[index + 1];
    else if (index === column - 1 || each !== (columns[index].key ?? '')) others[index + 1] = each;
  });
  return { ...how, answer_column: number('answer'), text_column: number('text') ?? 'none', other_columns: others };
}

/** The manuscript with the rows that were left out, each in its place, for the editor to mend. @param {Preview} preview */
function withLeftOut({ manuscript, left_out: leftOut }) {
  const entries = [...manuscript.entries];
  leftOut.forEach(({ after, item }, index) => entries.splice(after + index, 0, item));
  return { ...manuscript, entries };
}

/**
 * @param {{actions: (playable: EditablePack, whole: EditablePack) => Child, language?: string, signal: AbortSignal}} options
 *   `actions` stand below what can be played.
 */
export function createPreview({ actions, language, signal }) {
  const node = el('div', { class: 'preview stack', hidden: true });
  /** @type {File | undefined} */
  let list;
  /** @type {How} */
  let how = { language };
  let latest = new AbortController();
  signal.addEventListener('abort', () => latest.abort());

  /** @param {How} change */
  async function reread(change) {
    latest.abort();
    latest = new AbortController();
    const own = latest.signal;
    how = { ...how, ...change };
    node.hidden = !list;
    if (!list) return;
    const mebibytes = sizeLimit(list) / 2 ** 20;
    if (list.size > sizeLimit(list)) return fill(node, problemLine(t('bring-too-large', { name: list.name, mebibytes })));
    set(node, { 'aria-busy': 'true' });
    const query = new URLSearchParams({ name: list.name, how: JSON.stringify(how) });
    // A file that has been changed or moved since it was chosen cannot be read, and would be tried for ever.
    const body = await list.arrayBuffer().then((bytes) => new Blob([bytes]), () => undefined);
    const reply = body && await request(`/api/home/readings?${query}`, { ...VERY_SLOW, body, signal: own });
    if (own.aborted) return;
    set(node, { 'aria-busy': false });
    const focused = document.activeElement?.getAttribute('name');
    const wasOpen = Boolean(node.querySelector('.more[open]'));
    if (!reply) fill(node, problemLine(t('bring-unreadable', { name: list?.name ?? '' })));
    else if (reply.error) fill(node, problemLine(reply.error.message));
    else fill(node, ...draw(reply, wasOpen));
    if (focused) /** @type {HTMLElement | null} */ (node.querySelector(`[name="${focused}"]`))?.focus({ preventScroll: true });
  }

  /** @param {How} asked What settles the layout and the columns. */
  const readAs = (asked) =>
    reread({ ...asked, language: how.language, header: how.header, keep_whole: how.keep_whole, pictures: how.pictures,
      encoding: asked.encoding ?? how.encoding, swap: false });

  /** @param {File[]} files */
  async function addPictures(files) {
    const pictures = { ...how.pictures };
    const theirList = list;
    set(node, { 'aria-busy': 'true' });
    for (const picture of files) {
      const { file } = await keepPicture(picture, signal);
      if (file) pictures[picture.name] = file;
    }
    if (list === theirList) await reread({ pictures });
  }

  /** @param {Preview} preview @param {boolean} isOpen */
  function rareChoices({ readings: [reading] }, isOpen) {
    /** @param {string} label @param {'header' | 'keep_whole'} name @param {string} about @param {boolean} checked */
    function tick(label, name, about, checked) {
      const box = tickBox(label, name, about);
      const input = Object.assign(/** @type {HTMLInputElement} */ (box.firstElementChild), { checked });
      input.addEventListener('change', () => reread({ [name]: input.checked }));
      return box;
    }
    const encoding = dropdown({ name: 'encoding' }, (name) => reread({ encoding: name || undefined }),
      el('option', { value: '' }, t('bring-encoding-name', { encoding: '' })),
      ...ENCODINGS.map((name) =>
        el('option', { value: name, selected: name === how.encoding }, t('bring-encoding-name', { encoding: name }))));
    const hasHeader = reading?.columns.some(({ heading }) => heading);
    return el('details', { class: 'more', open: isOpen }, el('summary', {}, t('bring-more')), el('div', { class: 'pairs' },
      reading && tick(t('bring-header'), 'header', t('bring-header-about'), hasHeader),
      tick(t('bring-keep-whole'), 'keep_whole', t('bring-keep-whole-about'), Boolean(how.keep_whole)),
      el('label', { class: 'field' }, el('span', {}, t('bring-encoding')), encoding)));
  }

  /** @param {Preview} preview @param {boolean} isOpen Whether the rare choices were. @returns {Child[]} */
  function draw(preview, isOpen) {
    const { readings, problems, manuscript, playable, skipped } = preview;
    const [reading] = readings;
    if (preview.unclear) {
      const doubts = plainly(reading.doubts.map(({ message }) => message).join('; '));
      const choice = candidates(readings, (chosen) => readAs(chosen.how));
      return [el('h3', {}, t('bring-unclear')), el('p', {}, doubts), choice, rareChoices(preview, isOpen)];
    }
    const hasClues = manuscript.entries.some(({ keys }) => keys.text);
    const ofRows = problems.filter(({ code }) => code !== 'empty' && code !== 'no_language');
    const lacksPictures = problems.some(({ code }) => code === 'picture');
    // The manuscript has the likeliest language, which must not look as if the person had chosen it.
    const languageRead = preview.needs_language ? '' : asText(manuscript.head.keys.language);
    const notes = preview.notes.map(plainly);
    return [
      el('div', { role: 'status' }, el('h3', {}, t('bring-read', { count: playable, skipped }))),
      playable === 0 && problems.length === 1 && problemLine(findingText(problems[0])),
      playable > 0 && el('div', { class: 'pack' },
        languageField(how.language || languageRead, (code) => reread({ language: code || undefined })),
        !preview.is_pack && (hasClues || how.swap) && button(t('bring-swap'), () => reread({ swap: !how.swap }), { name: 'swap' })),
      playable > 0 && preview.needs_language && el('p', { class: 'notes' }, t('bring-which-language')),
      ...(playable > 0 ? entriesTable(manuscript.entries) : []),
      ofRows.length > 0 && problems.length + playable > 1
        && el('ul', { class: 'findings tall', tabindex: 0 },
          ...ofRows.map((each) => findingLine(each, t('bring-row', { row: each.line })))),
      lacksPictures && fileButton(t('bring-add-pictures'), addPictures, { accept: 'image/*', multiple: true }),
      playable > 0 && !preview.needs_language && actions(manuscript, withLeftOut(preview)),
      reading?.columns.length > 1 && el('h3', {}, t('bring-columns')),
      reading?.columns.length > 1 && columnsTable(reading, (column, key) =>
        readAs(withColumn(reading, how.other_columns, column, key))),
      notes.length > 0 && el('small', {}, notes.join(' ')),
      !preview.is_pack && rareChoices(preview, isOpen),
    ];
  }

  return {
    node,
    /**
     * Shows how the list among `files` is read, with any pictures among them. With none, it shows nothing.
     * @param {File[]} files @param {boolean} [isEdited] It is the last list with a change, so the language chosen for that still holds.
     */
    async read(files, isEdited = false) {
      const pictures = files.filter(isPicture);
      const isForLastList = pictures.length > 0 && pictures.length === files.length && list;
      if (!isForLastList) {
        list = files.find((file) => !isPicture(file)) ?? files[0];
        how = { language: isEdited ? how.language : language };
      }
      await (pictures.length > 0 && list && !isPicture(list) ? addPictures(pictures) : reread({}));
    },
  };
}

/** Pasted text, as a file. @param {string} text */
export const pasted = (text) => new File([text], `${t('bring-pasted-title')}.txt`);
