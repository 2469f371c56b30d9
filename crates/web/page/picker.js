/** @import {Order, Pack} from './types.js' */
import { el, fill, form } from './dom.js';

const GAMES = [
  ['hangman', 'Hangman', 'W RD', 'Find the word, one letter at a time.'],
  ['wagers', 'Numerical Wagers', '19 9', 'Stake your points, then find the number.'],
  ['mixed', 'A mix', 'A 7?', 'Words and numbers on one score.'],
];
/** @type {[string, string][]} */
const LENGTHS = ['1', '3', '5', '10', '20'].map((n) => [n, n]);

/** @param {string} tag */
function languageName(tag) {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** @param {Pack} pack @param {string} mode */
export const count = (pack, mode) => (mode === 'wagers' ? 0 : pack.hangman) + (mode === 'hangman' ? 0 : pack.wagers);

/** @param {Pack[]} packs @param {string} mode */
function groups(packs, mode) {
  /** @param {string} value @param {string} title @param {number} size @param {string} [lang] */
  const option = (value, title, size, lang) =>
    el('option', { value, lang, dir: 'auto' }, `${title} (${size.toLocaleString('en')})`);
  /** @param {Pack[]} some */
  const options = (some) => some.map((pack) => option(pack.name, pack.title, count(pack, mode), pack.language));
  /** @param {string} tag */
  const base = (tag) => tag.split('-')[0];
  /** @param {string} tag */
  const rank = (tag) => (tag === base(navigator.language) ? 0 : tag === 'en' ? 1 : 2);

  const playable = packs.filter((pack) => count(pack, mode) > 0);
  const own = playable.filter((pack) => pack.own);
  const builtIn = playable.filter((pack) => !pack.own);
  const languages = [...new Set(builtIn.map((pack) => base(pack.language)))];
  languages.sort((a, b) => rank(a) - rank(b) || languageName(a).localeCompare(languageName(b)));
  return [
    own.length > 0 && el('optgroup', { label: 'Your packs' }, ...options(own)),
    ...languages.map((tag) => {
      const some = builtIn.filter((pack) => base(pack.language) === tag);
      const size = some.reduce((sum, pack) => sum + count(pack, mode), 0);
      const all = some.length > 1 && option(`all-${tag}`, `Everything in ${languageName(tag)}`, size);
      return el('optgroup', { label: languageName(tag) }, all, ...options(some));
    }),
  ];
}

/** @param {string} legend @param {string} name @param {[string, ...(Node | string)[]][]} choices @param {string} chosen */
export function radios(legend, name, choices, chosen) {
  const labels = choices.map(([value, ...label]) =>
    el('label', {}, el('input', { type: 'radio', name, value, checked: value === chosen }), ...label),
  );
  return el('fieldset', { class: name }, el('legend', {}, legend), el('div', { class: 'choices' }, ...labels));
}

/**
 * @param {HTMLElement} container
 * @param {{packs: Pack[], last?: Order, notice: string, start: (order: Order) => Promise<string>,
 *   verb?: string, lengths?: [string, string][], extras?: Node[]}} options
 */
export function drawPicker(container, { packs, last, notice, start, verb = 'Play', lengths = [], extras = [] }) {
  const own = packs.find((pack) => pack.own);
  let mode = last?.mode ?? 'hangman';
  if (own && !count(own, mode)) mode = own.hangman ? 'hangman' : 'wagers';
  const lastIsOwn = packs.some((pack) => pack.own && pack.name === last?.pack);

  /** @param {string} text */
  const sample = (text) =>
    el('span', { class: 'sample', 'aria-hidden': 'true' }, ...[...text].map((each) => el('i', {}, each.trim())));
  const games = radios('Game', 'mode', GAMES.map(([value, title, tiles, about]) =>
    [value, sample(tiles), el('b', {}, title), el('small', {}, about)]), mode);
  const select = el('select', { name: 'pack', id: 'pack', required: true });
  const problem = el('p', { class: 'problem', role: 'alert' }, notice);
  const heading = el('h2', { tabindex: -1 }, 'What shall we play?');
  let busy = false;

  const picker = form('picker card', submit, heading, games,
    el('div', { class: 'pack' }, el('label', { for: 'pack' }, 'Pack'), select),
    radios('Rounds', 'rounds', [...LENGTHS, ...lengths], String(last?.rounds ?? 5)),
    radios('Difficulty', 'difficulty',
      [['', 'Any'], ['easy', 'Easy'], ['medium', 'Medium'], ['hard', 'Hard']], last?.difficulty ?? ''),
    ...extras, problem, el('button', { class: 'primary' }, verb));

  /** @param {string} name */
  function value(name) {
    return String(new FormData(picker).get(name) ?? '');
  }

  /** @param {string} [keep] */
  function listPacks(keep) {
    fill(select, ...groups(packs, value('mode')));
    select.selectedIndex = Math.max(0, [...select.options].findIndex((option) => option.value === keep));
  }

  async function submit() {
    if (busy) return;
    busy = true;
    problem.textContent = await start({
      mode: value('mode'),
      pack: select.value,
      rounds: Number(value('rounds')) || undefined,
      difficulty: value('difficulty') || undefined,
    });
    busy = false;
  }

  let wanted = own && !lastIsOwn ? undefined : last?.pack;
  select.addEventListener('change', () => (wanted = select.value));
  games.addEventListener('change', () => listPacks(wanted));
  listPacks(wanted);
  fill(container, picker);
  heading.focus();
  return picker;
}
