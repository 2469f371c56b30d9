// A round as one of a learning platform's `cmi.interactions`, which make up a teacher's report of the answers.
/** @import {MarkedRound} from './engine.js' */
/** @import {Platform} from './scorm.js' */
import { shortText, timespan } from './scorm.js';

const LONGEST_WORDS_IN_ID = 90;
/** SCORM allows no greater `weighting`. */
const HEAVIEST = 100;

/** An id is ASCII with no spaces, and is all that a teacher's report shows of the question. @param {MarkedRound} round */
function interactionId({ question, digest }) {
  const words = question.normalize('NFD').replace(/[\u0300-\u036f]/g, '').match(/[A-Za-z0-9]+/g) ?? ['entry'];
  return `${words.join('_').slice(0, LONGEST_WORDS_IN_ID)}_${digest}`;
}

/** If any round weighs more than SCORM allows, all are scaled down alike. @param {number} weight @param {MarkedRound} round */
const scaled = (weight, { heaviest }) => Number((weight * Math.min(1, HEAVIEST / heaviest)).toFixed(6));

/** A guess that earned a part of its weight has that part as its result. @param {MarkedRound} round */
function result(round) {
  if (round.earned > 0 && round.earned < round.weight) return scaled(round.earned, round);
  return round.won ? 'correct' : 'wrong';
}

/**
 * A platform need not keep interactions, or every field of them, so a refusal here is no failure.
 * @param {Platform} platform @param {MarkedRound} round @param {number} milliseconds How long the round took.
 */
export function reportInteraction({ get, set }, round, milliseconds) {
  const count = get('cmi.interactions._count');
  if (!/^\d+$/.test(count)) return;
  const at = `cmi.interactions.${count}`;
  set({
    [`${at}.id`]: interactionId(round),
    [`${at}.type`]: round.kind,
    [`${at}.time`]: new Date().toTimeString().slice(0, 8),
    [`${at}.weighting`]: scaled(round.weight, round),
    [`${at}.correct_responses.0.pattern`]: shortText(round.right),
    ...round.given !== undefined && { [`${at}.student_response`]: shortText(round.given) },
    [`${at}.result`]: result(round),
    [`${at}.latency`]: timespan(milliseconds),
  });
}
