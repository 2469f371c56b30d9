// The daily game, in a browser whose date is not the server's.
import { test } from 'node:test';
import { newPage, press, see } from './support/pages.js';
import { WORD, serve } from './support/server.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Gives up every round of today's game, and goes back to the picker. */
async function playToday(page) {
  await press(page, 'Today’s game');
  for (const next of ['Next', 'Next', 'Next', 'Next', 'See results']) for (const label of ['Give up', next]) await press(page, label);
  await see(page, 'a streak of 1 day');
  await press(page, 'Change game');
}

for (const [days, side] of [[2, 'ahead of'], [-2, 'behind']]) {
  test(`a browser ${side} the server has its streak, and a replay is not in its stats`, async (t) => {
    const [server, page] = await Promise.all([serve(t, [WORD]), newPage(t)]);
    await page.clock.setFixedTime(Date.now() + days * DAY_MS);
    await page.goto(server.url);
    await playToday(page);
    await playToday(page);
    await press(page, 'Stats');
    await see(page, 'Daily games: 1, with a streak of 1');
    await see(page, 'Won 0 of 5 rounds');
  });
}
