/** Keeps the screen from going to sleep until `signal` is aborted. A browser allows that only on this computer's own
 * address or over HTTPS, and lets go whenever the page is hidden. @param {AbortSignal} signal */
export function stayAwake(signal) {
  async function hold() {
    if (document.hidden || !('wakeLock' in navigator)) return;
    // eslint-disable-next-line compat/compat -- An older browser has returned by now.
    const lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener('abort', () => lock?.release());
  }
  document.addEventListener('visibilitychange', hold, { signal });
  hold();
}
