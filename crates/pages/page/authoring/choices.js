// What the preview's controls show, as the request that reads a list in just that way.
/** @import {How, Preview} from './types.js' */

/** The keys that any number of columns may have. */
const REPEATABLE = ['', 'option', 'wrong', 'accept', 'section', 'mode'];
/** What a change of the separator or of the sheets unsettles, since the columns are then other columns. */
export const NO_COLUMNS = { columns: undefined, header: undefined, first_option: undefined };

/** Everything that the controls show of how a list is read. @param {Preview} preview @param {number} [index] Which reading.
 * @returns {How} */
export function shownChoices({ readings, sheets }, index = 0) {
  const ticked = { sheets: sheets.filter((sheet) => sheet.is_read).map(({ name }) => name) };
  const reading = readings[index];
  if (!reading) return ticked;
  const { from, separator, lines_per_entry, first_option } = reading.how;
  const columns = reading.columns.map(({ key }) => key ?? '');
  const header = reading.columns.some(({ heading }) => typeof heading === 'string');
  return { ...ticked, from, separator, lines_per_entry, first_option, columns, header };
}

/** Whether the columns are those of a quiz with choices, which has one answer to a row. @param {string[]} keys */
export const hasOptions = (keys) => keys.includes('option') || keys.includes('wrong');

/** @param {string[]} keys */
export const swapped = (keys) => keys.map((key) => ({ answer: 'text', text: 'answer' })[key] ?? key);

/** The columns' `keys`, once the one at `index` is given `key`. A column that can no longer have that key is left out.
 * @param {string[]} keys @param {number} index @param {string} key */
export function withKey(keys, index, key) {
  const count = (/** @type {string} */ name) => keys.filter((each) => each === name).length;
  const changed = keys.map((each, at) => (at === index ? key : each));
  // Answers may stand in several columns, and each of those may have its own clues, hints and so on.
  const answers = changed.filter((each) => each === 'answer').length;
  const hasRoom = key === 'answer' ? !hasOptions(changed) : count(key) < answers;
  if (hasRoom || REPEATABLE.includes(key)) return changed;
  const areSides = [key, keys[index]].sort().join() === 'answer,text';
  const former = keys.lastIndexOf(key);
  if (former >= 0) changed[former] = areSides ? keys[index] : '';
  return changed;
}
