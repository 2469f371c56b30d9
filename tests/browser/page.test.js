import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import {
  NUMBER, PHONE, WORD, assertAccessible, assertFits, board, launch, lives, open, phase, press, start,
} from './support.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

test('Hangman is played to the summary, and again', async (t) => {
  const { page } = await open(t, browser, [WORD]);
  await start(page);
  assert.equal(await page.textContent('.lead'), 'The words are');
  await press(page, 'c');
  await page.keyboard.press('Control+b');
  await page.keyboard.type('z');
  await lives(page, 5);
  assert.equal(await board(page), '_c_c____');
  await press(page, 'z, wrong');
  await page.waitForSelector('.message:not(:empty)');
  await page.keyboard.type('ieramxx');
  await phase(page, 'round_over');
  assert.match(await page.textContent('.result'), /\+50.*ice cream.*Brr.*A menu/);
  await page.keyboard.press('Enter');
  assert.equal(await page.textContent('.summary h2 b'), '50');
  await press(page, 'Play again');
  await lives(page, 6);
});

test('Wagers is played to the summary', async (t) => {
  const { page } = await open(t, browser, [NUMBER]);
  await start(page, 'wagers');
  await press(page, 'Half');
  await press(page, 'Place stake');
  await press(page, '1');
  await lives(page, 2);
  assert.match(await page.textContent('.stats'), /Stake100Win pays100/);
  await press(page, 'Solve');
  await page.keyboard.type('8849\n');
  await press(page, 'See results');
  assert.equal(await page.textContent('.summary h2 b'), '300');
});

test('a reload keeps the board and the picture, and an unknown game leads to the picker', async (t) => {
  const { page } = await open(t, browser, [WORD]);
  await start(page);
  await press(page, 'Balloons');
  await page.keyboard.type('ez');
  await lives(page, 5);
  await page.reload();
  await lives(page, 5);
  assert.equal(await board(page), '__e__e__');
  assert.equal(await page.locator('.balloon.spent').count(), 1);
  await page.evaluate(() => localStorage.setItem('quizzard.game', '0'.repeat(32)));
  await page.reload();
  await page.waitForSelector('.picker');
});

test('guesses made while the server is dead land in order once it is back', async (t) => {
  const { page, server } = await open(t, browser, [WORD]);
  await start(page);
  await page.keyboard.type('ez');
  await lives(page, 5);
  await server.kill();
  await page.keyboard.type('cx');
  await page.getByText('Connection lost').waitFor();
  await server.start();
  await lives(page, 4);
  assert.equal(await board(page), '_cec_e__');
  assert.equal(await page.textContent('#trouble'), '');
});

test('a hint whose reply is lost is charged once', async (t) => {
  const { page } = await open(t, browser, [WORD]);
  await start(page);
  await page.route('**/actions', async (route) => {
    await route.fetch();
    await route.abort();
  }, { times: 1 });
  const retry = page.waitForResponse((response) => response.status() === 412);
  await press(page, 'Hint');
  await retry;
  await page.getByText(WORD.hint, { exact: true }).waitFor();
  await lives(page, 5);
  assert.equal(await board(page), '________');
});

test('markup in a pack stays text', async (t) => {
  const markup = '<img src=x class=injected>';
  const entry = { text: markup, answer: '<u>zoo</u>', hint: markup, note: markup, source: markup, category: markup };
  const { page } = await open(t, browser, { title: markup, questions: [entry] });
  const check = async (selector) => {
    await page.waitForSelector(selector);
    assert.ok((await page.textContent(selector)).includes(markup));
    assert.equal(await page.locator('.injected, u').count(), 0);
  };
  await check('select');
  await start(page);
  await press(page, 'Hint');
  await check('.hint');
  await press(page, 'Give up');
  await check('.result');
  await press(page, 'See results');
  await check('.summary');
});

test('Hebrew runs right to left, and its numbers left to right', async (t) => {
  const { page } = await open(t, browser, { language: 'he', questions: [{ text: 'ברכה', answer: 'שלום' }, NUMBER] });
  const step = () => page.$$eval('.tile', ([a, b]) => b.getBoundingClientRect().x - a.getBoundingClientRect().x);
  await start(page);
  assert.ok((await step()) < 0);
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'New game');
  await start(page, 'wagers');
  await press(page, 'Place stake');
  await phase(page, 'guess');
  assert.ok((await step()) > 0);
});

test('an IME guesses only what it commits', async (t) => {
  const { page } = await open(t, browser, { language: 'zh', words: ['熊猫'] });
  await start(page);
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: '雄', selectionStart: 1, selectionEnd: 1 });
  await ime.send('Input.insertText', { text: '熊' });
  await page.waitForSelector('.tile.revealed');
  assert.equal(await board(page), '熊_');
  await lives(page, 6);
});

test('a phone shows a long answer and the keyboard together', async (t) => {
  const { page } = await open(t, browser, [{ ...WORD, answer: 'internationalisation of trade' }], { viewport: PHONE });
  await start(page);
  await assertFits(page);
  const { y, height } = await page.locator('.actions').boundingBox();
  assert.ok(y + height <= PHONE.height);
});

for (const [colorScheme, viewport] of [['light', PHONE], ['dark', { width: 1000, height: 640 }]]) {
  test(`every screen passes axe and fits ${viewport.width} pixels in ${colorScheme}`, async (t) => {
    const { page } = await open(t, browser, [WORD, NUMBER], { colorScheme, viewport });
    const check = async (selector) => {
      await page.waitForSelector(selector);
      await assertAccessible(page);
      await assertFits(page);
    };
    await check('.picker');
    await start(page);
    await page.keyboard.type('ez?z');
    await check('.message:not(:empty)');
    await press(page, 'Solve');
    await check('.solver');
    await page.keyboard.type('ice cream\n');
    await check('.result');
    await press(page, 'See results');
    await check('.summary');
    await press(page, 'Change game');
    await start(page, 'wagers');
    await check('.stake');
    await press(page, 'Place stake');
    await check('.digits');
    await press(page, 'Give up');
    await check('.result');
  });
}

test('a dead key and its letter are one guess', async (t) => {
  const { page } = await open(t, browser, { language: 'es', words: ['niño'] });
  await start(page);
  await page.evaluate(() => document.activeElement.blur());
  const keys = await page.context().newCDPSession(page);
  await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Dead' });
  await keys.send('Input.imeSetComposition', { text: '~', selectionStart: 1, selectionEnd: 1 });
  await keys.send('Input.insertText', { text: 'ñ' });
  await page.waitForSelector('.tile.revealed');
  assert.equal(await board(page), '__ñ_');
  await lives(page, 6);
});
