// Motion only decorates what is already on the page, so no action waits for it, and reduced motion loses nothing.
import { el } from '../dom.js';
import { lookAt } from './emblem.js';
import { figure } from '../words.js';

const COUNT_MS = 800;
const CONFETTI_MS = 1800;

/** @type {Record<string, [Keyframe[], number]>} */
const MOVES = {
  pop: [[{ transform: 'scale(.6)', opacity: 0 }, { transform: 'scale(1.08)', opacity: 1, offset: 0.6 }, { transform: 'none' }], 350],
  hop: [[{ transform: 'none' }, { transform: 'translateY(-8%) scale(1.03)', offset: 0.4 }, { transform: 'none' }], 300],
  shake: [[0, -7, 6, -4, 3, 0].map((pixels) => ({ transform: `translateX(${pixels}px)` })), 350],
  drop: [[{ transform: 'translateY(-150%) rotate(-140deg) scale(1.6)', opacity: 0 }, { transform: 'none' }], 450],
};

const isStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** @param {Element | null | undefined} node @param {'pop' | 'hop' | 'shake' | 'drop'} name @param {number} [delay] */
export function move(node, name, delay = 0) {
  const [frames, duration] = MOVES[name];
  if (!isStill()) node?.animate(frames, { duration, delay, easing: 'ease-out', fill: 'backwards' });
}

/** A number that counts its way `to` its value. @param {number} from @param {number} to @param {number} [delay] */
export function countingUp(from, to, delay = 0) {
  const node = new Text(figure(to));
  const start = performance.now() + delay;
  function step() {
    const done = Math.min(1, Math.max(0, performance.now() - start) / COUNT_MS);
    node.data = figure(done === 1 ? to : Math.round(from + (to - from) * (1 - (1 - done) ** 3)));
    if (done < 1 && node.isConnected) requestAnimationFrame(step);
  }
  if (from !== to && !isStill()) requestAnimationFrame(step);
  return node;
}

/** @param {number} [pieces] */
export function confetti(pieces = 36) {
  if (isStill()) return;
  const all = Array.from({ length: pieces }, (_, index) => el('i', { 'data-colour': lookAt(index).colour }));
  const layer = document.body.appendChild(el('div', { class: 'confetti' }, ...all));
  for (const piece of all) {
    const [across, up, turns] = [Math.random() * 100 - 50, Math.random() * 45, Math.random() * 6 - 3];
    piece.animate([
      { transform: 'scale(0)', easing: 'ease-out' },
      { transform: `translate(${across * 0.8}vw, ${-up}vh) rotate(${turns / 3}turn)`, opacity: 1, offset: 0.3, easing: 'ease-in' },
      { transform: `translate(${across}vw, ${60 - up / 2}vh) rotate(${turns}turn)`, opacity: 0 },
    ], { duration: CONFETTI_MS, fill: 'forwards' });
  }
  setTimeout(() => layer.remove(), CONFETTI_MS);
}
