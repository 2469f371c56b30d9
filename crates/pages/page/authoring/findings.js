// What `check` says. The server words it for a page, with the names of fields in place of keys, and no flags.
/** @import {Content, Finding} from './types.js' */
import { el } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** What the page calls a key. @param {string} key */
export const keyName = (key) => t('key-name', { key });

/** A value as one line. @param {Content | undefined} content @returns {string} */
export function asText(content) {
  if (Array.isArray(content)) return content.map((item) => asText(/** @type {Content} */ (item))).join(' · ');
  return typeof content === 'object' ? JSON.stringify(content) : content ?? '';
}

/** For a field of one line, which would drop each line break and so join two words. @param {string} text */
export const oneLine = (text) => text.replace(/[\r\n]+$/, '').replace(/[\r\n]+/g, ' ');

/** @param {string} text */
export const capitalised = (text) => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());

/** Gives a clause of the server's a capital and a full stop. @param {string} clause */
export const asSentence = (clause) => capitalised(clause).replace(/[^.?!…؟]$/u, '$&.');

/** @param {Finding} finding */
export function findingText({ code, message, fix }) {
  if (code === 'no_image_text') return t('finding-no-description');
  const ownFix = t('finding-fix', { code });
  return [asSentence(message), ownFix || asSentence(fix)].join(' ');
}

/** @param {Finding} finding @param {string} [place] */
export const findingLine = (finding, place) => el('li', { class: finding.skipped ? 'finding error' : 'finding' },
  el('b', {}, [place, finding.skipped && t('finding-left-out')].filter(Boolean).join(' · ')), ' ', findingText(finding));
