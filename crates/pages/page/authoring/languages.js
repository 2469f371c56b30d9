import { dropdown, el } from '../shared/dom.js';
import { languageName, t } from '../shared/words.js';

/** Those most taught and spoken. A pack's file may name any other. */
const CODES = `af am ar bg bn ca cs cy da de el en eo es et eu fa fi fil fr ga gd gl gu he hi hr hu hy id is it ja ka kk kn ko la lt lv
  mi mk ml mr ms mt nb ne nl pa pl pt pt-BR ro ru sk sl so sq sr sv sw ta te th tr uk ur vi yo zh zu`.split(/\s+/);

/** @param {string} chosen @param {(code: string) => void} choose */
export function languageField(chosen, choose) {
  const codes = [...new Set([...CODES, chosen].filter(Boolean))].sort((a, b) => languageName(a).localeCompare(languageName(b)));
  const select = dropdown({ name: 'language' }, choose, el('option', { value: '' }, t('language-not-said')),
    ...codes.map((code) => el('option', { value: code, selected: code === chosen }, languageName(code))));
  return el('label', { class: 'field' }, el('span', {}, t('language-of-answers')), select);
}
