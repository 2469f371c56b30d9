// What a player reads between their turns.
/** @import {Room, View} from '../shared/types.js' */
import { el, fill, packText, watcher, write } from '../shared/dom.js';
import { standings, teamRows } from '../shared/standings.js';
import { t } from '../shared/words.js';
import { createTeamChoice } from './teams.js';

/** What a player is waiting for, if anything. @param {Room} room @param {View | undefined} view */
function waitingFor({ status, phase, question, paused }, view) {
  if (status === 'removed') return t('seat-removed');
  if (status === 'waiting') return t('seat-waiting', { phase });
  if (phase === 'lobby') return t('seat-in-lobby');
  if (phase === 'finished') return t('seat-game-over');
  if (!view) return t('seat-next-round');
  if (phase === 'closed') return question?.void ? t('seat-void') : t('seat-host-moves-on');
  if (!view.outcome) return view.actions.length === 0 && !paused ? t('seat-others-playing') : '';
  return t('seat-answer-hidden');
}

/** The leaders, and below them the player if they are not among them. @param {Room} room */
function rows({ leaderboard = [], place, name = '', status = 'playing', score = 0, total = 0, tied, points }) {
  const isBelow = place && place > leaderboard.length;
  return isBelow ? [...leaderboard, { place, name, status, score, total, tied, points }] : leaderboard;
}

/** @param {(team: number) => void} chooseTeam */
export function createLounge(chooseTeam) {
  const teams = createTeamChoice(chooseTeam);
  const greeting = el('h2', { 'data-fit': true });
  const place = el('p', { class: 'place' });
  const news = el('p', { role: 'status' });
  const table = el('div');
  const node = el('div', { class: 'lounge card stack' }, greeting, place, news, teams.node, table);
  const isNewTable = watcher();
  return {
    node,
    setWaiting: teams.setWaiting,
    /** @param {Room} room @param {View | undefined} view */
    draw(room, view) {
      const waiting = waitingFor(room, view);
      const hasPlace = Boolean(room.leaderboard && room.place);
      node.hidden = !waiting;
      write(news, waiting);
      greeting.hidden = view !== undefined && room.phase !== 'finished';
      fill(greeting, packText(room.name));
      place.hidden = !hasPlace;
      write(place, t('seat-place', { place: room.place ?? 0, players: room.players, score: room.score ?? 0 }));
      table.hidden = !room.leaderboard?.length;
      teams.draw(room);
      if (!isNewTable(rows(room), room.name, room.teams, room.team)) return;
      fill(table, room.teams
        ? standings(teamRows(room), { own: room.team, areTeams: true, isTieBroken: room.tie_broken })
        : standings(rows(room), { own: room.name, isTieBroken: room.tie_broken }));
    },
  };
}
