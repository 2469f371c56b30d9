import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { NUMBER, WORD, assertAccessible, launch, open, phase, press } from './support.js';

process.env.QUIZZARD_HOST_KEY = 'secret';

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

test('A host runs a room from the pack to the report, and again', async (t) => {
  const { page, server } = await open(t, browser, [WORD, NUMBER], { viewport: { width: 1280, height: 720 } });
  const see = (text) => page.getByText(text).first().waitFor();
  const seat = (name) => page.locator('.seats li', { hasText: name });
  async function check() {
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      await assertAccessible(page);
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), 'scrolls');
  }

  await page.goto(new URL('/host', server.url).href);
  await page.getByLabel('Host key').fill('wrong');
  await press(page, 'Unlock');
  await see('That is not the host key.');
  await check();
  await page.goto(new URL('/host#key=secret', server.url).href);
  await press(page, 'Look over the pack');
  assert.doesNotMatch(page.url(), /secret/);
  await see('ice cream');
  await check();
  await press(page, 'Done');
  await page.getByLabel('Seconds a round').fill('600');
  await check();
  await press(page, 'Open the room');

  const code = await page.textContent('.code');
  async function join(name) {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify({ name }) };
    assert.equal((await fetch(new URL(`/api/rooms/${code}/players`, server.url), request)).status, 201);
  }
  for (const name of ['Ada', '=1+1', '<b>']) await join(name);
  await page.reload();
  await see('3 players joined');
  await check();
  await press(page, 'Players');
  await seat('<b>').getByRole('button', { name: 'Remove' }).click();
  await seat('<b>').getByRole('button', { name: 'Let back' }).click();
  await press(page, 'Done');

  await press(page, 'Start');
  await see('0 of 3 finished');
  assert.doesNotMatch(await page.textContent('body'), /ice cream/);
  await press(page, 'Pause');
  await see('Paused at');
  await check();
  await press(page, 'Resume');
  await page.getByRole('button', { name: 'Close the round' }).dblclick({ delay: 100 });
  assert.equal(await page.textContent('.answer'), 'ice cream');
  await check();
  await press(page, 'Next');
  await phase(page, 'open');
  await press(page, 'Close the round');
  await phase(page, 'closed');
  await press(page, 'Void the round');
  await see('This round is void');

  await press(page, 'Players');
  await page.getByLabel('Score of Ada').fill('77');
  await join('Late');
  await seat('Late').waitFor();
  await page.keyboard.type('77\n');
  await check();
  await press(page, 'Done');
  await press(page, 'Next');
  await phase(page, 'finished');
  assert.match(await page.textContent('.podium li'), /Ada7,777/);
  await check();

  await press(page, 'Report');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
  const csv = readFileSync(await download.path(), 'utf8');
  assert.match(csv, /=1\+1/);
  assert.doesNotMatch(csv, /(^|,)"?=1\+1/m);
  assert.match(await page.textContent('.results'), /Round 2 \(void\).*<b>/);
  await check();
  await press(page, 'Done');

  await press(page, 'Play again');
  await press(page, 'Open the room');
  await press(page, 'Start');
  await press(page, 'Close the round');
  assert.match(await page.textContent('.standings'), /Total/);
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Leave');
  await see('Earlier rooms');
  await assertAccessible(page);
  await press(page, `Reopen ${code}`);
  await phase(page, 'closed');
});
