/** @import {Order, Picture, Reply, View} from './types.js' */
import { call, connect } from './api.js';
import { el, fill } from './dom.js';
import { recall, remember } from './memory.js';
import { drawPicker } from './picker.js';
import { createRound } from './round.js';
import { drawSummary } from './summary.js';

const [main, banner, toggle, leave] = ['main', '#trouble', '#picture', '#leave'].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);

/** @type {Picture} */
let picture = recall('picture') === 'balloons' ? 'balloons' : 'gallows';
/** @type {ReturnType<typeof createRound> | undefined} */
let round;
/** @type {Order | undefined} */
let order;
try {
  order = JSON.parse(recall('order') ?? 'null') ?? undefined;
} catch {
  remember('order', null);
}
// A late reply must not draw over the screen that has replaced its own.
let screen = 0;

/** @param {string} message */
function trouble(message) {
  if (banner.textContent !== message) banner.textContent = message;
}

function clear() {
  round?.destroy();
  round = undefined;
  toggle.hidden = leave.hidden = true;
  scrollTo(0, 0);
  return ++screen;
}

async function pick(notice = '') {
  const mine = clear();
  remember('game', null);
  const { data } = await call('/api/packs', { trouble });
  if (mine !== screen) return;
  if (data.error) fill(main, el('p', { class: 'problem', role: 'alert' }, data.error.message));
  else drawPicker(main, { packs: data, last: order, notice, start });
}

/** @param {Order} wanted @returns {Promise<string>} Why the game cannot start, or nothing. */
async function start(wanted) {
  const { data, tag } = await call('/api/games', { body: wanted, trouble });
  if (data.error) return data.error.message;
  order = wanted;
  remember('order', JSON.stringify(order));
  remember('game', data.id);
  play({ id: data.id, tag, view: data.view });
  return '';
}

async function again() {
  const problem = order ? await start(order) : '';
  if (problem || !order) await pick(problem);
}

/** @param {{id: string, tag: string, view: View}} game */
function play(game) {
  const mine = clear();
  /** @param {View} view @param {Reply} [reply] */
  function show(view, reply) {
    if (mine !== screen) return;
    if (view.phase !== 'finished') return round?.draw(view, reply);
    clear();
    drawSummary(main, view, { again, change: () => pick() });
  }
  const gone = () => mine === screen && pick('That game has expired.');
  round = createRound(main, { send: connect(game, { trouble, show, gone }), picture });
  toggle.hidden = leave.hidden = false;
  show(game.view);
}

/** @param {Picture} chosen */
function choose(chosen) {
  picture = chosen;
  remember('picture', picture);
  toggle.setAttribute('aria-pressed', String(picture === 'balloons'));
  round?.setPicture(picture);
}

choose(picture);
toggle.addEventListener('click', () => choose(picture === 'gallows' ? 'balloons' : 'gallows'));
leave.addEventListener('click', () => confirm('Leave this game and start another?') && pick());

const id = recall('game');
const saved = id ? await call(`/api/games/${encodeURIComponent(id)}`, { trouble }) : undefined;
if (id && saved?.data.view) play({ id, tag: saved.tag, view: saved.data.view });
else if (!saved || saved.status === 404) await pick();
else trouble(`${saved.data.error.message} Reload to try again.`);
