// The projected screen: which scene is up, and what is heard as it changes.
/** @import {Room, Standing} from '../shared/types.js' */
/** @import {Page} from './controls.js' */
/** @import {State} from './room.js' */
import { createBoard } from '../round/board.js';
import { createDictation } from '../round/dictation.js';
import { stayAwake } from '../shared/awake.js';
import { createClock } from '../shared/clock.js';
import { isDialogOpen } from '../shared/dialog.js';
import { button, el, fill, set, watcher } from '../shared/dom.js';
import { isClickerForward, isField, screenChanged } from '../shared/guard.js';
import { confetti } from '../shared/look/motion.js';
import { sound } from '../shared/look/sound.js';
import { looksIn, marksOf, standings, teamRows } from '../shared/standings.js';
import { t } from '../shared/words.js';
import { createTypedAnswers } from './answers.js';
import { createControls, isBetting } from './controls.js';
import { createCounts } from './counts.js';
import { createPlaces } from './places.js';
import * as scenes from './scenes.js';

/** @typedef {State & {code: string, join: string, newPack?: string}} Shown `newPack` has taken the place of the room's. */
/** @typedef {'places' | 'title' | undefined} Interlude What the projector shows in place of the room's own scene. */

/** The guesses take the room of the rest. */
const LEADERS_BESIDE_BETS = 5;
const LEADERS = 10;
/** When the winner's step of the podium rises. It matches reveal.css. */
const UNVEILED_MS = 2800;

/** Everyone who has a place, the winner first: the teams, if there are any. @param {Room} room @returns {Standing[]} */
const ranked = (room) =>
  (room.teams ? teamRows(room) : (room.roster ?? []).filter(({ place }) => place).sort((a, b) => Number(a.place) - Number(b.place)));

/** @param {Page & {signal: AbortSignal}} page */
export function createStage(page) {
  const { command, signal } = page;
  /** @type {Shown} */
  let shown;
  /** @type {Interlude} */
  let interlude;
  /** Everyone's standing as the round opened. @type {Map<string, Standing>} */
  let before = new Map();
  const [isNewStep, isNewScene, isNewTable] = [watcher(), watcher(), watcher()];

  const scene = el('div', { class: 'scene card spotlit', tabindex: -1, 'data-fit': 'box' });
  const controls = createControls(page, showNextInterlude);
  const node = el('div', { class: 'projected' }, scene, ...controls.nodes);
  const fuse = el('div', { class: 'meter fuse' });
  const clock = createClock(signal, (left, isUrgent) => {
    set(fuse, { '--share': Math.min(1, left / (shown.settings.seconds ?? left)) });
    if (isUrgent && left > 0 && node.isConnected) sound('tick');
  });
  const board = createBoard(signal);
  const counts = createCounts();
  const places = createPlaces();
  const leaders = el('div', { class: 'leaders' });
  const dictation = createDictation(signal);
  const typedAnswers = createTypedAnswers(command);
  const everyPlace = button(t('stage-every-place'), () => showInterlude('places'));
  const back = button(t('stage-back'), () => showInterlude(undefined));

  /** @param {Interlude} wanted */
  function showInterlude(wanted) {
    interlude = wanted;
    draw(shown);
    scene.focus({ preventScroll: true });
    screenChanged();
    if (wanted === 'title') sound('revealed');
  }

  /** A section of a quiz ends with the standings, and the next begins with its title. */
  function showNextInterlude() {
    const { phase, next_section: next } = shown.room;
    const endsASection = next !== undefined && phase === 'closed' && ranked(shown.room).length > 0;
    if (endsASection && !interlude) showInterlude('places');
    else if (next && interlude !== 'title') showInterlude('title');
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function followClicker(event) {
    if (!node.isConnected || isDialogOpen() || isField(event.target)) return;
    const turnsPage = (/** @type {number} */ pages) => interlude === 'places' && places.turn(pages);
    if (isClickerForward(event)) {
      if (!turnsPage(1)) controls.moveOn();
    } else if (['PageUp', 'ArrowLeft'].includes(event.key) && interlude) {
      if (!turnsPage(-1)) showInterlude(undefined);
    } else {
      return;
    }
    event.preventDefault();
  }
  document.addEventListener('keydown', followClicker, { signal });
  stayAwake(signal);

  /** @param {Room} room */
  function beginStep({ phase, game }) {
    const isFirst = node.dataset.phase === undefined;
    node.dataset.phase = phase;
    interlude = undefined;
    if (!isDialogOpen()) {
      scene.focus({ preventScroll: true });
      screenChanged();
    }
    if (isFirst || phase === 'lobby') return;
    if (phase !== 'finished') return void sound(phase === 'open' ? 'asked' : 'revealed');
    setTimeout(() => {
      if (!node.isConnected || shown.room.game !== game || ranked(shown.room).length === 0) return;
      sound('fanfare');
      confetti(120);
    }, UNVEILED_MS);
  }

  /** @param {Room} room */
  function drawScene(room) {
    const { phase, question } = room;
    set(scene, { 'data-interlude': interlude });
    if (interlude === 'title') return fill(scene, ...scenes.titleCard(room, back));
    if (interlude === 'places') {
      places.draw(ranked(room), looksIn(room));
      return fill(scene, ...scenes.everyPlace(room, ...places.nodes, back));
    }
    if (phase === 'lobby') return fill(scene, ...scenes.lobby(shown, ...counts.inLobby));
    if (!question) return fill(scene, ...scenes.finished(ranked(room), looksIn(room), leaders));
    const parts = phase === 'open'
      ? scenes.open(room, question, { parts: [dictation.node, board.node], timer: [clock.node, fuse], counts: counts.inRound })
      : scenes.closed(room, question, { board: board.node, leaders, appeals: typedAnswers.opener });
    fill(scene, ...parts);
    board.draw(question, (cell) => cell.kind === 'revealed');
  }

  /** @param {Room} room @param {Standing[]} all */
  function drawLeaders(room, all) {
    const top = all.slice(0, room.betting ? LEADERS_BESIDE_BETS : LEADERS);
    fill(leaders, top.length > 0 && standings(top, { ...marksOf(room), before: room.phase === 'closed' ? before : undefined }),
      all.length > top.length && everyPlace);
  }

  /** @param {Shown} latest */
  function draw(latest) {
    shown = latest;
    const { room } = shown;
    const { phase, game, round, question } = room;
    const all = room.leaderboard ? ranked(room) : [];
    if (phase === 'open') before = new Map(round > 1 ? ranked(room).map((standing) => [standing.name, standing]) : []);
    const hasMovedOn = isNewStep(phase, game, round, isBetting(room));
    controls.draw(room, hasMovedOn);
    if (hasMovedOn) beginStep(room);
    const lobby = [shown.join, shown.title, shown.newPack, room.locked];
    const detail = { lobby, open: [], closed: interlude && all, finished: all };
    if (isNewScene(phase, game, round, question, room.betting, interlude, detail[phase])) drawScene(room);
    if (isNewTable(phase, all)) drawLeaders(room, all);
    counts.draw(room);
    typedAnswers.draw(room);
    dictation.draw(shown, { language: question?.language, round });
    clock.draw(room);
  }

  return { node, draw, setWaiting: controls.setWaiting };
}
