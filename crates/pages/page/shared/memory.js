// A browser may forbid storage; the game then works, but is not remembered.
import { attempt } from './attempt.js';

const PREFIX = 'quizzard.';

/** @param {() => Storage} storage */
function memory(storage) {
  /** @param {string} name */
  const recall = (name) => attempt(() => storage().getItem(PREFIX + name), null);

  /** @param {string} name @param {string | null} value */
  function remember(name, value) {
    attempt(() => (value === null ? storage().removeItem(PREFIX + name) : storage().setItem(PREFIX + name, value)), null);
  }

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  const recallJson = (name, otherwise) => attempt(() => JSON.parse(recall(name) ?? 'null'), null) ?? otherwise;

  /** The names that begin with `start`. @param {string} start */
  function names(start) {
    const keys = attempt(() => Object.keys(storage()), []);
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }
  return { recall, remember, recallJson, names };
}

/** Shared by all of the browser's tabs, unless it allows only a tab's own storage. */
export const inBrowser = memory(() => attempt(() => localStorage, null) ?? sessionStorage);
/** This tab's own, which outlasts a reload. */
export const inTab = memory(() => sessionStorage);
