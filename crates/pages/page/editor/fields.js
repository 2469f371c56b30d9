// A field for each key, of an entry or of the pack.
/** @import {Content, Item} from '../authoring/types.js' */
import { asText, keyName, oneLine } from '../authoring/findings.js';
import { AS_TYPED, el } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** @typedef {(key: string, value: Content) => void} Change */

const LISTS = ['wrong', 'accept'];
const MOST_ROWS = 8;
/** The keys whose value is one of a few. @type {Record<string, [string[], (value: string) => string] | undefined>} */
const NAMED = {
  mode: [['hangman', 'wagers', 'estimate', 'choice', 'typed'], (game) => t('game-title', { game })],
  difficulty: [['easy', 'medium', 'hard'], (level) => t('picker-level', { level })],
  accents: [['lenient', 'strict'], (accents) => t('picker-accent-rule', { accents })],
  exact: [['true'], () => t('editor-exact')],
};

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
  const named = NAMED[key];
  if (named) {
    const [known, name] = named;
    const values = ['', ...known, ...(known.includes(asText(value)) || !value ? [] : [asText(value)])];
    const label = (/** @type {string} */ each) => (known.includes(each) ? name(each) : each || t('editor-usual'));
    const select = el('select', { name: key },
      ...values.map((each) => el('option', { value: each, selected: each === asText(value) }, label(each))));
    select.addEventListener('change', () => change(key, select.value));
    return select;
  }
  return isList ? listControl(key, /** @type {Content[]} */ ([value ?? []].flat()), change) : textControl(key, asText(value), change);
}

/** Labelled fields for the `usual` keys, and for any that `item` has beyond those and the ones `elsewhere`.
 * @param {Item} item @param {{usual: string[], elsewhere: string[]}} keys @param {Change} change */
export function fields(item, { usual, elsewhere }, change) {
  const keys = [...new Set([...usual, ...Object.keys(item.keys)])].filter((key) => !elsewhere.includes(key));
  return keys.map((key) => {
    const isList = LISTS.includes(key) || (!usual.includes(key) && Array.isArray(item.keys[key]));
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
