/** @import {Child} from './dom.js' */
/** @import {Choice, Menu, Order, Picture} from './types.js' */
import { el, form, problemLine, whileWaiting } from './dom.js';
import { radios, setValues, splitNames } from './fields.js';
import { createOptions } from './options.js';
import { createPackChoice } from './packs.js';
import { figure, t } from './words.js';

/** @type {Record<string, string>} */
const SAMPLES = { hangman: 'W RD', wagers: '19 9', estimate: '≈ 00', mixed: 'A 7?' };
const LENGTHS = [1, 3, 5, 10, 20];
const SURVIVAL = 'survival';

/** The games with a sample get a card each, and the others a plain button. @param {Menu} menu */
function gameFields({ games }) {
  /** @param {string} mode */
  const sample = (mode) =>
    el('span', { class: 'sample', dir: 'ltr', 'aria-hidden': 'true' },
      ...[...SAMPLES[mode]].map((each) => el('i', {}, each.trim())));
  /** @param {string} mode */
  const words = (mode) => [el('b', {}, t('game-title', { game: mode })), el('small', {}, t('picker-game-about', { game: mode }))];
  const modes = games.filter(({ packs }) => packs.length > 0).map(({ mode }) => mode);
  return {
    cards: radios(t('picker-game'), 'mode', modes.filter((mode) => SAMPLES[mode]).map((mode) => [mode, sample(mode), ...words(mode)])),
    others: radios(t('picker-other-games'), 'mode', modes.filter((mode) => !SAMPLES[mode]).map((mode) => [mode, ...words(mode)])),
  };
}

/** @param {HTMLFormElement} picker @returns {Order} */
function readOrder(picker) {
  const values = new FormData(picker);
  const text = (/** @type {string} */ name) => String(values.get(name) ?? '') || undefined;
  const number = (/** @type {string} */ name) => Number(text(name)) || undefined;
  const players = text('players');
  return {
    mode: text('mode'),
    pack: text('pack'),
    rounds: number('rounds'),
    survival: text('rounds') === SURVIVAL,
    in_order: text('in_order') === 'true',
    seconds: number('seconds'),
    difficulty: text('difficulty'),
    category: text('category'),
    lives: number('lives'),
    accents: text('accents'),
    picture: /** @type {Picture} */ (text('picture')),
    blind: values.has('blind'),
    classic: values.has('classic'),
    stakes: text('stakes'),
    nudge: values.has('nudge'),
    hide_clue: values.has('hide_clue'),
    betting: values.has('betting'),
    players: players === undefined ? undefined : splitNames(players),
  };
}

/** Whether `menu` still has what `order` names. @param {Menu} menu @param {Order} order */
export const offers = (menu, order) =>
  menu.games.some(({ packs }) => packs.some((choice) => choice.order.pack === order.pack));

/** How the pack in this page's address is usually played, if it names one. The address then forgets it. @param {Menu} menu */
export function orderInAddress(menu) {
  const query = new URLSearchParams(location.search);
  history.replaceState(null, '', location.pathname);
  const choices = menu.games.flatMap(({ packs }) => packs).filter(({ order }) => order.pack === query.get('pack'));
  return (choices.find(({ suggested }) => suggested) ?? choices[0])?.order;
}

/**
 * The form that chooses a game.
 * @param {Menu} menu
 * @param {{first: Order, verb: string, start: (order: Order) => Promise<string>, notice?: string,
 *   hasSurvival?: boolean, fields?: Child[], besidePack?: (chosen: () => Choice) => Child,
 *   besideStart?: (problem: HTMLElement) => Child, heading?: Child[]}} options
 *   `start` gives why the game cannot start, or nothing. A `heading` of its own is for a menu of one pack, which is then no choice.
 */
export function createPicker(menu, { first, verb, start, notice, hasSurvival, fields = [], besidePack, besideStart, heading }) {
  const lengths = [...new Set([...LENGTHS, first.rounds ?? 1, menu.most_rounds])].sort((a, b) => a - b);
  const length = el('select', { name: 'rounds' },
    ...lengths.map((n) => el('option', { value: n }, n === menu.most_rounds ? t('picker-all-rounds') : figure(n))),
    hasSurvival && el('option', { value: SURVIVAL }, t('picker-survival')));
  const pack = createPackChoice(first.pack);
  const problem = problemLine(notice);
  const go = el('button', { class: 'primary' }, verb);
  const { cards, others } = gameFields(menu);
  for (const games of [cards, others]) games.hidden = !games.querySelector('input');
  // A newcomer with no pack of their own has little use for the other games.
  const areOthersUpFront = menu.defaults.pack !== undefined || !SAMPLES[first.mode ?? 'hangman'];
  const options = createOptions(first, !areOthersUpFront && others);
  const game = () => menu.games.find(({ mode }) => mode === readOrder(picker).mode);
  const { chosen } = pack;

  /** @type {HTMLFormElement} */
  const picker = form('picker card', submit, ...heading ?? [el('h2', { tabindex: -1 }, t('picker-heading'))],
    cards, areOthersUpFront && others,
    el('div', { class: heading ? 'pack only' : 'pack' },
      ...pack.fields,
      el('label', { class: 'field length' }, el('span', {}, t('picker-rounds')), length),
      besidePack?.(chosen),
      pack.swapped),
    pack.cautions,
    fields.length > 0 && el('div', { class: 'pairs' }, ...fields),
    options.node, problem, el('div', { class: 'starts' }, go, besideStart?.(problem)));

  async function submit() {
    problem.textContent = await whileWaiting(go, start(readOrder(picker)));
  }

  function listPacks() {
    pack.list(game()?.packs ?? []);
    options.listCategories(chosen());
    options.offer(game()?.settings ?? []);
  }

  /** A pack that is usually played another way than the last brings that way with it. */
  function followPack() {
    const { rounds, in_order } = chosen().order;
    if (rounds !== usual.rounds || in_order !== usual.in_order) setValues(picker, { rounds, in_order });
    usual = chosen().order;
  }

  setValues(picker, { mode: 'hangman', difficulty: '', accents: '', betting: true });
  setValues(picker, { ...first, rounds: first.survival ? SURVIVAL : first.rounds });
  listPacks();
  let usual = chosen().order;
  for (const field of pack.fields) field.addEventListener('change', () => options.listCategories(chosen()));
  for (const games of [cards, others]) games.addEventListener('change', listPacks);
  picker.addEventListener('change', followPack);
  // Nudges go with the chips, so that the balance is the whole of the old game.
  picker.querySelector('.stakes')?.addEventListener('change', () => setValues(picker, { nudge: readOrder(picker).stakes === 'chips' }));
  return picker;
}
