// A browser may forbid storage; the game then works, but is not remembered.

/** @param {() => Storage} storage */
function memory(storage) {
  /** @param {string} name */
  function recall(name) {
    try {
      return storage().getItem(`quizzard.${name}`);
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {string | null} value */
  function remember(name, value) {
    try {
      if (value === null) storage().removeItem(`quizzard.${name}`);
      else storage().setItem(`quizzard.${name}`, value);
    } catch {
      // See above.
    }
  }

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  function recallJson(name, otherwise) {
    try {
      return JSON.parse(recall(name) ?? 'null') ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** The names that begin with `start`. @param {string} start */
  function names(start) {
    try {
      return Object.keys(storage()).filter((name) => name.startsWith(`quizzard.${start}`)).map((name) => name.slice('quizzard.'.length));
    } catch {
      return [];
    }
  }
  return { recall, remember, recallJson, names };
}

/** Shared by all of the browser's tabs, unless it allows only a tab's own storage. */
export const inBrowser = memory(() => {
  try {
    return localStorage;
  } catch {
    return sessionStorage;
  }
});
/** This tab's own, which outlasts a reload. */
export const inTab = memory(() => sessionStorage);
