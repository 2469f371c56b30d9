/** @import {Room} from './types.js' */
import { el, write } from './dom.js';
import { t } from './words.js';

/** The round's timer. The server only says where it stands, and this counts on from there. @param {AbortSignal} signal */
export function createClock(signal) {
  const node = el('p', { class: 'clock', role: 'timer', hidden: true });
  let ticking = 0;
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
        if (!paused) write(node, time);
        else write(node, seconds === null ? t('room-paused') : t('room-paused-at', { time }));
      }
      tick();
      if (!node.hidden && !paused) ticking = setInterval(tick, 250);
    },
  };
}
