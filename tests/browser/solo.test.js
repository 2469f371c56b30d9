import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, board, confirm, lives, open, phase, press, see, settled, solve, start } from './support/pages.js';
import { NUMBER, WORD } from './support/server.js';

const score = (page) => page.textContent('.summary h2 b');

test('Hangman is played to the summary, and again', async (t) => {
  const { page } = await open(t, [WORD]);
  await start(page);
  assert.equal(await page.textContent('.lead'), 'The words are');
  await press(page, 'c');
  await page.keyboard.press('Control+b');
  await page.keyboard.type('z');
  await lives(page, 5);
  assert.equal(await board(page), '_c_c____');
  assert.match(await page.textContent('.puzzle .unseen'), /^2 words. Word 1 has 3 letters: blank, c, blank./);
  await press(page, 'z, wrong');
  await see(page, 'You already tried z');
  await page.keyboard.type('ieramxx');
  await phase(page, 'round_over');
  assert.match(await page.textContent('.result'), /\+50.*ice cream.*Brr.*A menu/);
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  assert.equal(await score(page), '50');
  await press(page, 'Play again');
  await lives(page, 6);
});

test('Wagers is played to the summary', async (t) => {
  const { page } = await open(t, [NUMBER]);
  await start(page, 'wagers');
  assert.equal(await page.inputValue('#stake'), '20');
  await press(page, 'Half');
  await press(page, 'Place stake');
  await press(page, '1');
  await lives(page, 2);
  assert.match(await page.textContent('.stats'), /Stake100To win100/);
  await press(page, 'Solve');
  await page.keyboard.type('8849\n');
  await press(page, 'See results');
  assert.equal(await score(page), '300');
});

test('going broke and a fresh start are explained, and a mixed summary adds up', async (t) => {
  const { page } = await open(t, [NUMBER, { ...NUMBER, text: 'Again?' }, WORD]);
  async function loseEverything(mode) {
    await start(page, mode);
    await press(page, 'All in');
    await press(page, 'Place stake');
    await phase(page, 'guess');
    await confirm(page, 'Give up');
  }
  await loseEverything('wagers');
  await see(page, 'You have no points left to stake.');
  await press(page, 'See results');
  await press(page, 'Change game');

  await loseEverything('mixed');
  await press(page, 'Next');
  await see(page, 'a fresh start with 10');
  await press(page, 'Place stake');
  await solve(page, '8849');
  await press(page, 'Next');
  await press(page, 'Hint');
  await see(page, 'The hint cost a life.');
  await solve(page, 'ice cream');
  await press(page, 'See results');
  assert.equal(await score(page), '62');
  assert.deepEqual(await page.locator('.summary .points').allTextContents(), ['200', '−200', '+10', '+2', '+50']);
});

test('the picker has the options of play, and remembers them', async (t) => {
  const { page } = await open(t, { language: 'fr', questions: [NUMBER, 'thé'] });
  await page.check('[name=mode][value=mixed]');
  await page.click('summary');
  await page.locator('[name=lives]').fill('4');
  for (const label of ['Blind stakes', 'Classic rules', 'Must be right', 'Gallows']) await page.getByLabel(label).check();
  await start(page, 'mixed');
  await lives(page, 4);
  assert.doesNotMatch(await page.textContent('.round'), /Everest|×2/);
  await press(page, 'Give up');
  await press(page, 'Next');
  await press(page, 'é');
  await page.waitForSelector('.gallows');
  await press(page, 'New game');
  assert.deepEqual([await page.locator('[name=lives]').inputValue(), await page.getByLabel('Blind stakes').isChecked()], ['4', true]);
});

test('a reload keeps the board and the picture, and an unknown game leads to the picker', async (t) => {
  const { page } = await open(t, [WORD]);
  await start(page);
  await press(page, 'Balloons');
  await page.keyboard.type('ez');
  await lives(page, 5);
  await page.reload();
  await lives(page, 5);
  assert.equal(await board(page), '__e__e__');
  assert.equal(await page.locator('.gallows .spent').count(), 1);
  await page.evaluate(() => sessionStorage.setItem('quizzard.game', '0'.repeat(32)));
  await page.reload();
  await see(page, 'It may have expired.');
});

