// Every typed answer to the closed round, whose marks the host may overrule.
/** @import {Room, TypedAnswer} from '../shared/types.js' */
/** @import {Command} from './room.js' */
import { showSheet } from '../shared/dialog.js';
import { button, el, fill, packText, problemLine, set, watcher, write } from '../shared/dom.js';
import { signed, t } from '../shared/words.js';

/** @typedef {TypedAnswer & {isRight: boolean}} Listed `isRight` is how it was marked. */

/** The almost right ones, then the other wrong ones, then the right ones. @param {Room} room @returns {Listed[]} */
const listed = ({ wrong_answers: wrong = [], right_answers: right = [] }) => [
  ...wrong.map((answer) => ({ ...answer, isRight: false })),
  ...right.map((answer) => ({ ...answer, isRight: true })),
];

/** @param {Listed} answer */
function headingOf({ isRight, almost }) {
  if (isRight) return t('answers-right');
  return almost ? t('answers-almost') : t('answers-wrong');
}

/** A score that has been corrected by hand may already have been paid for this answer. @param {Listed} answer */
const corrections = ({ players, isRight }) => players
  .filter(({ correction = 0 }) => (isRight ? correction < 0 : correction > 0))
  .map(({ name, correction = 0 }) => el('small', { class: 'corrected' }, t('answers-corrected', { name, points: signed(correction) })));

/** @param {HTMLButtonElement} node @param {Listed} answer */
function drawButton(node, { text, isRight, accepted, rejected = false }) {
  if (isRight) {
    write(node, rejected ? t('answers-rejected') : t('answers-reject'));
    set(node, { 'aria-pressed': String(rejected), 'aria-label': t('answers-reject-what', { text }) });
  } else {
    write(node, accepted ? t('answers-accepted') : t('answers-accept'));
    set(node, { 'aria-pressed': String(accepted), 'aria-label': t('answers-accept-what', { text }) });
  }
}

/** They are in a sheet, and not on the scene, because some will be rude. @param {Command} command */
export function createTypedAnswers(command) {
  /** @type {Room} */
  let room;
  const areNew = watcher();
  const problem = problemLine();
  const about = el('p', { 'data-fit': true });
  const lists = el('div', { class: 'stack' });
  const opener = button('', () => showSheet(t('answers-title'), about, problem, lists));

  /** @param {number} index */
  async function overrule(index) {
    const { text, isRight, accepted, rejected } = listed(room)[index];
    const forRight = rejected ? 'unreject' : 'reject';
    const forWrong = accepted ? 'unaccept' : 'accept';
    write(problem, await command({ action: isRight ? forRight : forWrong, text, round: room.round }));
  }

  /** @param {Listed} answer @param {number} index */
  const row = (answer, index) => el('li', {},
    el('div', { class: 'who said', 'data-fit': true }, el('b', {}, packText(answer.text, room.question?.language)),
      el('small', {}, ...answer.players.flatMap(({ name }, at) => [at > 0 && ', ', el('bdi', {}, name)])), ...corrections(answer)),
    button('', () => overrule(index)));

  /** @param {Listed[]} answers */
  function drawLists(answers) {
    const rows = answers.map(row);
    write(problem, '');
    fill(lists, ...[...new Set(answers.map(headingOf))].flatMap((heading) => [
      el('h3', {}, heading),
      el('ul', { class: 'seats' }, ...rows.filter((_, index) => headingOf(answers[index]) === heading)),
    ]));
  }

  return {
    opener,
    /** @param {Room} latest */
    draw(latest) {
      room = latest;
      const answers = listed(room);
      opener.hidden = answers.length === 0 || Boolean(room.question?.void);
      write(opener, t('answers-open', { almost: answers.filter(({ almost, accepted }) => almost && !accepted).length }));
      write(about, t('answers-about', { answer: room.question?.answer ?? '' }));
      if (areNew(room.game, room.round, answers.map(({ text, players }) => [text, players]))) drawLists(answers);
      lists.querySelectorAll('button').forEach((node, index) => drawButton(node, answers[index]));
    },
  };
}
