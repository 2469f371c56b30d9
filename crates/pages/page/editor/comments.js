// The comments above an entry may head a whole section, so they keep their place when the entry leaves it.
/** @import {Row, State} from './draft.js' */

/** @param {Row} row @returns {Row} */
export const withoutComments = (row) => ({ ...row, comments: [] });

/** `state` with `comments` first above the row at `index`, or after the last row.
 * @param {State} state @param {number} index @param {string[]} comments @returns {State} */
export function withCommentsAt(state, index, comments) {
  if (comments.length === 0) return state;
  if (index >= state.entries.length) return { ...state, closing: [...comments, ...state.closing ?? []] };
  const headed = (/** @type {Row} */ row) => ({ ...row, comments: [...comments, ...row.comments ?? []] });
  return { ...state, entries: state.entries.map((row, each) => (each === index ? headed(row) : row)) };
}
