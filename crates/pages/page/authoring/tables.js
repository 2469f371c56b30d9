// The tables that show how a list was read.
/** @import {Item, Reading} from './types.js' */
import { button, dropdown, el, packText } from '../shared/dom.js';
import { wideTable } from '../shared/table.js';
import { figure, t } from '../shared/words.js';
import { asText, keyName } from './findings.js';
import KEYS from './keys.js';

const ENTRIES_SHOWN = 200;
/** What a column can be made into. */
const USES = KEYS.entry.filter((each) => each.is_offered_for_columns).map(({ key }) => key);
const SHOWN_KEYS = [...USES, 'mode'];

/** @param {string} label @param {HTMLElement[]} headings @param {HTMLElement[][]} rows */
const table = (label, headings, rows) => wideTable(label, headings, rows.map((row) => el('tr', {}, ...row)));

/** @param {string} text */
const cell = (text) => el('td', {}, packText(text));

/** The file's first rows, with what each column is. @param {Reading} reading @param {(column: number, key: string) => void} change */
export function columnsTable({ columns, rows }, change) {
  const headings = columns.map(({ heading, key }, index) => {
    const uses = key && !USES.includes(key) ? [...USES, key] : USES;
    const number = index + 1;
    const label = t('bring-column', { number });
    const select = dropdown({ name: `column-${number}`, 'aria-label': label }, (use) => change(number, use),
      el('option', { value: '' }, t('bring-leave-out')),
      ...uses.map((use) => el('option', { value: use, selected: use === key }, keyName(use))));
    return el('th', { scope: 'col' }, select, el('small', {}, packText(heading || label)));
  });
  return table(t('bring-columns'), headings, rows.slice(0, 3).map((row) => row.map(cell)));
}

/** @param {Item[]} entries */
export function entriesTable(entries) {
  const shown = entries.slice(0, ENTRIES_SHOWN);
  const keys = SHOWN_KEYS.filter((key) => shown.some((entry) => entry.keys[key]));
  /** @param {Item} entry @param {string} key */
  function value({ keys: values }, key) {
    if (key === 'image') return values.image ? '✓' : '';
    return key === 'mode' && values.mode ? t('game-title', { game: asText(values.mode) }) : asText(values[key]);
  }
  const node = table(t('bring-entries'), ['#', ...keys.map(keyName)].map((text) => el('th', { scope: 'col' }, text)),
    shown.map((entry, index) => [figure(index + 1), ...keys.map((key) => value(entry, key))].map(cell)));
  node.classList.add('tall');
  return [node, entries.length > shown.length && el('small', {}, t('bring-more-entries', { count: entries.length - shown.length }))];
}

/** The ways in which an unclear file could be read. @param {Reading[]} readings @param {(reading: Reading) => void} choose */
export function candidates(readings, choose) {
  return el('div', { class: 'candidates' }, ...readings.map((reading, index) => {
    const keys = reading.entries.some(({ text }) => text) ? /** @type {const} */ (['answer', 'text']) : /** @type {const} */ (['answer']);
    const name = t('bring-reading', { number: index + 1 });
    return el('div', { class: 'stack' },
      table(name, keys.map((key) => el('th', { scope: 'col' }, keyName(key))),
        reading.entries.map((entry) => keys.map((key) => cell(entry[key])))),
      button(t('bring-choose-reading'), () => choose(reading), { 'aria-label': `${t('bring-choose-reading')}: ${name}` }));
  }));
}
