/** @import {Picture, Reply, Request, View} from './types.js' */
import { drawBoard, lead } from './board.js';
import { button, el, fill, form, packText, set, signed } from './dom.js';
import { createKeyboard } from './keyboard.js';
import { createPicture } from './picture.js';
import { announce, livesLeft } from './speech.js';
import { createStake } from './stake.js';

/** @param {View} view */
function stats(view) {
  const shown = {
    Round: `${view.round} / ${view.rounds}`,
    [view.mode === 'wagers' ? 'Balance' : 'Score']: view.score,
    Odds: view.odds && `×${view.odds}`,
    Stake: view.stake,
    'Win pays': view.outcome ? undefined : view.pays,
  };
  return Object.entries(shown).map(([name, value]) =>
    value !== undefined && el('div', {}, el('dt', {}, name), el('dd', {}, value.toLocaleString('en'))));
}

/** @param {View} view */
function hearts({ lives, max_lives: most }) {
  if (most > 8) return [`♥ ${lives} / ${most}`];
  return ['♥'.repeat(lives), el('span', {}, '♡'.repeat(most - lives))];
}

/** @param {View} view */
function verdict({ outcome, points, answer, unit, note, source, language }) {
  return [
    el('h3', {}, outcome === 'won' ? 'You got it! ' : 'Not this time ', !!points && el('span', {}, signed(points))),
    answer && el('p', { class: 'answer' }, packText(answer, language), unit && ' ', unit && packText(unit, language)),
    note && el('p', {}, packText(note, language)),
    source && el('small', {}, 'Source: ', packText(source, language)),
  ];
}

/**
 * Draws rounds from views. The caller answers each `send` by calling `draw`.
 * @param {HTMLElement} container
 * @param {{send: (request: Request) => unknown, picture?: Picture}} options
 */
