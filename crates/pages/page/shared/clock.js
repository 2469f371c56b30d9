/** @import {Room} from './types.js' */
import { el, write } from './dom.js';
import { t } from './words.js';

/** For these last seconds the clock beats. */
const URGENT_SECONDS = 5;

/** The round's timer. The server only says where it stands, and this counts on from there.
 * @param {AbortSignal} signal @param {(left: number, isUrgent: boolean) => void} [ticked] Told of each new second. */
export function createClock(signal, ticked) {
  const node = el('p', { class: 'clock', role: 'timer', hidden: true });
  let ticking = 0;
  let shown = -1;
  signal.addEventListener('abort', () => clearInterval(ticking));
  return {
    node,
    /** @param {Room} room */
    draw({ phase, seconds_left: seconds, paused }) {
      clearInterval(ticking);
      node.hidden = phase !== 'open' || (seconds === null && !paused);
      const end = Date.now() + (seconds ?? 0) * 1000;
      function tick() {
        const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
        const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
        const isUrgent = !node.hidden && !paused && left <= URGENT_SECONDS;
        node.classList.toggle('urgent', isUrgent);
        if (!paused) write(node, time);
        else write(node, seconds === null ? t('room-paused') : t('room-paused-at', { time }));
        if (left !== shown && !node.hidden) ticked?.(left, isUrgent);
        shown = left;
      }
      tick();
      if (!node.hidden && !paused) ticking = setInterval(tick, 250);
    },
  };
}
