// An exported game. In a course it is played as the teacher set it; elsewhere the pupil may ask to choose.
/** @import {Order, Request} from '../shared/types.js' */
/** @import {Screen} from '../solo/play.js' */
/** @import {Game, Shown} from './engine.js' */
import './language.js';
import './messages.js';
import { holdPictures } from '../round/illustration.js';
import { attempt } from '../shared/attempt.js';
import { ask, showSheet } from '../shared/dialog.js';
import { button, el, packText, problemLine } from '../shared/dom.js';
import { splitNames } from '../shared/fields.js';
import { helpButton } from '../shared/help.js';
import { languageLine } from '../shared/language.js';
import { inBrowser } from '../shared/memory.js';
import { createOutbox } from '../shared/outbox.js';
import { createPicker, forSeveralPlayers } from '../shared/picker.js';
import { nextScreen, show, showTools } from '../shared/shell.js';
import { t } from '../shared/words.js';
import { picture, playGame } from '../solo/play.js';
import { playersField } from '../solo/whiteboard.js';
import contents from './contents.js';
import { openCourse } from './course.js';
import { loadEngine, newGame } from './engine.js';
import { held } from './modules.js';
import { describe, results } from './results.js';
import { keepLearnt } from './schedule.js';
import { connectToPlatform, findApi } from './scorm.js';

/** Every file on a disk shares one storage. */
const KEPT_AS = `export.${contents.id}`;
const api = contents.is_scorm ? findApi() : undefined;
const platform = api && connectToPlatform(api);
const course = platform && openCourse(platform);
const isCutOff = Boolean(api && !platform);
const help = helpButton({ isRoom: false, hasDaily: false });
const credits = button(t('export-credits'), showCredits, { class: 'quiet' });
/** @type {Awaited<ReturnType<typeof loadEngine>>} */
let engine;
document.head.append(el('style', {}, contents.styles));

function showCredits() {
  showSheet(t('export-credits'), !!contents.credit && el('p', {}, packText(contents.credit)), el('p', {}, t('export-made-with')),
    ...contents.notices.map((text) => el('pre', { class: 'wide', tabindex: 0, lang: 'en', dir: 'ltr' }, text)));
}

/** @param {Game | null} game */
function keepHere(game) {
  if (!course) inBrowser.remember(KEPT_AS, game && JSON.stringify(game));
}

/** @param {boolean} isLarge */
const useWhiteboard = (isLarge) => document.documentElement.classList.toggle('whiteboard', isLarge);

const heading = () => [
  el('h2', { tabindex: -1, 'data-fit': true }, packText(contents.title)),
  !!contents.description && el('p', { 'data-fit': true }, packText(contents.description)),
];

/** @param {HTMLElement} card @param {boolean} [mayReload] Choosing a language reloads the page. */
function showCard(card, mayReload = true) {
  show(card, mayReload && languageLine(platform?.reload));
  card.querySelector('h2')?.focus();
}

/** Why a package is being played with nothing reported. */
const unreported = () => (api ? problemLine(t('export-platform-closed')) : el('p', { class: 'notes' }, t('export-no-platform')));

/** @param {Order} first */
function pick(first) {
  const isWhiteboard = Boolean(first.players);
  nextScreen();
  useWhiteboard(isWhiteboard);
  const other = { ...first, players: isWhiteboard ? undefined : contents.order.players ?? splitNames(t('board-usual-players')) };
  showTools(button(t('board-title'), () => pick(other), { class: 'quiet', 'aria-pressed': String(isWhiteboard) }), credits, help);
  showCard(createPicker(isWhiteboard ? forSeveralPlayers(contents.menu) : contents.menu, {
    first: { picture: picture(), ...first },
    heading: [...heading(), contents.is_scorm && unreported()],
    verb: t('solo-play'),
    start: async (order) => start({ ...order, in_order: contents.order.in_order }),
    plan: async (order) => engine.plan(order),
    hasSurvival: true,
    isFixed: true,
    fields: isWhiteboard ? [playersField()] : [],
  }));
}

/** Forgets `game`, and offers the next. @param {Game} game */
function leave(game) {
  keepHere(null);
  if (game.wasChosen) pick(game.order);
  else introduce();
}

