// The pack in the editor, with its history. A state is never changed, so an old one can simply be put back.
/** @import {Content, Item, EditablePack} from '../authoring/types.js' */
import { withCommentsAt, withoutComments } from './comments.js';

/**
 * @typedef {Item & {id: number}} Row Its `id` lasts through edits and moves.
 * @typedef {{head: Item, entries: Row[], closing?: string[]}} State
 * @typedef {{id?: number, key?: string}} Spot A row's field, or with no `id` one of the pack's own.
 */

const MOST_UNDONE = 500;
/** Typing in one field is one step, until it pauses for this long. */
const PAUSE_MS = 1500;

let lastId = 0;

/** @param {Item} [item] @returns {Row} */
export const newRow = (item = { keys: {} }) => ({ ...item, id: ++lastId });

/** There is always a row to type in. @param {EditablePack} manuscript @returns {State} */
const stateOf = ({ head, entries, closing }) => ({ head, closing, entries: entries.length > 0 ? entries.map(newRow) : [newRow()] });

/** @param {Item} item */
export const isBlank = ({ keys }) => Object.values(keys).every((value) => String(value).trim() === '');

/** @param {EditablePack} first @param {() => void} changed */
export function createDraft(first, changed) {
  let state = stateOf(first);
  /** @type {{state: State, spot: Spot}[]} */
  const past = [];
  /** @type {typeof past} */
  const future = [];
  let typing = { spot: '', until: 0 };

  /** @param {State} next @param {Spot} spot Where to look when it is undone. */
  function step(next, spot, isTyping = false) {
    const goesOn = isTyping && typing.spot === JSON.stringify(spot) && Date.now() < typing.until;
    if (!goesOn) past.push({ state, spot });
    past.splice(0, past.length - MOST_UNDONE);
    future.length = 0;
    typing = { spot: isTyping ? JSON.stringify(spot) : '', until: Date.now() + PAUSE_MS };
    state = next;
    changed();
  }

  /** @param {typeof past} from @param {typeof past} to */
  function travel(from, to) {
    const reached = from.pop();
    if (!reached) return undefined;
    to.push({ state, spot: reached.spot });
    state = reached.state;
    typing.spot = '';
    changed();
    return reached.spot;
  }

  /** Changes the row of `spot`, or the head. @param {Spot} spot @param {(item: Item) => Partial<Item>} change */
  function type({ id, key }, change) {
    /** @template {Item} T @param {T} item @returns {T} */
    const changedIn = (item) => ({ ...item, ...change(item) });
    const next = id === undefined
      ? { ...state, head: changedIn(state.head) }
      : { ...state, entries: state.entries.map((row) => (row.id === id ? changedIn(row) : row)) };
    step(next, { id, key }, true);
  }

  /** @param {number | undefined} id */
  const indexOf = (id) => state.entries.findIndex((row) => row.id === id);

  return {
    state: () => state,
    indexOf,
    /** @param {Spot & {key: string}} spot @param {Content} value */
    set: (spot, value) => type(spot, (item) => ({ keys: { ...item.keys, [spot.key]: value } })),
    /** @param {number | undefined} id @param {'comments' | 'remarks'} kind @param {string[]} lines */
    setComments: (id, kind, lines) => type({ id, key: `#${kind}` }, () => ({ [kind]: lines })),
    /** @param {string[]} closing */
    setClosing: (closing) => step({ ...state, closing }, { key: '#closing' }, true),
    /** Puts `rows` in place of `count` from `index`. @param {number} index @param {number} count @param {Row[]} rows */
    splice(index, count, rows) {
      const entries = [...state.entries.slice(0, index), ...rows, ...state.entries.slice(index + count)];
      const { id } = state.entries[count > 0 ? index : Math.max(0, index - 1)];
      const left = state.entries.slice(index, index + count).flatMap((row) => row.comments ?? []);
      step(withCommentsAt({ ...state, entries: entries.length > 0 ? entries : [newRow()] }, index, left), { id });
    },
    /** The row lands under the same comments as the row whose place it takes. @param {number} id @param {number} wanted */
    move(id, wanted) {
      const from = indexOf(id);
      const to = Math.max(0, Math.min(wanted, state.entries.length - 1));
      if (to === from) return;
      const row = state.entries[from];
      const rest = withCommentsAt({ ...state, entries: state.entries.filter((each) => each !== row) }, from, row.comments ?? []);
      const entries = [...rest.entries];
      if (to < from) entries.splice(to, 1, { ...row, comments: entries[to].comments }, withoutComments(entries[to]));
      else entries.splice(to, 0, withoutComments(row));
      step({ ...rest, entries }, { id });
    },
    /** @param {EditablePack} manuscript */
    replace: (manuscript) => step(stateOf(manuscript), {}),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
  };
}
