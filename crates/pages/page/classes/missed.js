// The entries missed most, with the wrong answers given.
/** @import {Missed} from './types.js' */
import { illustration } from '../round/illustration.js';
import { answerText, button, el, packText } from '../shared/dom.js';
import { layoutShifted } from '../shared/guard.js';
import { t } from '../shared/words.js';

const AT_ONCE = 10;

/** @param {Missed['wrong']} wrong */
const wrongAnswers = (wrong) => el('div', {}, el('small', {}, t('class-wrong-answers')), el('ul', { class: 'wrong' },
  ...wrong.map(({ text, count }) => el('li', {}, packText(text), el('b', {}, t('class-wrong-count', { count }))))));

/** @param {Missed} entry */
function row(entry) {
  const { text, missed, asked, still_missed: pupils, wrong } = entry;
  return el('li', { 'data-fit': true }, el('b', {}, answerText(entry)), text && el('div', {}, packText(text)), illustration(entry),
    el('small', {}, t('class-missed-times', { missed, asked, pupils })), wrong.length > 0 && wrongAnswers(wrong));
}

/** @param {Missed[]} missed */
export function missedMost(missed) {
  if (missed.length === 0) return el('p', {}, t('report-none-missed'));
  const list = el('ol', { class: 'entries' });
  function addRows() {
    list.append(...missed.slice(list.children.length, list.children.length + AT_ONCE).map(row));
    more.hidden = list.children.length === missed.length;
  }
  const more = button(t('class-more-missed'), () => {
    addRows();
    layoutShifted();
  });
  addRows();
  return el('div', { class: 'stack results' }, list, more);
}