test('a stale tab says that its guess was not played, and keeps its game when another tab starts one', async (t) => {
  const { page, server } = await open(t, [WORD, NUMBER]);
  await start(page);
  const other = await page.context().newPage();
  await other.goto(server.url);
  await press(other, 'z');
  await lives(other, 5);
  await press(page, 'c');
  await see(page, 'That move did not count');
  assert.equal(await board(page), '________');

  await press(other, 'New game');
  await start(other, 'wagers');
  await page.reload();
  await lives(page, 5);
  await page.close();
  await press(other, 'New game');
  await other.locator('.seats li', { hasText: 'Hangman' }).getByRole('button').click();
  await lives(other, 5);
});

test('markup in a pack stays text', async (t) => {
  const markup = '<img src=x class=injected>';
  const entry = { text: markup, answer: '<u>zoo</u>', hint: markup, note: markup, source: markup, category: markup };
  const { page } = await open(t, { title: markup, questions: [entry] });
  const check = async (selector) => {
    await page.locator(selector, { hasText: markup }).waitFor();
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
  const { page } = await open(t, { language: 'he', questions: [{ text: 'ברכה', answer: 'שלום' }, NUMBER] });
  const step = () => page.$$eval('.tile', ([a, b]) => b.getBoundingClientRect().x - a.getBoundingClientRect().x);
  await start(page);
  assert.ok((await step()) < 0);
  await press(page, 'New game');
  await start(page, 'wagers');
  await press(page, 'Place stake');
  await phase(page, 'guess');
  assert.ok((await step()) > 0);
});

test('an IME guesses only what it commits', async (t) => {
  const { page } = await open(t, { language: 'zh', words: ['熊猫'] });
  await start(page);
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: '雄', selectionStart: 1, selectionEnd: 1 });
  await ime.send('Input.insertText', { text: '熊' });
  await page.waitForSelector('.tile.revealed');
  assert.equal(await board(page), '熊_');
  await lives(page, 6);
});

test('a dead key and its letter are one guess', async (t) => {
  const { page } = await open(t, { language: 'es', words: ['niño'] });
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

test('a phone shows a long answer and the keyboard together, and a new round from its top', async (t) => {
  const { page } = await open(t, [{ ...WORD, note: 'Long. '.repeat(200) }, { ...WORD, answer: 'internationalisation of trade' }], { viewport: PHONE });
  await start(page);
  await press(page, 'Give up');
  await press(page, 'Next');
  await phase(page, 'guess');
  const { y, height } = await page.locator('.actions').boundingBox();
  assert.ok(y + height <= PHONE.height);

  await page.setViewportSize({ width: 320, height: 300 });
  await press(page, 'Give up');
  await press(page, 'See results');
  await press(page, 'Play again');
  await press(page, 'Give up');
  await press(page, 'Next');
  await phase(page, 'guess');
  await settled(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('a browser that is too old is told so', async (t) => {
  const { page } = await open(t, [WORD]);
  await page.addInitScript(() => delete Element.prototype.replaceChildren);
  await page.reload();
  await see(page, 'This browser is too old for Quizzard.');
});

test('one category of an own pack is chosen under More options', async (t) => {
  const { page } = await open(t, [{ ...WORD, category: 'Unit 1' }, { ...WORD, answer: 'owl', category: 'Unit 2' }]);
  const category = page.locator('[name=category]');
  await page.click('.more summary');
  assert.deepEqual(await category.locator('option').allTextContents(), ['All categories', 'Unit 1', 'Unit 2']);
  await category.selectOption('Unit 2');
  await page.selectOption('#pack', 'animals');
  assert.ok(await category.isHidden());
  assert.equal(await category.inputValue(), '');
  await page.selectOption('#pack', 'mine');
  await start(page);
  assert.equal(await board(page), '___');
});
