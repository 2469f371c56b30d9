// What a finished game adds to its summary: a record, a run, or the lines to share.
/** @import {Reply, View} from '../shared/types.js' */
import { button, el, write } from '../shared/dom.js';
import { t } from '../shared/words.js';

/** Over plain HTTP a page has no clipboard, but may still copy what is selected. @param {HTMLElement} node */
async function copy(node) {
  getSelection()?.selectAllChildren(node);
  try {
    await navigator.clipboard.writeText(node.textContent ?? '');
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/** @param {NonNullable<Reply['share']>} share */
function shareCard({ lines, replayed }) {
  const text = el('p', {}, lines.join('\n'));
  const status = el('small', { role: 'status' });
  const take = button(t('share-copy'), async () => write(status, await copy(text) ? t('share-copied') : t('share-copy-by-hand')));
  const heading = replayed ? t('daily-replayed') : t('daily-share-heading');
  return el('div', { class: 'share stack' }, el('small', {}, heading), text, take, status);
}

/** @param {View} view @param {Reply} reply */
function record({ run }, { beaten: former, best_run: best }) {
  if (run === undefined) return former !== undefined && t('game-new-best-score', { former });
  if (former !== undefined) return `${t('game-run', { run })} ${t('game-new-best-run', { former })}`;
  return best === undefined ? t('game-run', { run }) : `${t('game-run', { run })} ${t('game-best-run', { best })}`;
}

/** @param {View} view @param {Reply} reply */
export function closing(view, reply) {
  const news = record(view, reply);
  return [news && el('p', { class: 'record' }, news), reply.share && shareCard(reply.share)];
}
