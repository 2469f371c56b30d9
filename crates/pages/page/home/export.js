// Sending a pack home: as a game file, a SCORM package or a worksheet.
/** @import {Menu, Order} from '../shared/types.js' */
import { download, request } from '../shared/api.js';
import { showSheet } from '../shared/dialog.js';
import { el, write } from '../shared/dom.js';
import { radios, setValues } from '../shared/fields.js';
import { screenChanged } from '../shared/guard.js';
import { createPicker } from '../shared/picker.js';
import { t } from '../shared/words.js';

/** @type {Record<string, string>} */
const ENDINGS = { html: '.html', scorm: '-scorm.zip', sheet: '-worksheet.html' };

/** @param {{name: string, title: string}} pack @param {AbortSignal} signal @returns {Promise<string>} What went wrong, or nothing. */
export async function showExport({ name, title }, signal) {
  /** @type {Menu & {error?: Error}} */
  const whole = await request('/api/menu', { signal });
  if (whole.error) return whole.error.message;
  const games = whole.games.map((game) => ({ ...game, packs: game.packs.filter(({ order }) => order.pack === name) }));
  const choices = games.flatMap(({ packs }) => packs);
  if (choices.length === 0) return t('export-gone');
  const usual = (choices.find(({ suggested }) => suggested) ?? choices[0]).order;
  // Homework is the whole list, whatever the game.
  for (const { order } of choices) order.rounds = whole.most_rounds;

  const formats = radios(t('export-as'), 'as', Object.keys(ENDINGS).map((format) => [format, t('export-format', { format })]));
  const about = el('p');
  const saved = el('p', { role: 'status' });
  const format = () => String(new FormData(picker).get('as'));

  /** @param {Order} order */
  async function start(order) {
    const file = name + ENDINGS[format()];
    write(saved, '');
    const problem = await download('/api/home/exports', file, { ...order, as: format() });
    if (!problem) write(saved, t('export-saved', { file }));
    screenChanged();
    return problem;
  }
  const picker = createPicker({ ...whole, games }, { first: usual, verb: t('packs-export'), start, heading: [formats, about] });
  const explain = () => write(about, t('export-format-about', { format: format() }));
  picker.classList.add('exporting');
  formats.addEventListener('change', explain);
  setValues(picker, { as: 'html' });
  explain();
  showSheet(t('export-title', { title }), picker, saved);
  return '';
}
