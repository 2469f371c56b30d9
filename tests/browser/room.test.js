// A player's phone in a room.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, PROJECTOR, board, choose, joinAs, lives, newPage, openHost, phase, press, see, solve } from './support/pages.js';
import { NUMBER, WORD, openRoom, serve } from './support/server.js';

const newPhone = (t) => newPage(t, { viewport: PHONE });
const names = async (room) => (await room.host()).room.roster.map(({ name }) => name);

for (const [mode, entry, key, shown] of [['hangman', WORD, 'c', '_c_c____'], ['wagers', NUMBER, '8', '8,8__']]) {
  test(`a host and three players play ${mode} through a reload and a restart`, async (t) => {
    const server = await serve(t, { questions: [WORD, NUMBER] });
    const host = await openHost(await newPage(t, { viewport: PROJECTOR }), server.url);
    await choose(host, mode);
    await press(host, 'Open the room');
    const code = await host.textContent('.code');
    const players = [];
    for (const name of ['Ada', '<b>Bo</b>', '=1+1']) players.push(await joinAs(await newPhone(t), server.url, code, name));
    const [first, second, third] = players;
    await press(host, 'Start');
    for (const page of players) {
      if (mode === 'wagers') await press(page, 'Place stake');
      await phase(page, 'guess');
    }
    await host.waitForSelector('.tile');
    assert.equal(await board(host), mode === 'wagers' ? '_,___' : '________');

    await press(first, key);
    await first.waitForSelector('.tile.revealed');
    await press(third, 'Give up');
    if (mode === 'wagers') await third.getByRole('alertdialog').getByRole('button', { name: 'Give up' }).click();
    await see(third, 'Waiting for the others');

    await server.kill();
    await see(second, 'Connection lost');
    await second.keyboard.press(mode === 'wagers' ? '1' : 'z');
    await server.start();
    await Promise.all([first.reload(), host.reload()]);
    await phase(first, 'guess');
    assert.equal(await board(first), shown);
    await lives(second, mode === 'wagers' ? 2 : 5);

    await solve(second, entry.answer);
    await see(second, 'Your answer is hidden');
    for (const page of [second, third, host]) assert.ok(!(await page.content()).includes(entry.answer));
    assert.equal(await board(second), '');
    await solve(first, entry.answer);
    assert.equal(await host.textContent('.answer'), entry.answer);
    await see(third, 'Place 3 of 3');

    await press(host, 'Next');
    await see(first, 'The game is over');
    assert.deepEqual(await first.locator('.standings .name').allTextContents(), ['Ada', '<b>Bo</b>', '=1+1']);
  });
}

test('the join address always takes a new code, and offers the old seat too', async (t) => {
  const server = await serve(t, [WORD]);
  const [old, next] = [await openRoom(server), await openRoom(server)];
  const page = await joinAs(await newPhone(t), server.url, old.code, 'Ada');
  await old.host('start');
  await page.goto(`${server.url}/join`);
  await press(page, `Back to room ${old.code} as Ada`);
  await phase(page, 'guess');

  await page.goto('about:blank');
  await page.goto(`${server.url}/join#${next.code}`);
  await page.waitForSelector('[name=name]:focus');
  assert.equal(await page.getByText(old.code).count(), 0, 'a new room’s QR code offers no earlier room');

  await page.goto(`${server.url}/join`);
  for (const field of ['code', 'name']) assert.equal(await page.getAttribute(`[name=${field}]`, 'autocorrect'), 'off');
  await page.fill('[name=code]', next.code.toLowerCase());
  await page.fill('[name=name]', 'Ada');
  await press(page, 'Join');
  await see(page, 'You are in!');
  assert.deepEqual(await names(next), ['Ada']);
});

test('a name typed on a phone with a seat corrects that seat or takes another', async (t) => {
  const server = await serve(t, [WORD]);
  const room = await openRoom(server);
  const page = await joinAs(await newPhone(t), server.url, room.code, 'Adda');
  for (const [name, answer, roster] of [['Ada', 'Me: change my name', ['Ada']], ['Bo', 'Another player', ['Ada', 'Bo']], ['Ada', '', ['Ada', 'Bo']]]) {
    await press(page, 'Leave');
    await page.fill('[name=name]', name);
    await press(page, 'Join');
    if (answer) await press(page, answer);
    await page.getByRole('heading', { name, exact: true }).waitFor();
    assert.deepEqual(await names(room), roster);
  }
});

test('a pause keeps a typed stake and a typed answer', async (t) => {
  const server = await serve(t, [NUMBER]);
  const room = await openRoom(server, { stakes: 'balance' });
  const page = await joinAs(await newPhone(t), server.url, room.code, 'Ada');
  async function pause() {
    await room.host('pause');
    await see(page, 'The host has paused the game.');
    await room.host('unpause');
  }
  await room.host('start');
  await page.fill('#stake', '77');
  await pause();
  await press(page, 'Place stake');
  await press(page, 'Solve');
  await page.getByLabel('Your answer').fill('8849');
  await pause();
  await press(page, 'Answer');
  await see(page, 'You got it! +154');
});

test('a player is told of a time-out, a tie and their own final score, and a latecomer the truth', async (t) => {
  const server = await serve(t, [WORD]);
  const room = await openRoom(server, { seconds: 1, picture: 'gallows' });
  for (let other = 0; other < 11; other++) await room.join(`Player ${other}`);
  const page = await joinAs(await newPhone(t), server.url, room.code, 'Ada');
  await room.host('start');
  await see(page, 'Time ran out');
  await page.waitForSelector('.gallows');
  await room.host('next');
  await see(page, 'If scores are tied');
  await see(page, 'Final score');
  await see(page, 'Place 12 of 12, with 0 points');

  const late = await joinAs(await newPhone(t), server.url, room.code, 'Late');
  await see(late, 'That game is over.');
  await room.host('again');
  await see(late, 'You are in!');
});

test('a seat outlasts a reload in a browser that blocks lasting storage', async (t) => {
  const [server, page] = await Promise.all([serve(t, [WORD]), newPhone(t)]);
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => { throw new Error('blocked'); } }));
  await joinAs(page, server.url, (await openRoom(server)).code, 'Ada');
  await page.reload();
  await see(page, 'You are in!');
});
