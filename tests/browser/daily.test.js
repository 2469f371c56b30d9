// The daily game, in a browser whose date is not the server's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newPage, press, see } from './support/pages.js';
import { WORD, serve } from './support/server.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Gives up every round of today's game, and goes back to the picker. */
async function playToday(page) {
  await press(page, 'Today’s game');
  for (const next of ['Next', 'Next', 'Next', 'Next', 'See results']) for (const label of ['Give up', next]) await press(page, label);
  await see(page, 'a streak of 1 day');
  await see(page, /^The computer scored \d+\.$/);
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
    await page.waitForSelector('.figures');
    assert.deepEqual(await page.locator('.figures div').allTextContents(),
      ['Played5', 'Won0%', 'Wins in a row0', 'Most wins in a row0', 'Daily games1', 'Days in a row1']);
  });
}
