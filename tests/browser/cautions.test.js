// What changes a result is said, or asked, before play.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exported } from './support/exports.js';
import { fromMenu, openHome } from './support/home.js';
import { PROJECTOR, assertAccessible, newPage, press, see, settled } from './support/pages.js';
import { serveApp } from './support/server.js';
import { giveVoices, hears } from './support/voices.js';

const QUIZ = 'Question,Answer,Points\nWhich bird hoots?,owl,1\nWhich fish leaps?,salmon,\nWhich cat roars?,lion,1\nWho hums?,bee,0.5';

test('every page that starts or exports a game says that points were filled in and doubled', async (t) => {
  const [server, page] = await Promise.all([serveApp(t, { 'night.csv': QUIZ }), newPage(t, { viewport: PROJECTOR })]);
  async function assertCautioned() {
    await page.waitForSelector('.cautions li');
    assert.deepEqual(await page.locator('.cautions li').allTextContents(),
      ['the file has half points, so all of its points are doubled', 'an entry with no points is worth 2 (line 3)']);
  }
  await openHome(page, server);
  await fromMenu(page, 'Export');
  await assertCautioned();
  for (const path of ['play', 'board', 'host']) {
    await page.goto(`${server.url}/${path}?pack=night`);
    await assertCautioned();
  }
  await settled(page);
  await assertAccessible(page);
  await page.selectOption('#pack', { index: 1 });
  assert.equal(await page.locator('.cautions').isVisible(), false);
});

test('a pasted list whose language is in doubt is saved only once the language is chosen', async (t) => {
  const [server, page] = await Promise.all([serveApp(t), newPage(t, { viewport: PROJECTOR })]);
  await openHome(page, server);
  await page.fill('#list', 'Käse\nHund\nKatze');
  await see(page, 'Choose the language of the answers');
  assert.equal(await page.getByRole('button', { name: /^Save and/ }).count(), 0);
  await page.selectOption('.preview [name=language]', 'de');
  await press(page, 'Save and host');
  await see(page, 'Open the room');
  assert.equal(await page.locator('#pack option:checked').getAttribute('lang'), 'de');
  assert.equal(await page.locator('.cautions li').count(), 0);
});

test('a German list that names no language is dictated by a German voice', async (t) => {
  const page = await newPage(t);
  await giveVoices(page, ['en-GB', 'de-DE']);
  await page.goto(String(exported({ words: ['Straße', 'Hund'] }, '--game', 'typed', '--in-order')));
  await press(page, 'Start');
  await hears(page, ['Straße de-DE']);
});
