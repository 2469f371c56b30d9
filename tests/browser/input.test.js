// No input lands on a screen that the person has not seen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PROJECTOR, board, lives, newPage, open, openHost, phase, press, settled, start } from './support/pages.js';
import { NUMBER, WORD, openRoom, serve } from './support/server.js';

/** The actions that the page sends from now on. */
function recordActions(page) {
  const sent = [];
  page.on('request', (request) => request.url().includes('/actions') && sent.push(request.postDataJSON().action));
  return sent;
}

test('a phrase typed straight in ends with its round', async (t) => {
  const phrase = 'back to the drawing board';
  const { page } = await open(t, [phrase, WORD]);
  await start(page);
  const sent = recordActions(page);
  await page.keyboard.type(`${phrase}!\n`, { delay: 120 });
  await page.waitForTimeout(1000);
  // However slow the typist, a space does not move on.
  await page.keyboard.type(' board', { delay: 120 });
  assert.match(await page.textContent('.result'), /You got it! \+60/);
  assert.deepEqual([...new Set(sent)], ['guess']);
});

test('Enter held on Next moves on once, and places no stake', async (t) => {
  const { page } = await open(t, [WORD, NUMBER]);
  await start(page, 'mixed');
  await press(page, 'Give up');
  await phase(page, 'round_over');
  await page.waitForTimeout(600);
  const sent = recordActions(page);
  for (let repeat = 0; repeat < 30; repeat++) {
    await page.keyboard.down('Enter');
    await page.waitForTimeout(40);
  }
  await page.keyboard.up('Enter');
  await phase(page, 'stake');
  assert.deepEqual(sent, ['next']);
});

test('a pasted word waits in the answer field', async (t) => {
  const { page } = await open(t, [WORD], { permissions: ['clipboard-read', 'clipboard-write'] });
  await start(page);
  const sent = recordActions(page);
  await page.evaluate(() => navigator.clipboard.writeText('ice\tcrepe\n'));
  await page.keyboard.press('Control+v');
  assert.equal(await page.getByLabel('Your answer').inputValue(), 'ice crepe');
  await press(page, 'Cancel');
  // As a phone's keyboard inserts a suggestion.
  await page.keyboard.insertText('sorbet');
  assert.equal(await page.getByLabel('Your answer').inputValue(), 'sorbet');
  assert.deepEqual([sent, await board(page)], [[], '________']);
});

test('giving up a stake asks first', async (t) => {
  const { page } = await open(t, [NUMBER]);
  await start(page, 'wagers');
  await page.keyboard.type('!');
  await press(page, 'Cancel');
  await press(page, 'Place stake');
  await phase(page, 'guess');
  const sent = recordActions(page);
  await press(page, 'Give up');
  await page.keyboard.type('1');
  await page.keyboard.press('Escape');
  await settled(page);
  await lives(page, 3);
  assert.deepEqual(sent, []);
});

for (const name of ['Pause', 'Reveal the answer']) {
  test(`a press aimed at ${name} as the round closes does nothing, however late it comes`, async (t) => {
    const [server, page] = await Promise.all([serve(t, [WORD, NUMBER]), newPage(t, { viewport: PROJECTOR })]);
    const room = await openRoom(server);
    const token = await room.join('Ada');
    await room.host('start');
    await openHost(page, server.url, room.code);
    const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
    await room.as(token, 'give_up');
    await phase(page, 'closed');
    for (const wait of [0, 1000]) {
      await page.waitForTimeout(wait);
      await page.mouse.click(x + width / 2, y + height / 2);
    }
    const { phase: now, round, question } = (await room.host()).room;
    assert.deepEqual([now, round, question.void, await page.getByRole('alertdialog').count()], ['closed', 1, false, 0]);
  });
}
