// The pages behind a network that stalls, delays and silently drops connections.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { board, joinAs, lives, newPage, openHost, openPicker, phase, press, see, settled, start } from './support/pages.js';
import { proxy } from './support/proxy.js';
import { NUMBER, WORD, openRoom, serve } from './support/server.js';

const OTHER = { text: 'Purrs', answer: 'cat' };

async function solo(t) {
  const [server, page] = await Promise.all([serve(t, [WORD, OTHER]), newPage(t)]);
  const network = await proxy(t, server);
  await openPicker(page, network.url);
  await start(page);
  await settled(page);
  return { server, page, network };
}

async function phone(t) {
  const [server, page] = await Promise.all([serve(t, [WORD, OTHER]), newPage(t)]);
  const network = await proxy(t, server);
  const room = await openRoom(server);
  await room.join('Bo');
  await joinAs(page, network.url, room.code, 'Ada');
  await room.host('start');
  await phase(page, 'guess');
  await settled(page);
  return { server, page, network, room };
}

describe('a bad network', { concurrency: 4 }, () => {
  test('a page that loses one of its scripts loads again', async (t) => {
    const [server, page] = await Promise.all([serve(t, [WORD]), newPage(t)]);
    await page.route('**/shared/words.js', (route) => route.abort(), { times: 1 });
    await page.goto(`${server.url}/join#ABCDEF`);
    assert.equal(await page.inputValue('[name=code]'), 'ABCDEF');
  });

  for (const [name, begin] of Object.entries({ solo, phone })) {
    test(`${name}: a stalled hint shows at once, and pressing again costs nothing more`, async (t) => {
      const { page, network } = await begin(t);
      network.stall();
      await press(page, 'Hint');
      assert.equal(await page.getByRole('button', { name: 'Hint' }).getAttribute('aria-busy'), 'true');
      await page.keyboard.type('?');
      await see(page, 'Still sending');
      await page.keyboard.type('?');
      await see(page, 'Connection lost');
      network.mend();
      await settled(page);
      await lives(page, 5);
      assert.deepEqual([await board(page), await page.textContent('#trouble')], ['________', '']);
      assert.doesNotMatch(await page.textContent('.message'), /not played/);
    });

    test(`${name}: of seven letters typed into a dead connection only the first is played`, async (t) => {
      const { page, network } = await begin(t);
      network.drop();
      await page.keyboard.type('zxqjkvw', { delay: 200 });
      await see(page, 'Still sending “z”');
      await see(page, 'Connection lost');
      network.mend();
      await lives(page, 5);
      await settled(page);
      assert.deepEqual(await page.locator('.key.miss').allTextContents(), ['z']);
    });

    test(`${name}: quick typing over a slow link loses nothing`, async (t) => {
      const { page, network } = await begin(t);
      network.delay(100);
      await page.keyboard.type('iczerm');
      await settled(page);
      assert.equal(await board(page), 'icecre_m');
      await lives(page, 5);
    });

    test(`${name}: a guess made while the server is dead lands once it is back`, async (t) => {
      const { page, server } = await begin(t);
      await server.kill();
      await page.keyboard.type('c');
      await see(page, 'Connection lost');
      await server.start();
      await settled(page);
      assert.deepEqual([await board(page), await page.textContent('#trouble')], ['_c_c____', '']);
    });
  }

  test('a guess stranded by a new game is not played in it', async (t) => {
    const { page, network } = await solo(t);
    network.stall();
    await page.keyboard.type('zx');
    await press(page, 'New game');
    network.mend();
    await start(page);
    await settled(page);
    await lives(page, 6);
  });

  test('a phone notices a connection that has died in silence, and nothing crosses into the next game', async (t) => {
    const { page, network, room } = await phone(t);
    network.drop();
    await page.keyboard.type('z');
    await room.host('end', { action: 'again', pack: 'mine', in_order: true }, 'start');
    await see(page, 'Connection lost');
    network.mend();
    await see(page, 'Your last move arrived too late to count.');
    await lives(page, 6);

    await room.host('close');
    await see(page, 'The host revealed the answer');
    network.drop();
    await room.host('next');
    network.mend();
    await see(page, OTHER.text);
  });

  test('the host sees a waiting command, which is carried out once and leaves no warning behind', async (t) => {
    const [server, page] = await Promise.all([serve(t, [WORD, NUMBER, OTHER]), newPage(t)]);
    const room = await openRoom(server);
    await room.host('start', 'close');
    await openHost(page, server.url, room.code);
    await server.kill();
    await press(page, 'Next');
    await see(page, 'Still sending');
    await press(page, 'Next');
    await server.start();
    await see(page, 'Round 2 of 3');
    await settled(page);
    assert.deepEqual(await page.locator('#trouble, .projected .message').allTextContents(), ['', '']);
    assert.equal((await room.host()).room.round, 2);
  });
});
