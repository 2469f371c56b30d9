// What `check` says, put for someone who sees fields and buttons instead of keys and flags.
/** @import {Content, Finding} from './types.js' */
import { el } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** As English, French and Arabic write it. */
const SEMICOLON = /\s?[;؛] /;

/** What the page calls a key. @param {string} key */
export const keyName = (key) => t('key-name', { key });

/** A value as one line. @param {Content | undefined} content @returns {string} */
export function asText(content) {
  if (Array.isArray(content)) return content.map((item) => asText(/** @type {Content} */ (item))).join(' · ');
  return typeof content === 'object' ? JSON.stringify(content) : content ?? '';
}

/** For a field of one line, which would drop each line break and so join two words. @param {string} text */
export const oneLine = (text) => text.replace(/[\r\n]+$/, '').replace(/[\r\n]+/g, ' ');

/** The page has a control for every flag, so a clause that names one is dropped. @param {string} clauses */
export function plainly(clauses) {
  const [semicolon = '; '] = SEMICOLON.exec(clauses) ?? [];
  const kept = clauses.split(SEMICOLON).filter((clause) => !clause.includes('`--')).join(semicolon);
  const named = kept.replace(/`(\w+)(: )?([^`]*)`/g, (_, key, colon, rest) =>
    t('finding-field', { text: keyName(key) + (colon ?? '') + rest }));
  return named.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/[^.?!…؟]$/u, '$&.');
}

/** @param {Finding} finding */
export function findingText({ code, message, fix }) {
  if (code === 'no_image_text') return t('finding-no-description');
  const ownFix = t('finding-fix', { code });
  return [plainly(message), ownFix || plainly(fix)].join(' ');
}

/** @param {Finding} finding @param {string} [place] */
export const findingLine = (finding, place) => el('li', { class: finding.skipped ? 'finding error' : 'finding' },
  el('b', {}, [place, finding.skipped && t('finding-left-out')].filter(Boolean).join(' · ')), ' ', findingText(finding));
