// A field for each key, of an entry or of the pack.
/** @import {Content, Item} from '../authoring/types.js' */
/** @import {Key} from '../authoring/keys.js' */
import { asText, keyName, oneLine } from '../authoring/findings.js';
import KEYS from '../authoring/keys.js';
import { AS_TYPED, dropdown, el } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** @typedef {(key: string, value: Content) => void} Change */

const MOST_ROWS = 8;
/** What the page calls each value of a key that has only a few.
 * @type {Record<string, ((value: string) => string) | undefined>} */
const VALUE_NAMES = {
  mode: (game) => t('game-title', { game }),
  difficulty: (level) => t('picker-level', { level }),
  accents: (accents) => t('picker-accent-rule', { accents }),
  exact: () => t('editor-exact'),
  hide_clue: () => t('editor-clue-rule'),
};

/** @param {string} key */
const about = (key) => [...KEYS.entry, ...KEYS.pack].find((each) => each.key === key);

/** @param {Key[]} table @param {Key['place']} place */
export const keysIn = (table, place) => table.filter((each) => each.place === place).map(({ key }) => key);

/** A field of one line would drop the line breaks of a text that has any.
 * @param {string} key @param {string} value @param {Change} change */
function textControl(key, value, change) {
  // YAML ends a `|` text with a line break, which its author never typed.
  const lines = value.replace(/[\r\n]+$/, '').split(/\r\n?|\n/);
  const attributes = { ...AS_TYPED, name: key, dir: 'auto' };
  const field = lines.length > 1 ? el('textarea', { ...attributes, rows: Math.min(lines.length + 1, MOST_ROWS) }) : el('input', attributes);
  field.value = lines.join('\n');
  field.addEventListener('input', () => change(key, field.value));
  return field;
}

/** Each item is one line, and an item whose line is not changed stays as it was written.
 * @param {string} key @param {Content[]} items @param {Change} change */
function listControl(key, items, change) {
  const lines = items.map((item) => oneLine(asText(item)));
  const field = el('textarea', { name: key, rows: 3, dir: 'auto' });
  field.value = lines.join('\n');
  field.addEventListener('input', () => change(key, field.value.split('\n').map((line) => items[lines.indexOf(line)] ?? line)));
  return field;
}

/** @param {Item} item @param {string} key @param {Change} change */
export function control({ keys }, key, change, isList = false) {
  const value = keys[key];
  const known = about(key)?.values ?? [];
  if (known.length > 0) {
    const name = VALUE_NAMES[key] ?? String;
    const values = ['', ...known, ...(known.includes(asText(value)) || !value ? [] : [asText(value)])];
    const label = (/** @type {string} */ each) => (known.includes(each) ? name(each) : each || t('editor-usual'));
    return dropdown({ name: key }, (chosen) => change(key, chosen),
      ...values.map((each) => el('option', { value: each, selected: each === asText(value) }, label(each))));
  }
  return isList ? listControl(key, /** @type {Content[]} */ ([value ?? []].flat()), change) : textControl(key, asText(value), change);
}

/** Labelled fields for the folded keys of `table`, and for any key of `item` that the table does not know.
 * @param {Item} item @param {Key[]} table @param {Change} change */
export function fields(item, table, change) {
  const unknown = Object.keys(item.keys).filter((key) => table.every((each) => each.key !== key));
  return [...keysIn(table, 'folded'), ...unknown].map((key) => {
    const isList = about(key)?.is_list || (unknown.includes(key) && Array.isArray(item.keys[key]));
    return el('label', { class: 'field' },
      el('span', {}, isList ? t('editor-one-a-line', { name: keyName(key) }) : keyName(key)), control(item, key, change, isList));
  });
}

/** A labelled field for comments, one to a line.
 * @param {string} label @param {string} name @param {string[] | undefined} comments @param {(comments: string[]) => void} change */
export function commentsField(label, name, comments = [], change) {
  const field = el('textarea', { name, rows: 2, dir: 'auto' });
  const lines = comments.map((comment) => comment.replace(/^ /, ''));
  field.value = lines.join('\n');
  const asComment = (/** @type {string} */ line) => comments[lines.indexOf(line)] ?? ` ${line}`;
  field.addEventListener('input', () => change(field.value.trim() ? field.value.split('\n').map(asComment) : []));
  return el('label', { class: 'field' }, el('span', {}, label), field);
}
