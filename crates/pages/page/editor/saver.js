// Keeps the file in step with the editor. What the server has yet to confirm is kept in the browser too.
/** @import {Finding, Saved} from '../authoring/types.js' */
/** @import {State} from './draft.js' */
import { createPack, savePack } from '../authoring/packs.js';
import { placeOf } from '../authoring/unsaved.js';
import { inBrowser } from '../shared/memory.js';
import { isBlank } from './draft.js';

/** @typedef {{kind: 'empty' | 'saved' | 'saving' | 'changed' | 'gone' | 'failed', message?: string}} Status */

const PAUSE_MS = 400;
const RETRY_MS = 5000;
/** These outlast the editor's screen, so that leaving it at once loses nothing. */
const FOR_GOOD = new AbortController().signal;

/**
 * @param {{file: string, version: string, slot?: string}} first With no `file`, the first save makes one.
 * @param {{state: () => State, status: (status: Status) => void, saved: (saved: Saved, of: State) => void}} editor
 */
export function createSaver({ file, version, slot = `${Date.now()}-${Math.random()}` }, { state, status, saved }) {
  let timer = 0;
  let isSending = false;
  let isBehind = false;
  /** The file is not to be written until the person has said what to do. */
  let isHeld = false;
  /** What this tab last kept in the browser. A tab that has taken up its slot may have kept more since. */
  let kept = '';
  const place = () => placeOf({ file, slot });

  function keep() {
    kept = JSON.stringify({ slot, version, manuscript: state() });
    inBrowser.remember(place(), kept);
  }

  function forget() {
    if (inBrowser.recall(place()) === kept) inBrowser.remember(place(), null);
  }

  /** @returns {Promise<void>} */
  async function send() {
    clearTimeout(timer);
    if (isSending || isHeld || !isBehind) return;
    const manuscript = state();
    // The file is named after the title, which may be half typed until there is an entry.
    if (!file && manuscript.entries.every(isBlank)) return status({ kind: 'empty' });
    isSending = true;
    /** @type {Saved & {error?: {code?: string, message: string}}} */
    const reply = await (file ? savePack({ file, version, manuscript }, FOR_GOOD) : createPack(manuscript, FOR_GOOD));
    isSending = false;
    // A home page in another tab may have saved this tab's later work, which the server will then recognise.
    if (reply.error?.code === 'changed' && state() !== manuscript) return send();
    if (reply.error) return refused(reply.error);
    forget();
    ({ file, version } = reply);
    isBehind = state() !== manuscript;
    saved(reply, manuscript);
    if (!isBehind) return status({ kind: 'saved' });
    keep();
    timer = setTimeout(send, PAUSE_MS);
  }

  /** @param {{code?: string, message: string}} error */
  function refused({ code, message }) {
    isHeld = code === 'changed' || code === 'not_found';
    if (isHeld) return status({ kind: code === 'changed' ? 'changed' : 'gone', message });
    status({ kind: 'failed', message });
    timer = setTimeout(send, RETRY_MS);
  }

  return {
    file: () => file,
    version: () => version,
    isBehind: () => isBehind,
    /** Whether closing the tab now would lose anything, as it would in a browser that stores nothing. */
    isAtRisk: () => isBehind && inBrowser.recall(place()) !== kept,
    changed() {
      isBehind = true;
      keep();
      if (isHeld) return;
      status({ kind: 'saving' });
      clearTimeout(timer);
      timer = setTimeout(send, PAUSE_MS);
    },
    /** Saves now. Gives whether all is saved. */
    async flush() {
      while (isSending) await new Promise((resolve) => setTimeout(resolve, 20));
      await send();
      return !isBehind;
    },
    /** The editor now shows the file as it is. @param {{file: string, version: string}} latest */
    settle(latest) {
      clearTimeout(timer);
      forget();
      ({ file, version } = latest);
      isBehind = false;
      isHeld = false;
      status({ kind: 'saved' });
    },
  };
}

/** Each row's findings by its id, and the pack's own under `undefined`. @param {Finding[]} findings @param {State} of */
export function byRow(findings, of) {
  /** @type {Map<number | undefined, Finding[]>} */
  const rows = new Map();
  for (const finding of findings) {
    const id = of.entries[finding.entry ?? -1]?.id;
    rows.set(id, [...rows.get(id) ?? [], finding]);
  }
  return rows;
}
