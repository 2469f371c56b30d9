// The host's key. Beside a home page, solo play is the host's too.
import { inBrowser } from './memory.js';

/** This page's own, since the browser may forbid storage. @type {string | undefined} */
let key;

export const hostKey = () => key ?? inBrowser.recall('host.key') ?? '';

/** @param {string} value */
export function setKey(value) {
  key = value;
  inBrowser.remember('host.key', key || null);
}

/** A header cannot carry other characters, so such a key is sent as none. @returns {Record<string, string>} */
export const authorization = () => (/^[ -~]+$/.test(hostKey()) ? { Authorization: `Bearer ${hostKey()}` } : {});
