import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { NUMBER, PHONE, WORD, assertAccessible, assertFits, board, launch, phase, press, serve } from './support.js';

process.env.QUIZZARD_HOST_KEY = 'secret';
const browser = await launch();
after(() => browser.close());

async function visit(t, url, viewport) {
  const context = await browser.newContext({ reducedMotion: 'reduce', viewport });
  const page = await context.newPage();
  const errors = [];
  page.setDefaultTimeout(20000);
  page.on('pageerror', (error) => errors.push(error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

async function join(t, server, code, name) {
  const page = await visit(t, `${server.url}/join#${code}`, PHONE);
  await page.fill('[name=name]', name);
  await assertAccessible(page);
  await press(page, 'Join');
  await page.getByText('You are in!').waitFor();
  return page;
}

async function solve(page, text) {
  await press(page, 'Solve');
  await page.getByLabel('Your answer').fill(text);
  await press(page, 'Answer');
  await phase(page, 'round_over');
}

for (const [mode, entry, key, shown] of [['hangman', WORD, 'c', '_c_c____'], ['wagers', NUMBER, '8', '8,8__']]) {
  test(`a host and three players play ${mode} through a reload and a restart`, async (t) => {
    const server = await serve(t, { questions: [WORD, NUMBER] });
    const host = await visit(t, `${server.url}/host#key=secret`, { width: 1280, height: 720 });
    await host.check(`[name=mode][value=${mode}]`);
    await press(host, 'Open the room');
    const code = await host.locator('.code').first().textContent();
    const players = [];
    for (const name of ['Ada', '<b>Bo</b>', '=1+1']) players.push(await join(t, server, code, name));
    const [first, second, third] = players;
    await press(host, 'Start');
    for (const page of players) {
      if (mode === 'wagers') await press(page, 'Place stake');
      await phase(page, 'guess');
    }

    await first.keyboard.press(key);
    await first.waitForFunction(() => document.querySelectorAll('.tile.revealed').length === 2);
    await press(third, 'Give up');
    await third.getByText('Waiting for the others').waitFor();
    for (const page of [third, host]) assert.ok(!(await page.content()).includes(entry.answer));

    await server.kill();
    await second.getByText('Connection lost').waitFor();
    await second.keyboard.press(mode === 'wagers' ? '1' : 'z');
    await server.start();
    await Promise.all([first.reload(), host.reload()]);
    await phase(first, 'guess');
    assert.equal(await board(first), shown);
    await second.waitForSelector(`.lives[aria-label^="${mode === 'wagers' ? 2 : 5} of"]`);

    await solve(second, entry.answer);
    await solve(first, entry.answer);
    assert.ok((await host.locator('.answer').textContent()).includes(entry.answer));
    await third.getByText('Place 3 of 3').waitFor();
    await assertAccessible(third);
    await assertFits(third);

    await press(host, 'Next');
    await host.waitForSelector('.podium');
    await first.getByText('That was the last round').waitFor();
    assert.deepEqual(await first.locator('.standings td:nth-child(2)').allTextContents(), ['Ada', '<b>Bo</b>', '=1+1']);
  });
}
