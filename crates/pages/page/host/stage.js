/** @import {Room, Standing, Waiting} from '../shared/types.js' */
/** @import {Command, State} from './room.js' */
import { createBoard } from '../round/board.js';
import { createDictation } from '../round/dictation.js';
import { createClock } from '../shared/clock.js';
import { ask, isDialogOpen } from '../shared/dialog.js';
import { button, el, fill, packText, set, watcher, write } from '../shared/dom.js';
import { screenChanged } from '../shared/guard.js';
import { namedTeams, standings, teamRows } from '../shared/standings.js';
import { t } from '../shared/words.js';
import { createTypedAnswers } from './answers.js';
import * as scenes from './scenes.js';
import { showTeams } from './teams.js';

/** @typedef {State & {code: string, join: string, newPack?: string}} Shown `newPack` has taken the place of the room's. */

const MOST_NAMES = 40;
/** The guesses take the room of the rest. */
const LEADERS_BESIDE_BETS = 5;
const LEADERS = 10;

/** Everyone who has a place, the winner first: the teams, if there are any. @param {Room} room @returns {Standing[]} */
const ranked = (room) =>
  (room.teams ? teamRows(room) : (room.roster ?? []).filter(({ place }) => place).sort((a, b) => Number(a.place) - Number(b.place)));

/** What the lobby lists: each team with its size, or else the newest players, so that everyone sees their own name arrive.
 * @param {Room} room */
function arrivals(room) {
  if (room.teams) return namedTeams(room).map(({ name, members }) => t('teams-size', { name, count: members }));
  return (room.roster ?? []).filter(({ status }) => status === 'playing').slice(-MOST_NAMES).reverse().map(({ name }) => name);
}

/**
 * The projected screen.
 * @param {{command: Command, chooseGame: () => void, leave: () => void, helpPhones: () => void, signal: AbortSignal}} page
 */
