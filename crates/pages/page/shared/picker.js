/** @import {Child} from './dom.js' */
/** @import {Choice, Menu, Order, Picture} from './types.js' */
import { el, fill, form, problemLine, set, whileWaiting } from './dom.js';
import { radios, setValues, splitNames } from './fields.js';
import { createOptions } from './options.js';
import { createPackChoice } from './packs.js';
import { figure, t } from './words.js';

/** @type {Record<string, string>} */
const SAMPLES = { hangman: 'W RD', wagers: '19 9', estimate: '≈ 00', mixed: 'A 7?' };
const LENGTHS = [1, 3, 5, 10, 20];
const SURVIVAL = 'survival';
/** The fields that a plan fills in, until the person chooses for themselves. */
const PLANNED = /** @type {const} */ (['rounds', 'in_order', 'stakes', 'nudge', 'betting']);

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

/**
 * What the person has chosen. Whatever is left out of it, the engine decides.
 * @param {HTMLFormElement} picker @param {string[]} settings Those of the chosen game.
 * @param {Set<string>} chosen The fields that they set.
 * @returns {Order}
 */
function readOrder(picker, settings, chosen) {
  const values = new FormData(picker);
  const text = (/** @type {string} */ name) => String(values.get(name) ?? '') || undefined;
  /** @param {string} name */
  function read(name) {
    const field = picker.elements.namedItem(name);
    const type = field instanceof HTMLInputElement && field.type;
    if (type === 'checkbox') return values.has(name);
    if (type === 'number' || name === 'rounds') return Number(text(name)) || undefined;
    return name === 'in_order' && field ? text(name) === 'true' : text(name);
  }
  const optional = ['rounds', 'in_order', 'seconds', 'difficulty', 'category', ...settings].filter((name) => chosen.has(name));
  const players = text('players');
  return {
    ...Object.fromEntries(['mode', 'pack', 'picture', ...optional].map((name) => [name, read(name)])),
    survival: text('rounds') === SURVIVAL || undefined,
    players: players === undefined ? undefined : splitNames(players),
  };
}

/** An order for just the game and the pack of another, which leaves all else to the plan. @param {Order} order @returns {Order} */
export const gameAndPack = ({ mode, pack }) => ({ mode, pack });

/** Whether `menu` still has what `order` names. @param {Menu} menu @param {Order} order */
export const offers = (menu, order) =>
  menu.games.some(({ packs }) => packs.some((choice) => choice.order.pack === order.pack));

/** The pack in this page's address and its usual game, if it names one. The address then forgets it. @param {Menu} menu */
export function orderInAddress(menu) {
  const query = new URLSearchParams(location.search);
  history.replaceState(null, '', location.pathname);
  const choices = menu.games.flatMap(({ packs }) => packs).filter(({ order }) => order.pack === query.get('pack'));
  return choices.length > 0 ? gameAndPack((choices.find(({ suggested }) => suggested) ?? choices[0]).order) : undefined;
}

/**
 * The form that chooses a game.
 * @param {Menu} menu
 * @param {{first: Order, verb: string, start: (order: Order) => Promise<string>, plan: (order: Order) => Promise<Order | undefined>,
 *   notice?: string, hasSurvival?: boolean, fields?: Child[], besidePack?: (chosen: () => Choice) => Child,
 *   besideStart?: (problem: HTMLElement) => Child, heading?: Child[]}} options
 *   `first` is what has been chosen already. `plan` gives an order with all that it leaves out filled in.
 *   `start` gives why the game cannot start, or nothing. A `heading` of its own is for a menu of one pack, which is then no choice.
 */
export function createPicker(menu, { first, verb, start, plan, notice, hasSurvival, fields = [], besidePack, besideStart, heading }) {
  const length = el('select', { name: 'rounds' });
  const touched = new Set(Object.entries(first).filter(([, value]) => value !== undefined).map(([name]) => name));
  if (first.survival) touched.add('rounds');
  const pack = createPackChoice(first.pack);
  const problem = problemLine(notice);
  const go = el('button', { class: 'primary' }, verb);
  const { cards, others } = gameFields(menu);
  for (const games of [cards, others]) games.hidden = !games.querySelector('input');
  // A newcomer with no pack of their own has little use for the other games.
  const areOthersUpFront = menu.defaults.pack !== undefined || !SAMPLES[first.mode ?? 'hangman'];
  const options = createOptions([...new Set(menu.games.flatMap(({ settings }) => settings))], first, !areOthersUpFront && others);
  const game = () => menu.games.find(({ mode }) => mode === new FormData(picker).get('mode'));
  const order = () => readOrder(picker, game()?.settings ?? [], touched);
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
    problem.textContent = await whileWaiting(go, start(order()));
  }

  function listPacks() {
    pack.list(game()?.packs ?? []);
    options.listCategories(chosen());
    options.offer(game()?.settings ?? []);
  }

  /** Offers the usual lengths, and selects `rounds`, which need not be one of them. @param {number | string} rounds */
  function listLengths(rounds) {
    const lengths = [...new Set([...LENGTHS, Number(rounds) || 1, menu.most_rounds])].sort((a, b) => a - b);
    fill(length, ...lengths.map((n) => el('option', { value: n }, n === menu.most_rounds ? t('picker-all-rounds') : figure(n))),
      hasSurvival && el('option', { value: SURVIVAL }, t('picker-survival')));
    length.value = String(rounds);
  }

  /** Fills in the fields that the person has left alone. @param {Order} planned */
  function showPlan(planned) {
    for (const name of PLANNED.filter((each) => !touched.has(each) && planned[each] !== undefined)) {
      if (name !== 'rounds') setValues(picker, { [name]: planned[name] });
      else if (length.value !== String(planned.rounds)) listLengths(Number(planned.rounds));
    }
  }

  let plansAsked = 0;
  async function replan() {
    const own = ++plansAsked;
    set(length, { 'aria-busy': 'true' });
    const planned = await plan(order());
    if (own !== plansAsked) return;
    set(length, { 'aria-busy': false });
    if (planned) showPlan(planned);
  }

  /** @param {Event} event */
  function changed({ target }) {
    const { name } = /** @type {HTMLInputElement} */ (target);
    touched.add(name);
    // Choosing stakes is choosing their usual nudges too.
    if (name === 'stakes') touched.delete('nudge');
    const last = usual;
    usual = chosen().order;
    // A length that was chosen for a short draw is not meant for a quiz or a lesson, nor the other way round.
    if (usual.rounds !== last.rounds || usual.in_order !== last.in_order) ['rounds', 'in_order'].forEach((each) => touched.delete(each));
    if (usual !== last) showPlan(usual);
    replan();
  }

  setValues(picker, { difficulty: '', accents: '', ...first, mode: first.mode ?? 'hangman' });
  listLengths(first.survival ? SURVIVAL : first.rounds ?? 1);
  listPacks();
  let usual = chosen().order;
  showPlan(usual);
  // The caller may yet set fields of its own that the plan depends on.
  queueMicrotask(replan);
  for (const field of pack.fields) field.addEventListener('change', () => options.listCategories(chosen()));
  for (const games of [cards, others]) games.addEventListener('change', listPacks);
  picker.addEventListener('input', ({ target }) => touched.add(/** @type {HTMLInputElement} */ (target).name));
  picker.addEventListener('change', changed);
  return picker;
}
