import { showSheet } from './dialog.js';
import { button, el } from './dom.js';
import { languageLine } from './language.js';
import { t } from './words.js';

/** @typedef {{isRoom: boolean, hasDaily?: boolean}} Where */

/** @param {Where} where */
function showHelp({ isRoom, hasDaily = true }) {
  const sections = [
    [t('game-title', { game: 'hangman' }), t('help-hangman')],
    [t('game-title', { game: 'wagers' }), t('help-chips'), t('help-wagers')],
    [t('help-both-heading'), t('help-both')],
    [t('game-title', { game: 'estimate' }), t('help-estimate')],
    [t('game-title', { game: 'quiz' }), t('help-quiz')],
  ];
  const inRoom = [[t('help-room-heading'), t('help-room'), t('help-betting'), t('room-tie-rule')]];
  const alone = [
    [t('game-title', { game: 'learn' }), t('learn-rules')],
    [t('board-title'), t('help-turns')],
    [t('picker-survival'), t('help-survival')],
    ...(hasDaily ? [[t('solo-daily'), t('help-daily')]] : []),
    [t('help-broke-heading'), t('help-broke')],
  ];
  sections.push(...(isRoom ? inRoom : alone));
  showSheet(t('help-title'), ...sections.map(([heading, ...paragraphs]) =>
    el('section', {}, el('h3', {}, heading), ...paragraphs.map((text) => el('p', {}, text)))), languageLine());
}

/** On a narrow screen it shows only its question mark. @param {Where} where */
export const helpButton = (where) =>
  button(t('help-title'), () => showHelp(where), { class: 'quiet help', 'aria-label': t('help-title') });