export function createStage({ command, chooseGame, leave, helpPhones, signal }) {
  /** @type {Room} */
  let room;
  /** @type {Shown} */
  let shown;
  let showsEveryPlace = false;
  /** Everyone's place as the round opened. @type {Map<string, number | undefined>} */
  let placesBefore = new Map();
  const [isNewStep, isNewScene, isNewTable, areNewNames] = [watcher(), watcher(), watcher(), watcher()];

  const scene = el('div', { class: 'scene card', tabindex: -1, 'data-fit': 'box' });
  const message = el('p', { class: 'message', role: 'alert' });
  const controls = el('div', { class: 'controls' });
  const node = el('div', { class: 'projected' }, scene, message, controls);
  const clock = createClock(signal);
  const board = createBoard(signal);
  const tally = el('p', { class: 'tally' });
  const progress = el('div', { class: 'meter' });
  const names = el('ul', { class: 'names' });
  const leaders = el('div', { class: 'leaders' });
  const dictation = createDictation(signal);
  const typedAnswers = createTypedAnswers(command);
  const everyPlace = button(t('stage-every-place'), () => showEveryPlace(true));
  const back = button(t('stage-back'), () => showEveryPlace(false));

  /** @param {boolean} isShown */
  function showEveryPlace(isShown) {
    showsEveryPlace = isShown;
    draw(shown);
    scene.focus({ preventScroll: true });
    screenChanged();
  }

  /** A section of a quiz ends with the standings. */
  function goOn() {
    if (room.next_section !== undefined && !showsEveryPlace && ranked(room).length > 0) showEveryPlace(true);
    else act('next');
  }

  const isBetting = () => room.phase === 'open' && room.betting !== undefined;

  /** @param {'start' | 'close' | 'pause' | 'unpause' | 'next' | 'void' | 'unvoid' | 'end'} action
   * @param {{question: string, verb: string}} [check] To be asked first. */
  async function act(action, check) {
    const request = {
      action,
      game: room.game,
      round: action === 'end' ? undefined : room.round,
      betting: action === 'close' ? isBetting() : undefined,
    };
    if (check && !(await ask(check.question, [check.verb]))) return;
    const problem = await command(request);
    if (problem) write(message, problem);
  }
  const primary = { class: 'primary' };
  const start = button(t('stage-start'), () => act('start'), primary);
  const end = button(t('stage-end'), () => act('end', { question: t('stage-end-sure', { phase: room.phase }), verb: t('stage-end') }));
  const cancel = button('', () => (room.question?.void
    ? act('unvoid')
    : act('void', { question: t('stage-void-sure', { phase: room.phase }), verb: t('stage-void-round') })));
  const pause = button('', () => act(room.paused ? 'unpause' : 'pause'));
  const close = button('', () => act('close'), primary);
  const next = button(t('round-next'), goOn, primary);
  // A round may close by itself under the pointer, so a place in the row is only ever one button's.
  const inRound = [end, cancel, pause, close, next];
  const rows = {
    lobby: [button(t('networks-title'), helpPhones), button(t('stage-change-game'), chooseGame),
      button(t('teams-title'), () => showTeams(room, command)), start],
    open: inRound,
    closed: inRound,
    finished: [button(t('stage-new-room'), leave), button(t('page-play-again'), chooseGame, primary)],
  };
  /** @type {Record<string, HTMLElement>} */
  const senders = { start, end, void: cancel, unvoid: cancel, pause, unpause: pause, close, next };

  function drawControls() {
    if (isNewStep(room.phase, room.game, room.round, isBetting())) {
      node.dataset.phase = room.phase;
      showsEveryPlace = false;
      write(message, '');
      fill(controls, ...rows[room.phase]);
      if (!isDialogOpen()) {
        scene.focus({ preventScroll: true });
        screenChanged();
      }
    }
    pause.disabled = room.phase !== 'open';
    close.disabled = room.phase !== 'open';
    next.disabled = room.phase !== 'closed';
    const firstStep = room.question?.has_bets ? 'guesses' : 'round';
    write(close, t('stage-close', { step: isBetting() ? 'bets' : firstStep }));
    write(pause, room.paused ? t('stage-resume') : t('stage-pause'));
    write(cancel, room.question?.void ? t('stage-unvoid') : t('stage-void-round'));
  }

  function drawScene() {
    const { phase, question } = room;
    if (phase === 'lobby') return fill(scene, ...scenes.lobby(shown, tally, names));
    if (showsEveryPlace) return fill(scene, ...scenes.everyPlace(room, ranked(room), back));
    if (!question) return fill(scene, ...scenes.finished(ranked(room), leaders));
    const parts = phase === 'open'
      ? scenes.open(room, question, dictation.node, board.node, clock.node, progress, tally)
      : scenes.closed(room, question, { board: board.node, leaders, appeals: typedAnswers.opener });
    fill(scene, ...parts);
    board.draw(question, (cell) => cell.kind === 'revealed');
  }

  function drawCounts() {
    const { done, boards = room.players } = room;
    set(progress, { '--share': done / (boards || 1) });
    if (room.phase !== 'lobby') return write(tally, t('stage-finished', { done, players: boards, step: isBetting() ? 'bets' : 'round' }));
    write(tally, t('stage-joined', { count: room.players }));
    if (areNewNames(arrivals(room))) fill(names, ...arrivals(room).map((name) => el('li', {}, packText(name))));
  }

  /** @param {Standing[]} places */
  function drawLeaders(places) {
    const top = places.slice(0, room.betting ? LEADERS_BESIDE_BETS : LEADERS);
    const marks = { areTeams: Boolean(room.teams), isTieBroken: room.tie_broken };
    fill(leaders, top.length > 0 && standings(top, room.phase === 'closed' ? { ...marks, placesBefore } : marks),
      places.length > top.length && everyPlace);
  }

  /** @param {Shown} latest */
  function draw(latest) {
    shown = latest;
    room = shown.room;
    const { phase, game, round, question } = room;
    const places = room.leaderboard ? ranked(room) : [];
    if (phase === 'open') placesBefore = new Map(round > 1 ? ranked(room).map(({ name, place }) => [name, place]) : []);
    drawControls();
    const lobby = [shown.join, shown.title, shown.newPack, room.locked];
    const detail = { lobby, open: [], closed: showsEveryPlace && places, finished: places };
    if (isNewScene(phase, game, round, question, room.betting, showsEveryPlace, detail[phase])) drawScene();
    if (isNewTable(phase, places)) drawLeaders(places);
    drawCounts();
    typedAnswers.draw(room);
    dictation.draw(shown.dictate, { language: question?.language, round });
    clock.draw(room);
  }

  return {
    node,
    draw,
    /** @param {Waiting} waiting */
    setWaiting({ requests: [first], isLate }) {
      for (const control of Object.values(senders)) set(control, { 'aria-busy': control === senders[first?.action] && 'true' });
      write(message, isLate ? t('link-is-late') : '');
    },
  };
}
