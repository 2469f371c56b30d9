// Work on a pack that the server has yet to confirm. The browser keeps it, so that it outlives a crash.
/** @import {EditablePack} from './types.js' */
import { inBrowser } from '../shared/memory.js';

/**
 * @typedef {{file: string, slot: string, version: string, manuscript: EditablePack}} Unsaved
 *   `version` is that of the file which it was to replace, and a new pack has no `file`. Each tab keeps its work in a `slot` of its own.
 */

const FOLDER = 'unsaved/';

/** The name under which the browser keeps it. @param {{file: string, slot: string}} work */
export const placeOf = ({ file, slot }) => `${FOLDER}${file}/${slot}`;

/** For each file, the oldest comes first. @returns {Unsaved[]} */
export const allUnsaved = () => inBrowser.names(FOLDER).sort().flatMap((place) => {
  const kept = inBrowser.recallJson(place, /** @type {Unsaved | undefined} */ (undefined));
  return kept?.manuscript ? [{ ...kept, file: place.slice(FOLDER.length, place.lastIndexOf('/')) }] : [];
});

/** The oldest work on `file` that is not saved. @param {string} file */
export const unsavedOf = (file) => allUnsaved().find((work) => work.file === file);

/** Forgets `work`, unless its tab has kept more since. @param {Unsaved} work */
export function forgetUnsaved(work) {
  const latest = inBrowser.recallJson(placeOf(work), work);
  if (JSON.stringify(latest.manuscript) === JSON.stringify(work.manuscript)) inBrowser.remember(placeOf(work), null);
}
