// The page that a pupil prints or hands in.
/** @import {Child} from '../shared/dom.js' */
/** @import {Order, Played} from '../shared/types.js' */
/** @import {Game, Shown} from './engine.js' */
import { summary } from '../round/summary.js';
import { answerText, button, el, packText } from '../shared/dom.js';
import { textField } from '../shared/fields.js';
import { gameLength } from '../shared/games.js';
import { saveFile } from '../shared/save.js';
import { FORMATS, t } from '../shared/words.js';
import contents from './contents.js';

/** All that a pupil could have chosen to make the game easier. @param {Order} order @param {number} rounds */
export function describe({ mode = '', category, difficulty, lives, accents }, rounds) {
  return [
    t('game-title', { game: mode }),
    mode !== 'learn' && gameLength(mode, rounds),
    category,
    difficulty && t('picker-level', { level: difficulty }),
    lives && t('results-lives', { lives }),
    accents && t('picker-accent-rule', { accents }),
  ].filter(Boolean).join(' · ');
}

/** @param {Played[]} missed */
const missedList = (missed) => el('section', { class: 'missed' }, el('h3', {}, t('results-missed')), missed.length === 0
  ? el('p', {}, t('results-none-missed'))
  : el('p', { 'data-fit': true },
    ...missed.flatMap((played, index) => [index > 0 && ' · ', el('b', {}, answerText(played, contents.language))])));

/** @param {Played} played */
const asLine = ({ outcome, answer, unit, text }) =>
  [outcome === 'won' ? '✓' : '✕', answer, unit, text && `(${text})`].filter(Boolean).join(' ');

/** @param {Game} game @param {Shown} shown @param {{named: (name: string) => void, saved: () => void, buttons: Child[]}} page */
export function results(game, { view, mark }, { named, saved, buttons }) {
  const played = view.summary ?? [];
  const when = game.ended ? new Date(game.ended).toLocaleString(FORMATS, { dateStyle: 'long', timeStyle: 'short' }) : '';
  const hasMark = !view.players && !view.sitting?.next_due;
  const facts = [describe(game.order, view.rounds), when, hasMark && t('results-mark', { mark })].filter(Boolean).map(String);
  const field = textField(t('results-name'), 'name', { value: game.name, autocomplete: 'name', maxlength: 80 });
  const input = /** @type {HTMLInputElement} */ (field.querySelector('input'));
  input.addEventListener('input', () => named(input.value));

  function save() {
    const name = input.value.trim();
    const scores = view.players?.map((player) => `${player.name}: ${player.score}`) ?? [t('results-name-is', { name })];
    const lines = [contents.title, ...scores, ...facts, '', ...played.map(asLine), ''];
    const file = new Blob([lines.join('\r\n')], { type: 'text/plain;charset=utf-8' });
    saveFile(file, `${[contents.title, name].filter(Boolean).join(' - ')}.txt`);
    saved();
  }
  const missed = played.filter(({ outcome }) => outcome !== 'won');
  const card = summary(view, {
    above: [
      !view.players && field,
      el('div', { class: 'row unprinted' },
        button(t('results-print'), () => print(), { class: 'primary' }), button(t('results-save'), save), ...buttons),
      missedList(missed),
    ],
  });
  card.prepend(el('div', { class: hasMark ? 'about marked' : 'about' },
    el('b', { 'data-fit': true }, packText(contents.title)), ...facts.map((fact) => el('p', { 'data-fit': true }, fact))));
  return card;
}
