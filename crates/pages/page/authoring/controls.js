// The controls beside the preview's table. Each shows its part of `how`, and reports a change to it.
/** @import {How, Sheet} from './types.js' */
import { AS_TYPED, dropdown, el, packText } from '../shared/dom.js';
import { figure, t } from '../shared/words.js';
import { NO_COLUMNS } from './choices.js';
import { asSentence } from './findings.js';

/** @typedef {(change: How) => unknown} Change */

/** The separators that are offered, by their names in the catalogue. @type {Record<string, How>} */
const SEPARATORS = {
  words: { from: 'words', header: false },
  tab: { separator: 'tab' },
  comma: { separator: ',' },
  semicolon: { separator: ';' },
  dash: { separator: ' - ' },
  colon: { separator: ':' },
  equals: { separator: '=' },
  space: { separator: 'space' },
  question: { separator: '?' },
  bracket: { separator: '(' },
  script: { separator: 'script' },
  numbers: { from: 'numbers' },
  grid: { from: 'grid' },
  records: { from: 'records' },
};
const MOST_LINES = 8;
const ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256',
  'windows-1257', 'shift_jis', 'gbk', 'big5', 'euc-kr'];

/** @param {string} label @param {string} name @param {string} chosen @param {string[][]} options Each is a value and its label.
 * @param {(value: string) => unknown} choose */
function choiceField(label, name, chosen, options, choose) {
  const select = dropdown({ name }, choose, ...options.map(([value, text]) => el('option', { value, selected: value === chosen }, text)));
  return el('label', { class: 'field' }, el('span', {}, label), select);
}

/** @param {Node | string} label @param {string} name @param {boolean | undefined} checked @param {(checked: boolean) => unknown} change
 * @param {{about?: string, disabled?: boolean}} [options] */
function tick(label, name, checked, change, { about, disabled } = {}) {
  const input = el('input', { type: 'checkbox', name, checked, disabled });
  input.addEventListener('change', () => change(input.checked));
  return el('label', { class: 'tick' }, input, el('span', {}, label, about && el('small', {}, about)));
}

/** @param {How} how @param {Change} change */
function separatorFields({ from, separator }, change) {
  /** @param {How} cut */
  const cutBy = (cut) => change({ ...NO_COLUMNS, from: undefined, separator: undefined, lines_per_entry: undefined, ...cut });
  const isChosen = (/** @type {string} */ name) =>
    (separator ? SEPARATORS[name].separator === separator : SEPARATORS[name].from === from);
  const chosen = Object.keys(SEPARATORS).find(isChosen) ?? (separator ? 'own' : from ?? '');
  const named = (/** @type {string} */ name) => [name, t('bring-separator-name', { name })];
  const options = [...Object.keys(SEPARATORS), 'other'].map(named);
  if (!SEPARATORS[chosen]) options.unshift(chosen === 'own' ? [chosen, separator ?? ''] : named(chosen));

  const typed = el('input', { name: 'own-separator', size: 6, ...AS_TYPED });
  typed.addEventListener('change', () => typed.value && cutBy({ separator: typed.value }));
  const own = el('label', { class: 'field', hidden: true }, el('span', {}, t('bring-own-separator')), typed);
  return [choiceField(t('bring-separator'), 'separator', chosen, options, (name) => {
    own.hidden = name !== 'other';
    if (name === 'other') typed.focus();
    else if (SEPARATORS[name]) cutBy(SEPARATORS[name]);
  }), own];
}

/** How a text is cut into rows and columns, and whether the first row is headings. @param {How} how @param {Change} change */
export function layoutFields(how, change) {
  const isText = Boolean(how.from || how.separator || how.lines_per_entry);
  const most = Math.max(MOST_LINES, how.lines_per_entry ?? 0);
  const counts = Array.from({ length: most }, (_, index) => [String(index + 1), figure(index + 1)]);
  const lines = choiceField(t('bring-lines'), 'lines', String(how.lines_per_entry ?? 1), counts, (count) =>
    change({ ...NO_COLUMNS, from: undefined, separator: undefined, lines_per_entry: Number(count) }));
  // Marked lines say themselves where an entry ends, and their headings are not in the file.
  const isMarked = how.from === 'records';
  return [
    ...(isText ? separatorFields(how, change) : []),
    isText && !isMarked && lines,
    how.columns && !isMarked && how.from !== 'grid' && tick(t('bring-header'), 'header', how.header, (header) => change({ header })),
  ];
}

/** A tick for each sheet of a workbook that has several. @param {Sheet[]} sheets @param {Change} change */
export function sheetTicks(sheets, change) {
  const read = sheets.filter((sheet) => sheet.is_read);
  /** @param {Sheet} sheet @param {boolean} isTicked */
  function choose(sheet, isTicked) {
    const ticked = sheets.filter((each) => (each === sheet ? isTicked : each.is_read));
    // The table shows the first sheet that is read.
    change({ ...(ticked[0] === read[0] ? {} : NO_COLUMNS), sheets: ticked.map(({ name }) => name) });
  }
  const ticks = sheets.map((sheet, index) => tick(packText(sheet.name), `sheet-${index + 1}`, sheet.is_read,
    (isTicked) => choose(sheet, isTicked),
    { about: sheet.doubt && asSentence(sheet.doubt.message), disabled: sheet.is_read && read.length === 1 }));
  return sheets.length > 1 && el('fieldset', {}, el('legend', {}, t('bring-sheets')), el('div', { class: 'sheets' }, ...ticks));
}

/** What few lists need. @param {How} how @param {Change} change */
export function rareFields(how, change) {
  const encodings = ['', ...ENCODINGS].map((encoding) => [encoding, t('bring-encoding-name', { encoding })]);
  return el('div', { class: 'pairs' },
    tick(t('bring-keep-whole'), 'keep_whole', how.keep_whole, (isWhole) => change({ keep_whole: isWhole }),
      { about: t('bring-keep-whole-about') }),
    choiceField(t('bring-encoding'), 'encoding', how.encoding ?? '', encodings, (name) => change({ encoding: name || undefined })),
    typeof how.first_option === 'number' && choiceField(t('bring-first-option'), 'first_option', String(how.first_option),
      [0, 1].map((first) => [String(first), figure(first)]), (first) => change({ first_option: Number(first) })));
}
