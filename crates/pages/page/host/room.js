// The host's side of one room: its socket, and which screen is up.
/** @import {Overview} from '../shared/api.js' */
/** @import {Order, Request, Room} from '../shared/types.js' */
import { overview } from '../shared/api.js';
import { ask } from '../shared/dialog.js';
import { button, el, write } from '../shared/dom.js';
import { helpButton } from '../shared/help.js';
import { hostKey } from '../shared/key.js';
import { createOutbox } from '../shared/outbox.js';
import { gameAndPack, offers } from '../shared/picker.js';
import { nextScreen, show, showLoading, showTools } from '../shared/shell.js';
import { openRoom } from '../shared/socket.js';
import { muteButton } from '../shared/look/sound.js';
import { t } from '../shared/words.js';
import { setClass } from './class.js';
import { showNetworks } from './networks.js';
import { createPlayers } from './players.js';
import { showReport } from './report.js';
import { createSetup } from './setup.js';
import { createStage } from './stage.js';

/**
 * @typedef {{room: Room, title: string, settings: Order, pass: string, refused_names: string[], dictate?: string,
 *   sentence?: string,
 *   result?: string, error?: {code: string, message: string}}} State
 * @typedef {(request: Request) => Promise<string>} Command Gives why it was refused, or nothing.
 */

/** @param {string} code @param {Overview} known @param {(notice?: string) => void} leave */
export function runRoom(code, known, leave) {
  const signal = nextScreen();
  /** @type {State | undefined} */
  let state;
  let isChoosing = false;
  let wasResent = false;
  /** @type {(problem: string) => void} */
  let settle = () => {};

  const outbox = createOutbox({
    transmit: (request) => post(request),
    changed(waiting) {
      stage.setWaiting(waiting);
      players.setWaiting(waiting);
    },
  });

  /** A command names its game and round, and fits one phase, so sending it again is safe. @type {Command} */
  function command(request) {
    if (!outbox.send({ game: state?.room.game, ...request })) return Promise.resolve('');
    return new Promise((resolve) => (settle = resolve));
  }

  /** The server may have been restarted with another file, or on another network. */
  async function refresh() {
    known = await overview(signal);
    draw();
  }

  async function chooseGame() {
    isChoosing = true;
    showLoading();
    await refresh();
    const settings = state?.settings ?? {};
    const onNewPack = { ...settings, rounds: undefined, in_order: undefined, ...gameAndPack(known.defaults) };
    const game = offers(known, settings) ? settings : onNewPack;
    const first = { ...game, class: known.rooms.find((room) => room.code === code)?.class ?? '' };
    /** @param {Order} order */
    async function start({ class: name = '', ...order }) {
      const misnamed = name === first.class ? '' : await setClass(code, name, signal);
      if (misnamed) return misnamed;
      first.class = name;
      const problem = state?.room.phase === 'lobby' ? await command({ action: 'end' }) : '';
      const refusal = problem || await command({ ...order, action: 'again' });
      if (!refusal) showStage();
      return refusal;
    }
    show(createSetup(known, { first, start }), el('div', { class: 'row back' }, button(t('host-back'), showStage)));
  }

  function showStage() {
    isChoosing = false;
    show(stage.node);
    draw();
  }

  function draw() {
    if (!state) return;
    const { pack } = known.defaults;
    const isSuperseded = pack !== undefined && !state.settings.review && !offers(known, state.settings);
    write(address, known.join.replace(/^https?:\/\//, ''));
    players.draw(state);
    if (stage.node.isConnected) stage.draw({ ...state, code, join: known.join, newPack: isSuperseded ? pack : undefined });
  }

  /** @param {State} message @param {boolean} isFirst */
  function receive(message, isFirst) {
    const isReturn = isFirst && state !== undefined;
    const isUnderWay = message.room.phase === 'open' || message.room.phase === 'closed';
    state = message;
    if (!stage.node.isConnected && (!isChoosing || isUnderWay)) showStage();
    else draw();
    if (isReturn) refresh();

    const sent = outbox.first();
    if (sent && isFirst) {
      wasResent = true;
      post(sent);
    } else if (message.result || message.error) {
      const hadLanded = wasResent && ['wrong_phase', 'stale_round'].includes(message.error?.code ?? '');
      wasResent = false;
      outbox.answered();
      settle(hadLanded ? '' : message.error?.message ?? '');
    }
  }

  async function quit() {
    if (state?.room.phase === 'finished' || await ask(t('host-leave-sure'), [t('page-leave')])) leave();
  }

  const stage = createStage({ command, chooseGame, leave, helpPhones: () => showNetworks(refresh), signal });
  const players = createPlayers(command);
  const address = el('span');
  const invite = el('p', { class: 'invite', dir: 'ltr', 'data-fit': true }, address, ' ', el('b', {}, code));
  showTools(invite, players.opener, button(t('host-report'), () => showReport(code, state?.room.game ?? 1)),
    muteButton(), button(t('page-leave'), quit, { class: 'quiet' }), helpButton({ isRoom: true }));
  showLoading();
  // If it is the key that is refused, the next request says so.
  const post = openRoom(code, hostKey(), { signal, receive, refused: () => leave(t('host-room-gone', { code })) });
}
