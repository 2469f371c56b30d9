// The picker's choice of a pack. The list has the own packs and those of one language, so that it stays short.
/** @import {Choice} from './types.js' */
import { el, fill } from './dom.js';
import { LANGUAGE, languageName, t } from './words.js';

/** @param {string} label @param {Choice[]} packs */
const group = (label, packs) => packs.length > 0 && el('optgroup', { label }, ...packs.map(({ title, count, language, order }) =>
  el('option', { value: order.pack, lang: language, dir: 'auto' }, t('picker-pack-size', { title, count }))));

/** @param {string | undefined} first The name of the pack to start from. */
export function createPackChoice(first) {
  /** @type {Choice[]} */
  let offered = [];
  // What was last asked for, which comes back with a game that has it.
  let wantedPack = first;
  let wantedLanguage = LANGUAGE;
  const languages = el('select', { name: 'pack_language' });
  const packs = el('select', { name: 'pack', id: 'pack', required: true });
  const languageField = el('label', { class: 'field tongue' }, el('span', {}, t('picker-pack-language')), languages);
  const packField = el('label', { class: 'field which' }, el('span', {}, t('picker-pack')), packs);
  const swapped = el('small', { class: 'swapped', 'aria-live': 'polite' });
  const cautions = el('ul', { class: 'cautions notes', 'aria-live': 'polite' });
  /** @type {Choice | undefined} */
  let ownWanted;
  const builtIn = () => offered.filter(({ own }) => !own);
  const chosen = () => offered.find(({ order }) => order.pack === packs.value) ?? offered[0];

  /** What in the chosen pack's file changes a result. */
  function showCautions() {
    fill(cautions, ...(chosen()?.cautions ?? []).map((caution) => el('li', {}, caution)));
  }

  function listPacks() {
    const inLanguage = builtIn().filter(({ language }) => language === languages.value);
    fill(packs, group(t('picker-own-packs'), offered.filter(({ own }) => own)), group(languageName(languages.value), inLanguage));
    packs.selectedIndex = Math.max(0, [...packs.options].findIndex(({ value }) => value === wantedPack));
    noteSwap();
    showCautions();
  }

  /** A host who misses that a game has no use for their own pack would open a room on another. */
  function noteSwap() {
    ownWanted = [...offered, ownWanted].find((choice) => choice?.own && choice.order.pack === wantedPack);
    swapped.textContent = ownWanted && packs.value !== wantedPack ? t('picker-pack-unsuited', { title: ownWanted.title }) : '';
  }

  languages.addEventListener('change', () => {
    wantedLanguage = languages.value;
    wantedPack = builtIn().find(({ language }) => language === wantedLanguage)?.order.pack;
    listPacks();
  });
  packs.addEventListener('change', () => {
    wantedPack = packs.value;
    noteSwap();
    showCautions();
  });

  return {
    fields: [languageField, packField],
    swapped,
    cautions,
    chosen,
    /** @param {Choice[]} choices Those of the game. */
    list(choices) {
      offered = choices;
      wantedLanguage = builtIn().find(({ order }) => order.pack === wantedPack)?.language ?? wantedLanguage;
      const tags = [...new Set(builtIn().map(({ language }) => language))];
      tags.sort((a, b) => languageName(a).localeCompare(languageName(b), LANGUAGE));
      fill(languages, ...tags.map((tag) => el('option', { value: tag }, languageName(tag))));
      languages.value = [wantedLanguage, LANGUAGE, 'en', ...tags].find((tag) => tags.includes(tag)) ?? '';
      languageField.hidden = tags.length < 2;
      listPacks();
    },
  };
}
