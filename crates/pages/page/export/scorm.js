// The SCORM 1.2 interface of the learning platform around this page, if there is one.

/**
 * @typedef {Record<'LMSInitialize' | 'LMSCommit' | 'LMSFinish' | 'LMSGetValue', (argument: string) => unknown>
 *   & {LMSSetValue: (element: string, value: string) => unknown}} Api
 * @typedef {NonNullable<ReturnType<typeof connectToPlatform>>} Platform
 */

/** The most UTF-16 units in a text, but for `suspend_data`. */
const LONGEST_TEXT = 255;
/** While a session is open, the platform's API object holds its start under this key. That object outlasts a reload of our frame. */
const SESSION_BEGAN = Symbol.for('quizzard.sessionBegan');

/** @param {Window | null} frame @returns {Api | undefined} */
function apiAround(frame) {
  if (!frame) return undefined;
  try {
    const api = /** @type {Window & {API?: Api}} */ (frame).API;
    if (api?.LMSInitialize) return api;
  } catch {
    // A frame from another site is closed to us, but one above it may not be.
  }
  return frame.parent === frame ? undefined : apiAround(frame.parent);
}

/** @param {unknown} result */
const succeeded = (result) => String(result) === 'true';

/** Cut between characters, since half of one stops Moodle's saving. @param {string} text */
export const shortText = (text) => text.replace(/\s+/g, ' ').slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, '');

/** @param {number} milliseconds */
export function timespan(milliseconds) {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export const findApi = () => apiAround(window) ?? apiAround(window.top?.opener);

/**
 * Starts a session, or goes on with the one that this frame had before it was reloaded. The session ends when the page is left.
 * @param {Api} api
 * @returns Nothing if the platform refuses, as most do once a session has ended.
 */
export function connectToPlatform(api) {
  const beganBefore = Reflect.get(api, SESSION_BEGAN);
  const isResumed = typeof beganBefore === 'number';
  if (!isResumed && !succeeded(api.LMSInitialize(''))) return undefined;
  const began = isResumed ? beganBefore : Date.now();
  Reflect.set(api, SESSION_BEGAN, began);
  let isOpen = true;
  let isReloading = false;

  /** @param {string} element */
  const get = (element) => (isOpen ? String(api.LMSGetValue(element) ?? '') : '');
  /** @param {Record<string, string | number>} values @returns {boolean} Whether all were taken. */
  const set = (values) => isOpen && Object.entries(values).map(([name, value]) => api.LMSSetValue(name, String(value))).every(succeeded);
  const setTime = () => set({ 'cmi.core.session_time': timespan(Date.now() - began) });

  function commit() {
    setTime();
    return isOpen && succeeded(api.LMSCommit(''));
  }

  function finish() {
    if (!isOpen) return;
    setTime();
    api.LMSFinish('');
    Reflect.deleteProperty(api, SESSION_BEGAN);
    isOpen = false;
  }

  /** Loads this page again, within the same session. */
  function reload() {
    isReloading = true;
    location.reload();
  }

  // Recent browsers tell of a reload that the pupil or the platform has asked for. In others it ends the session.
  addEventListener('pageswap', ({ activation }) => {
    isReloading ||= activation?.navigationType === 'reload';
  });
  addEventListener('pagehide', () => (isReloading ? commit() : finish()));
  // A phone may end a page that is out of sight, and say nothing.
  document.addEventListener('visibilitychange', () => document.hidden && commit());
  // A page that the Back button has brought back has no session any more.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return { get, set, commit, reload };
}
