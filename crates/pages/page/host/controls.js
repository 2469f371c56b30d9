// The host's buttons below the projected scene.
/** @import {Room, Waiting} from '../shared/types.js' */
/** @import {Command} from './room.js' */
import { ask } from '../shared/dialog.js';
import { button, el, fill, set, write } from '../shared/dom.js';
import { t } from '../shared/words.js';
import { showTeams } from './teams.js';

/** @typedef {{command: Command, chooseGame: () => void, leave: () => void, helpPhones: () => void}} Page */

/** @param {Room} room */
export const isBetting = ({ phase, betting }) => phase === 'open' && betting !== undefined;

/** @param {Page} page
 * @param {() => boolean} showInterlude Shows what comes before the next question, and says whether there was anything. */
export function createControls({ command, chooseGame, leave, helpPhones }, showInterlude) {
  /** @type {Room} */
  let room;
  const message = el('p', { class: 'message', role: 'alert' });
  const row = el('div', { class: 'controls' });

  /** @param {'start' | 'close' | 'pause' | 'unpause' | 'next' | 'void' | 'unvoid' | 'end'} action
   * @param {{question: string, verb: string}} [check] To be asked first. */
  async function act(action, check) {
    const request = {
      action,
      game: room.game,
      round: action === 'end' ? undefined : room.round,
      betting: action === 'close' ? isBetting(room) : undefined,
    };
    if (check && !(await ask(check.question, [check.verb]))) return;
    const problem = await command(request);
    if (problem) write(message, problem);
  }
  const start = button(t('stage-start'), () => showInterlude() || act('start'));
  const end = button(t('stage-end'), () => act('end', { question: t('stage-end-sure', { phase: room.phase }), verb: t('stage-end') }));
  const cancel = button('', () => (room.question?.void
    ? act('unvoid')
    : act('void', { question: t('stage-void-sure', { phase: room.phase }), verb: t('stage-void-round') })));
  const pause = button('', () => act(room.paused ? 'unpause' : 'pause'));
  const close = button('', () => act('close'));
  const next = button(t('round-next'), () => showInterlude() || act('next'));
  // A round may close by itself under the pointer, so a place in the row is only ever one button's.
  const inRound = [end, cancel, pause, close, next];
  const rows = {
    lobby: [button(t('networks-title'), helpPhones), button(t('stage-change-game'), chooseGame),
      button(t('teams-title'), () => showTeams(room, command)), start],
    open: inRound,
    closed: inRound,
    finished: [button(t('stage-new-room'), leave), button(t('page-play-again'), chooseGame, { class: 'primary' })],
  };
  /** @type {Record<string, HTMLElement>} */
  const senders = { start, end, void: cancel, unvoid: cancel, pause, unpause: pause, close, next };

  /** The button that moves the game on. While it is paused, revealing the answer would make everyone lose. */
  const onward = () => ({ lobby: start, open: room.paused ? pause : close, closed: next, finished: undefined })[room.phase];

  return {
    nodes: [message, row],
    moveOn: () => onward()?.click(),
    /** @param {Room} latest @param {boolean} isNewStep */
    draw(latest, isNewStep) {
      room = latest;
      if (isNewStep) {
        write(message, '');
        fill(row, ...rows[room.phase]);
      }
      for (const control of [start, pause, close, next]) control.classList.toggle('primary', control === onward());
      start.disabled = room.players === 0;
      pause.disabled = room.phase !== 'open';
      close.disabled = room.phase !== 'open';
      next.disabled = room.phase !== 'closed';
      const firstStep = room.question?.has_bets ? 'guesses' : 'round';
      write(close, t('stage-close', { step: isBetting(room) ? 'bets' : firstStep }));
      write(pause, room.paused ? t('stage-resume') : t('stage-pause'));
      write(cancel, room.question?.void ? t('stage-unvoid') : t('stage-void-round'));
    },
    /** @param {Waiting} waiting */
    setWaiting({ requests: [first], isLate }) {
      for (const control of Object.values(senders)) set(control, { 'aria-busy': control === senders[first?.action] && 'true' });
      write(message, isLate ? t('link-is-late') : '');
    },
  };
}
