/**
 * Returns what `work` returns, or `otherwise` if it throws.
 * @template T, U @param {() => T} work @param {U} otherwise @returns {T | U}
 */
export function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
