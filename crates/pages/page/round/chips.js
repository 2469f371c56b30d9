/** @import {View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { button, el } from '../shared/dom.js';
import { figure, t } from '../shared/words.js';

/** One tap stakes a chip. @param {View} view @param {Try} tryTo @returns {Panel} */
export function createChips({ chips = [] }, tryTo) {
  const buttons = chips.map((points) =>
    button(figure(points), () => tryTo('stake', { points }), { class: 'chip', value: points, 'aria-label': t('stake-chip', { points }) }));
  const node = el('div', { class: 'chips stack', role: 'group', 'aria-label': t('stake-choose-chip') },
    el('b', {}, t('stake-choose-chip')), el('div', { class: 'row' }, ...buttons), el('small', {}, t('game-chips-rule')));
  return { node, action: 'stake', buttons, pick: (key) => buttons.find(({ value }) => value[0] === key)?.focus() };
}
