// Which game counts in a course, and what the learning platform is told of it.
/** @import {Game, Shown} from './engine.js' */
/** @import {Platform} from './scorm.js' */
import { trouble } from '../shared/shell.js';
import { t } from '../shared/words.js';
import { reportInteraction } from './interactions.js';
import { readSuspended, writeSuspended } from './suspended.js';

/** @typedef {'counted' | 'preview' | 'practice'} Purpose A game is practice once the counted one has been finished. */

const DONE = ['completed', 'passed', 'failed'];

/**
 * A platform may call an attempt done before its last round, so our own data decides wherever there is any.
 * @param {Platform} platform @returns {Purpose}
 */
function purposeOfVisit({ get }) {
  const kept = readSuspended(get('cmi.suspend_data'));
  const mode = get('cmi.core.lesson_mode');
  const isCalledDone = DONE.includes(get('cmi.core.lesson_status'));
  // Some platforms drop the data of a finished game, and keep only the score that we gave.
  const isFinished = kept ? kept.isFinished : isCalledDone && get('cmi.core.score.raw') !== '';
  if (isFinished) return 'practice';
  // Moodle opens any attempt that it calls done as a review for no credit, and yet stores its score.
  if (kept && isCalledDone && mode === 'review') return 'counted';
  return mode === 'browse' || mode === 'review' || get('cmi.core.credit') === 'no-credit' ? 'preview' : 'counted';
}

/** The course around this page. @param {Platform} platform */
export function openCourse(platform) {
  const { get, set, commit } = platform;
  let purpose = purposeOfVisit(platform);
  let roundBegan = Date.now();
  let hasFailed = false;
  if (purpose !== 'practice') set({ 'cmi.core.exit': 'suspend' });
  if (purpose === 'counted') set({ 'cmi.core.lesson_status': 'incomplete' });
  // A platform turns "not attempted" into "completed" when the session ends.
  if (purpose === 'preview' && get('cmi.core.lesson_status') === 'not attempted') set({ 'cmi.core.lesson_status': 'browsed' });

  /** A platform applies its mastery score only in a normal visit, and the game may end in a review. @param {number} mark */
  function finalStatus(mark) {
    const mastery = parseFloat(get('cmi.student_data.mastery_score'));
    if (Number.isNaN(mastery)) return 'completed';
    return mark >= mastery ? 'passed' : 'failed';
  }

  /** The game is complete with its last answer, whether or not the pupil goes on to the results. @param {Shown} shown */
  function reportProgress({ view, mark }) {
    // A platform need not keep the range, so a refusal of it is no failure.
    set({ 'cmi.core.score.min': 0, 'cmi.core.score.max': 100 });
    return set({
      'cmi.core.lesson_location': `${view.round}/${view.rounds}`,
      'cmi.core.score.raw': mark,
      ...view.last && { 'cmi.core.lesson_status': finalStatus(mark), 'cmi.core.exit': '' },
    });
  }

  return {
    /** The platform's form is "Family, Given". */
    pupil: get('cmi.core.student_name').split(/,\s*/).reverse().join(' ').trim(),
    /** Tells the pupil whether the next game counts. */
    explanation: () => ({ counted: t('export-reported'), preview: t('export-preview'), practice: t('export-practice') })[purpose],
    /** Whether the platform refused the last result of the counted game, which is then only on the screen. */
    hasFailed: () => hasFailed,
    /** A preview does not go on with the counted game, because that would show the answers still to come. */
    recall: () => (purpose === 'preview' ? undefined : readSuspended(get('cmi.suspend_data'))?.game),
    /** @param {Game} game @param {Shown} shown After its latest action, or as it starts. */
    keep(game, shown) {
      if (game.actions.length === 0) hasFailed = false;
      if (purpose !== 'counted') return;
      const isFinished = Boolean(shown.view.last);
      if (game.actions.length === 0 || game.actions[game.actions.length - 1].action === 'next') {
        Object.assign(game, { bookmark: shown.bookmark, actions: [] });
        roundBegan = Date.now();
      }
      let isTaken = set({ 'cmi.suspend_data': writeSuspended(game, isFinished) });
      // A commit stops the page until the platform has answered, so there is none for each letter.
      if (shown.marked) {
        reportInteraction(platform, shown.marked, Date.now() - roundBegan);
        isTaken = [isTaken, reportProgress(shown), commit()].every(Boolean);
        hasFailed = !isTaken;
      }
      if (!isTaken) trouble(t('export-platform-failed'));
      if (isFinished) purpose = 'practice';
    },
  };
}
