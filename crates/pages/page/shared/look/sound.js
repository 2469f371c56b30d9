// Short sounds, made in the browser, and the one button that mutes them.
import { attempt } from '../attempt.js';
import { button, set, svg } from '../dom.js';
import { inBrowser } from '../memory.js';
import { t } from '../words.js';

const VOLUME = 0.16;
const MIDDLE_C_HZ = 261.63;

/** Each tune is its notes, in semitones above middle C, and the seconds from one note to the next. */
const TUNES = {
  hit: { notes: [12, 19], pace: 0.06 },
  miss: { notes: [-5, -8], pace: 0.09 },
  last: { notes: [-8, -8, -13], pace: 0.13 },
  won: { notes: [7, 12, 16, 19, 24], pace: 0.08 },
  lost: { notes: [0, -3, -6, -12], pace: 0.16 },
  stake: { notes: [31, 26], pace: 0.04 },
  joined: { notes: [16], pace: 0.06 },
  asked: { notes: [7, 14], pace: 0.1 },
  tick: { notes: [19], pace: 0.04 },
  revealed: { notes: [0, 4, 7, 12], pace: 0.09 },
  fanfare: { notes: [7, 7, 7, 12, 16, 12, 16, 19, 24], pace: 0.11 },
};

/** @typedef {keyof typeof TUNES} Tune */

/** This page's own choice, since the browser may forbid storage. @type {boolean | undefined} */
let chosen;
/** @type {AudioContext | undefined} */
let context;

export const isMuted = () => (inBrowser.recall('muted') === null ? Boolean(chosen) : inBrowser.recall('muted') === 'true');

/** @param {AudioContext} audio @param {number} semitones @param {number} start @param {number} length */
function playNote(audio, semitones, start, length) {
  const [tone, loudness] = [audio.createOscillator(), audio.createGain()];
  tone.type = 'triangle';
  tone.frequency.value = MIDDLE_C_HZ * 2 ** (semitones / 12);
  loudness.gain.setValueAtTime(VOLUME, start);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {Tune} name */
export async function sound(name) {
  if (isMuted()) return;
  context ??= attempt(() => new AudioContext(), undefined);
  // A browser keeps quiet until the page has been pressed, and would then play all that has piled up.
  const asked = performance.now();
  await context?.resume().catch(() => {});
  if (!context || performance.now() - asked > 500) return;
  const { notes, pace } = TUNES[name];
  for (const [index, note] of notes.entries()) playNote(context, note, context.currentTime + index * pace, pace * 3);
}

export function muteButton() {
  const icon = svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: 'M3 9v6h4l5 4V5L7 9z' }),
    svg('path', { d: 'M16 9q2 3 0 6M19 6q4 6 0 12', class: 'loud' }), svg('path', { d: 'M16 9l6 6m0-6-6 6', class: 'silent' }));
  const node = button(icon, () => {
    chosen = !isMuted();
    inBrowser.remember('muted', String(chosen));
    set(node, { 'aria-pressed': String(chosen) });
  }, { class: 'quiet icon mute', 'aria-label': t('sound-mute'), title: t('sound-mute'), 'aria-pressed': String(isMuted()) });
  return node;
}