export function createRound(container, { send, picture = 'gallows' }) {
  /** @type {View | undefined} */
  let shown;
  let solving = false;
  let drawing = createPicture(picture);
  const listeners = new AbortController();

  /** @param {string} action @param {{text?: string, points?: number}} [rest] */
  const act = (action, rest) => send({ action, round: shown?.round, ...rest });
  /** @param {string} action */
  const allowed = (action) => shown?.actions.includes(action) ?? false;

  const keyboard = createKeyboard({
    guess: (text) => (text === '?' ? act('hint') : text === '!' ? act('give_up') : act('guess', { text })),
    solve: () => setSolving(true),
    signal: listeners.signal,
  });
  const attempt = el('input', {
    'aria-label': 'Your answer', placeholder: 'The whole answer', dir: 'auto', required: true,
    autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false',
  });
  const solver = form('solver row', () => act('solve', { text: attempt.value }),
    attempt, el('button', { class: 'primary' }, 'Answer'), button('Cancel', () => setSolving(false)));
  solver.addEventListener('keydown', (event) => event.key === 'Escape' && !event.isComposing && setSolving(false));
  const buttons = {
    solve: button('Solve', () => setSolving(true), { title: 'Enter' }),
    hint: button('Hint', () => act('hint'), { title: '?' }),
    give_up: button('Give up', () => act('give_up'), { title: '!' }),
    next: button('Next', () => act('next'), { class: 'primary' }),
  };
  const [board, staking, result] = ['board', 'staking', 'result'].map((name) => el('div', { class: name }));
  const [category, hint, label, message, misses] =
    ['category', 'hint', 'lead', 'message', 'misses'].map((name) => el('p', { class: name }));
  const figures = el('dl', { class: 'stats' });
  const clue = el('h2', { class: 'clue' });
  const lives = el('p', { class: 'lives', role: 'img' });
  const speech = el('p', { class: 'unseen', role: 'status' });
  const actions = el('div', { class: 'actions row' }, ...Object.values(buttons));
  const root = el('div', { class: 'round' }, figures,
    el('div', { class: 'stage card' },
      el('div', { class: 'scene' }, drawing.node, lives),
      el('div', { class: 'question' }, category, clue, hint),
      el('div', { class: 'puzzle' }, label, board, misses)),
    el('div', { class: 'controls' }, message, staking, result, keyboard.node, solver, actions), speech);
  fill(container, root);

  function showControls() {
    solver.hidden = !solving;
    keyboard.node.hidden = solving || !allowed('guess');
    staking.hidden = !allowed('stake');
    actions.hidden = solving;
    for (const [action, node] of Object.entries(buttons)) node.hidden = !allowed(action);
    // The row would shift under a finger if Hint vanished, and a second tap could give up.
    set(buttons.hint, { hidden: !allowed('hint') && !allowed('guess'), disabled: !allowed('hint') });
  }

  function focus() {
    const choices = [attempt, keyboard.field, staking.querySelector('button.primary'), buttons.next];
    // A number field would raise a phone's keyboard over the question.
    if (matchMedia('(pointer: fine)').matches) choices.unshift(staking.querySelector('#stake'));
    const target = choices.find((node) => node instanceof HTMLElement && node.offsetParent);
    if (target instanceof HTMLElement) target.focus({ preventScroll: target !== buttons.next });
  }

  /** @param {boolean} open */
  function setSolving(open) {
    solving = open && allowed('solve');
    attempt.value = '';
    showControls();
    focus();
  }

  /** @param {View} view @param {Reply} [reply] */
  function draw(view, reply) {
    const before = shown?.round === view.round ? shown : undefined;
    const moved = before?.phase !== view.phase;
    const focused = document.activeElement;
    const { language } = view;
    shown = view;
    if (moved || reply?.result || view.lives !== before?.lives || !allowed('solve')) solving = false;

    set(root, { 'data-phase': view.phase, 'data-outcome': view.outcome });
    fill(figures, ...stats(view));
    fill(category, view.text && view.category && packText(view.category, language));
    const title = view.text || view.category;
    fill(clue, title ? packText(title, language) : 'No clue this time');
    clue.classList.toggle('long', (title?.length ?? 0) > 90);
    fill(hint, view.hint && el('b', {}, 'Hint: '), view.hint && packText(view.hint, language));
    fill(lives, ...hearts(view));
    set(lives, { 'aria-label': livesLeft(view) });
    drawing.draw(view.stage, view.outcome);

    label.textContent = view.cells ? lead(view) : 'Place a stake to see the board';
    if (view.cells) drawBoard(board, view, before);
    else fill(board, view.unit && el('p', { class: 'unit' }, 'Unit: ', packText(view.unit, language)));
    const offKeys = view.misses.filter((miss) => !view.keys?.some(({ key }) => key === miss));
    fill(misses, offKeys.length > 0 && 'Missed: ', offKeys.length > 0 && packText(offKeys.join(', '), language));

    keyboard.draw(view);
    set(attempt, { lang: language, inputmode: view.mode === 'wagers' && 'decimal' });
    if (!allowed('stake')) fill(staking);
    else if (moved || !staking.firstChild) fill(staking, createStake(view, (points) => act('stake', { points })));
    fill(result, ...(view.outcome ? verdict(view) : []));
    buttons.next.textContent = view.round < view.rounds ? 'Next' : 'See results';
    message.textContent = reply?.error?.message ?? '';
    // A fresh node is spoken even when the words are the same as last time.
    fill(speech, el('span', {}, announce(view, before, reply)));

    showControls();
    const lostFocus = focused instanceof HTMLElement && (!focused.offsetParent || focused.matches(':disabled'));
    if (moved || lostFocus) focus();
  }

  return {
    draw,
    /** @param {Picture} kind */
    setPicture(kind) {
      const old = drawing.node;
      drawing = createPicture(kind);
      drawing.draw(shown?.stage ?? 0, shown?.outcome);
      old.replaceWith(drawing.node);
    },
    destroy() {
      listeners.abort();
      root.remove();
    },
  };
}
