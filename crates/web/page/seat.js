/** @import {Picture, Reply, Request, View} from './types.js' */
/** @import {Room} from './standings.js' */
import { button, el, fill, packText } from './dom.js';
import { recall, remember } from './memory.js';
import { createRound } from './round.js';
import { openRoom } from './socket.js';
import { createClock, standings } from './standings.js';

const DOUBLE_TAP_MS = 600;

/** What a player is waiting for, if anything. @param {Room} room @param {View | undefined} view */
function waitingFor({ status, phase, paused, question }, view) {
  if (status === 'removed') return 'The host has taken you out of this game.';
  if (status === 'waiting') return 'The game has started. The host can let you in.';
  if (phase === 'lobby') return 'You are in! The host will start the game.';
  if (paused) return 'The host has paused the game.';
  if (phase === 'finished') return 'That was the last round.';
  if (!view) return 'You will join at the next round.';
  if (phase === 'closed') return question?.void ? 'The host has taken this round back: it does not count.' : 'The host will move on.';
  return view.outcome ? 'Waiting for the others to finish.' : '';
}

/**
 * A player's screen in a room.
 * @param {HTMLElement} main @param {string} code @param {string} token
 * @param {{trouble: (message: string) => void, leave: (problem?: string) => void}} page
 */
export function takeSeat(main, code, token, { trouble, leave }) {
  const toggle = /** @type {HTMLElement} */ (document.querySelector('#picture'));
  const [table, news, ranking] = [el('div'), el('p', { role: 'status' }), el('div')];
  const [greeting, place] = [el('h2'), el('p', { class: 'place' })];
  const exit = button('Join another room', () => stop(), { class: 'quiet' });
  const lounge = el('div', { class: 'lounge card', hidden: true }, greeting, place, news, ranking, exit);
  const clock = createClock();
  fill(main, table, lounge);
  toggle.before(clock.node);

  /** @type {Picture} */
  let picture = recall('room picture') === 'gallows' ? 'gallows' : 'balloons';
  /** @type {ReturnType<typeof createRound> | undefined} */
  let round;
  /** @type {Room | undefined} */
  let room;
  /** The first is on its way, with the step it was made at, so that resending it is safe.
   * @type {(Request & {step?: number})[]} */
  let queue = [];
  let step = 0;
  let last = { request: '', at: 0 };

  function sendNext() {
    if (!queue[0]) return;
    queue[0].step ??= step;
    socket.send(queue[0]);
  }

  /** @param {Request} request */
  function send(request) {
    const [before, now] = [last, { request: JSON.stringify(request), at: Date.now() }];
    last = now;
    if (request.action !== 'guess' && now.request === before.request && now.at - before.at < DOUBLE_TAP_MS) return;
    if (queue.push(request) === 1) sendNext();
  }

  /** @param {Reply & {room?: Room, view?: View, step: number, fresh: boolean}} message */
  function receive(message) {
    const { view } = message;
    step = message.step;
    room = message.room ?? room;
    if (message.room) clock.draw(message.room);
    else queue.shift();
    // Keys typed ahead of a round's end were not meant for what follows it.
    queue = queue.filter((request, index) => (index === 0 && 'step' in request) || (request.round === view?.round && !view?.outcome));
    if (!message.room || message.fresh) sendNext();
    if (room) draw(room, view, message.error?.code === 'stale_round' ? {} : message);
  }

  /** @param {Room} room @param {View | undefined} view @param {Reply} reply */
  function draw(room, view, reply) {
    if (view && view.phase !== 'finished') {
      round ??= createRound(table, { send, picture });
      round.draw(view, reply);
    } else {
      round?.destroy();
      round = undefined;
    }
    const waiting = waitingFor(room, view);
    [lounge.hidden, toggle.hidden, greeting.hidden] = [!waiting, !round || room.paused, !!round];
    exit.hidden = !!round;
    if (news.textContent !== waiting) news.textContent = waiting;
    fill(greeting, packText(room.name));
    fill(place, room.leaderboard && !!room.place && `Place ${room.place} of ${room.players}`);
    fill(ranking, !!room.leaderboard?.length && standings(room));
  }

  /** @param {string} [problem] */
  function stop(problem) {
    socket.close();
    round?.destroy();
    clock.node.remove();
    toggle.hidden = true;
    leave(problem);
  }

  toggle.setAttribute('aria-pressed', String(picture === 'balloons'));
  toggle.onclick = () => {
    picture = picture === 'gallows' ? 'balloons' : 'gallows';
    remember('room picture', picture);
    toggle.setAttribute('aria-pressed', String(picture === 'balloons'));
    round?.setPicture(picture);
  };
  const socket = openRoom(code, token, { receive, trouble, refused: stop });
}