/** The game as the teacher set it, with one button to start it. */
function introduce() {
  const { view } = engine.open(newGame(contents.order));
  const choose = () => pick({ ...contents.order, pack: contents.menu.defaults.pack });
  nextScreen();
  useWhiteboard(Boolean(contents.order.players));
  showTools(!course && button(t('export-choose'), choose, { class: 'quiet' }), credits, help);
  showCard(el('div', { class: 'picker opening card' }, ...heading(),
    el('p', {}, el('b', {}, describe(contents.order, view.rounds))),
    course ? el('p', {}, course.explanation()) : contents.is_scorm && unreported(),
    el('div', { class: 'starts' }, button(t('export-start'), () => start(contents.order), { class: 'primary' }))));
}

/** @param {Order} order @returns {string} Why it cannot start, or nothing. */
function start(order) {
  const game = { ...newGame(order), wasChosen: order !== contents.order };
  let first;
  try {
    first = engine.open(game);
  } catch (error) {
    return t('export-cannot-start', { cause: /** @type {Error} */ (error).message });
  }
  if (order.picture) inBrowser.remember('picture', order.picture);
  keepHere(game);
  course?.keep(game, first);
  play(game, first);
  return '';
}

/** @param {Game} game @param {Screen} screen */
function connect(game, { signal, show: draw, changed }) {
  /** @param {Request} request */
  function apply(request) {
    if (signal.aborted) return;
    const shown = engine.act(request);
    if (!shown.error) {
      game.actions.push(request);
      if (shown.learnt) keepLearnt(shown.learnt);
      if (shown.view.phase === 'finished') game.ended = Date.now();
      keepHere(game);
      course?.keep(game, shown);
    }
    draw(shown.view, shown);
    outbox.answered();
  }
  const outbox = createOutbox({ transmit: (request) => queueMicrotask(() => apply(request)), changed });
  return outbox.send;
}

/** @param {Game} game @param {Shown} first */
function play(game, first) {
  const abandon = async () => await ask(t('export-abandon'), [t('solo-new-game')]) && leave(game);
  useWhiteboard(Boolean(game.order.players));
  playGame(first, {
    connect: (screen) => connect(game, screen),
    finished: (_, shown) => finish(game, /** @type {Shown} */ (shown)),
    tools: [!course && button(t('solo-new-game'), abandon, { class: 'quiet' }), help],
    chosen: first.view.round === 1 ? game.order.picture : undefined,
  });
}

/** @param {Game} game @param {Shown} shown */
function finish(game, shown) {
  nextScreen();
  showTools(credits, help);
  // A printed result counts as unsaved, because a page is not told whether its printing was cancelled.
  const isUnsaved = () => !shown.view.sitting && !game.isSaved && (!course || course.hasFailed());
  async function playAgain() {
    if (!isUnsaved() || await ask(t('results-unsaved'), [t('page-play-again')])) leave(game);
  }
  const card = results({ name: course?.pupil, ...game }, shown, {
    named: (name) => keepHere(Object.assign(game, { name, isSaved: false })),
    saved: () => keepHere(Object.assign(game, { isSaved: true })),
    buttons: [button(t('page-play-again'), playAgain)],
  });
  const outlastsReload = course ? !course.hasFailed() : !isCutOff && inBrowser.recall(KEPT_AS) !== null;
  showCard(card, outlastsReload);
}

/** @returns {boolean} Whether there was a game to go on with. */
function resume() {
  const game = course ? course.recall() : inBrowser.recallJson(KEPT_AS, /** @type {Game | undefined} */ (undefined));
  // If the kept game is damaged, a new game takes its place.
  const shown = game && attempt(() => engine.open(game), undefined);
  if (game && shown) play(game, shown);
  return Boolean(shown);
}

async function begin() {
  holdPictures(JSON.parse(held('pictures')));
  engine = await loadEngine();
  // A game kept in the browser would hide the news that the platform has closed, and pass for the counted one.
  if (isCutOff || !resume()) introduce();
}

begin().catch(() => show(problemLine(held('cannot-open'))));
