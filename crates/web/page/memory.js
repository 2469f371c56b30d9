// A browser may forbid storage; the game then works, but is not remembered.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`quizzard.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string | null} value */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`quizzard.${name}`);
    else localStorage.setItem(`quizzard.${name}`, value);
  } catch {
    // See above.
  }
}
