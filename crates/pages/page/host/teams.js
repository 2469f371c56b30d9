/** @import {Room} from '../shared/types.js' */
/** @import {Command} from './room.js' */
import { closeDialogs, showStep } from '../shared/dialog.js';
import { button, el, problemLine, write } from '../shared/dom.js';
import { splitNames } from '../shared/fields.js';
import { namedTeams } from '../shared/standings.js';
import { t } from '../shared/words.js';

/** Lets the host name the room's teams, or do without. @param {Room} room @param {Command} command */
export function showTeams(room, command) {
  const field = el('textarea', { id: 'teams', rows: 6, dir: 'auto' });
  field.value = (room.teams ? namedTeams(room).map(({ name }) => name) : splitNames(t('board-usual-players'))).join('\n');
  const problem = problemLine();
  const typed = () => field.value.split('\n').map((name) => name.trim()).filter(Boolean);

  /** @param {string[]} names @param {boolean} deal */
  async function setTeams(names, deal) {
    const refusal = await command({ action: 'set_teams', names, deal });
    write(problem, refusal);
    if (!refusal) closeDialogs();
  }
  showStep(t('teams-title'), el('p', {}, t('teams-about')), el('label', { for: 'teams' }, t('teams-names')), field, problem,
    el('div', { class: 'row start' },
      button(t('teams-let-choose'), () => setTeams(typed(), false), { class: 'primary' }),
      button(t('teams-deal'), () => setTeams(typed(), true)),
      room.teams && button(t('teams-none'), () => setTeams([], false))));
}
