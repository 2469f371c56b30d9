// The guesses on show in a room, for a phone and for the projector.
/** @import {Betting, Offer, View} from '../shared/types.js' */
/** @import {Panel, Try} from './controls.js' */
import { button, el, packText, set } from '../shared/dom.js';
import { figure, signed, t } from '../shared/words.js';

/** @param {string | undefined} text @param {string} language */
const number = (text, language) => el('b', { 'data-fit': true }, packText(text, language));

/** @param {Offer} offer */
const terms = ({ odds, pays }) => el('small', { dir: 'ltr', 'data-fit': true }, ' ',
  t('bets-terms', { odds: figure(odds), pays: signed(pays) }));

/** One tap backs a guess. @param {View} first @param {Try} tryTo @returns {Panel} */
export function createBets({ betting, language }, tryTo) {
  const buttons = (betting?.guesses ?? []).map((offer, index) =>
    button([number(offer.text, language), terms(offer)], () => tryTo('back', { index }), { value: index }));
  return {
    node: el('div', { class: 'bets stack', role: 'group', 'aria-label': t('bets-choose') },
      el('b', {}, t('bets-choose')), el('div', { class: 'slips' }, ...buttons)),
    action: 'back',
    buttons,
    update: (view) => buttons.forEach((node, index) => set(node, { 'aria-pressed': String(view.betting?.backed === index) })),
  };
}

/** The guesses in order, and once the round has closed the answer in its place among them.
 * @param {Betting} betting @param {{answer?: string, language: string}} question */
export function offers({ guesses, below }, { answer, language }) {
  const cards = guesses.map((offer) => el('li', { class: offer.nearest && 'nearest' },
    offer.nearest && el('em', { 'data-fit': true }, offer.exact ? t('bets-exact') : t('bets-nearest'), ' '),
    number(offer.text, language), terms(offer),
    offer.backers !== undefined && el('small', { 'data-fit': true }, ' ', t('bets-backers', { count: offer.backers }))));
  if (below !== undefined && !guesses.some(({ exact }) => exact)) {
    cards.splice(below, 0, el('li', { class: 'truth' }, el('em', { 'data-fit': true }, t('bets-answer'), ' '), number(answer, language)));
  }
  return el('ol', { class: 'offers', dir: 'ltr' }, ...cards);
}

/** How the player's own bet came out. @param {Betting} betting */
export function betResult({ guesses, backed }) {
  const own = backed === undefined ? undefined : guesses[backed];
  if (own?.nearest) return t('bets-won', { guess: own.text, points: signed(own.pays) });
  const nearest = guesses.find((offer) => offer.nearest)?.text ?? '';
  return own ? t('bets-lost', { guess: own.text, nearest }) : t('bets-none', { nearest });
}
