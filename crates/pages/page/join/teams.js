/** @import {Room, Waiting} from '../shared/types.js' */
import { button, el, fill, packText, set, watcher } from '../shared/dom.js';
import { emblem } from '../shared/look/emblem.js';
import { looksIn, namedTeams } from '../shared/standings.js';
import { t } from '../shared/words.js';

/** A player's team, and the others while they may choose. @param {(team: number) => void} choose */
export function createTeamChoice(choose) {
  const node = el('div', { class: 'stack' });
  const hasChanged = watcher();
  return {
    node,
    /** @param {Room} room */
    draw({ teams, team: own, phase, status, players_choose_teams: playersChoose }) {
      const mayChoose = playersChoose && status !== 'removed' && (phase === 'lobby' || !own);
      const offered = mayChoose ? namedTeams({ teams }).map(({ team, name }) => ({ team, name })) : [];
      node.hidden = !own && !mayChoose;
      if (!hasChanged(offered, own)) return;
      fill(node, el('p', { class: 'place', 'data-fit': true }, own ? t('seat-in-team', { team: own }) : t('seat-choose-team')),
        ...offered.map(({ team, name }) =>
          button([emblem(looksIn({ teams })(name)), ' ', packText(name)], () => choose(team),
            { value: team, 'aria-pressed': String(name === own), 'data-fit': true })));
    },
    /** @param {Waiting} waiting */
    setWaiting({ requests: [first] }) {
      for (const choice of node.querySelectorAll('button')) set(choice, { 'aria-busy': choice.value === String(first?.team) && 'true' });
    },
  };
}
