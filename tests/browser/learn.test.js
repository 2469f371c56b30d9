// Learn, the other ways to play a plain list, and paper to practise on.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertAccessible, newPage, openPicker, phase, press, see, settled } from './support/pages.js';
import { BINARY, serve, serveApp } from './support/server.js';

const PETS = { title: 'Pets', language: 'fr', questions: [{ text: 'dog', answer: 'chien' }, { text: 'cat', answer: 'chat' }] };
const FARM = { title: 'Farm', language: 'fr', questions: [{ text: 'cow', answer: 'vache' }, { text: 'hen', answer: 'poule' }] };

/** Gives the page a French voice, which notes what it is asked to say. */
const listen = (page) => page.addInitScript(() => {
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voice = { name: 'Test', lang: 'fr-FR' };
  const speak = ({ text }) => window.said.push(text);
  Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => [voice], cancel() {}, speak } });
});

async function begin(page, mode) {
  await page.locator(`label:has(input[name="mode"][value="${mode}"])`).click();
  await settled(page);
  await page.locator('.starts .primary').click();
}

async function next(page) {
  await phase(page, 'round_over');
  await settled(page);
  await page.locator('.actions .primary').click();
}

async function type(page, word) {
  await page.fill('#typed', word);
  await settled(page);
  await page.press('#typed', 'Enter');
  await next(page);
}

/** Plays a first sitting of PETS, in which only "chien" is right at its first try. */
async function sit(page) {
  await see(page, 'Remember this');
  await assertAccessible(page);
  await next(page);
  await page.locator('.answer', { hasText: 'chat' }).waitFor();
  await next(page);
  for (const word of ['chien', 'chat']) {
    await phase(page, 'guess');
    await settled(page);
    await page.getByRole('button', { name: word }).click();
    await next(page);
  }
  await type(page, 'chien');
  await page.waitForSelector('#typed');
  await page.reload();
  await type(page, 'minou');
  await page.waitForSelector('.keys');
  await settled(page);
  await page.keyboard.type('chat');
  await next(page);
  await type(page, 'chat');
  await see(page, 'You typed 1 of 2 right at the first try.');
}

function exported(t, pack, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'quizzard-'));
  t.after(() => rmSync(folder, { recursive: true }));
  if (typeof pack !== 'string') writeFileSync(join(folder, 'pack.yaml'), JSON.stringify(pack));
  const options = { cwd: folder, env: { ...process.env, QUIZZARD_HOME: folder }, stdio: 'pipe' };
  execFileSync(BINARY, ['export', typeof pack === 'string' ? pack : 'pack.yaml', '-o', 'out.html', ...flags], options);
  return pathToFileURL(join(folder, 'out.html')).href;
}

test('a sitting speaks its words, ends with a chart, and is listed with what is known', async (t) => {
  const [server, page] = await Promise.all([serve(t, PETS), newPage(t)]);
  await listen(page);
  await openPicker(page, server.url);
  await begin(page, 'learn');
  await sit(page);
  assert.deepEqual(await page.evaluate(() => window.said), ['chat', 'chat', 'chat']);
  await see(page, 'Still learning 1');
  await assertAccessible(page);
  await settled(page);
  await press(page, 'Learn more');
  await see(page, 'Nothing is due');
  await page.clock.setFixedTime(Date.now() + 36 * 3600 * 1000);
  await settled(page);
  await press(page, 'Change game');
  await see(page, 'Pets: 1 of 2 known, 1 due');
  await settled(page);
  await press(page, 'Learn (1 due)');
  await page.waitForSelector('#typed');
});

test('an exported file keeps its own schedule', async (t) => {
  const page = await newPage(t);
  await page.goto(exported(t, PETS, '--game', 'learn'));
  await press(page, 'Start');
  await sit(page);
  await settled(page);
  await press(page, 'Play again');
  await settled(page);
  await press(page, 'Start');
  await see(page, 'Nothing is due');
});

test('two lists are played together, the other way round, as multiple choice', async (t) => {
  const files = { 'farm.yaml': JSON.stringify(FARM), 'pets.yaml': JSON.stringify(PETS) };
  const [server, page] = await Promise.all([serveApp(t, files), newPage(t)]);
  await page.goto(server.link);
  await page.waitForSelector('.doors');
  await openPicker(page, new URL('/play?pack=pets', server.url).href);
  await page.getByText('More options').click();
  await page.getByLabel('The other way round').check();
  await page.getByText('Together with').click();
  await page.getByRole('checkbox', { name: 'Farm' }).check();
  await begin(page, 'choice');
  await phase(page, 'guess');
  for (const word of ['dog', 'cat', 'cow', 'hen']) await page.getByRole('button', { name: word }).waitFor();
});

test('dictation says the word, its sentence and the word again', async (t) => {
  const pack = { language: 'fr', questions: [{ answer: 'verre', sentence: 'Un verre d’eau.' }] };
  const [server, page] = await Promise.all([serve(t, pack), newPage(t)]);
  await listen(page);
  await openPicker(page, server.url);
  await begin(page, 'typed');
  await page.waitForSelector('#typed');
  assert.deepEqual(await page.evaluate(() => window.said), ['verre', 'Un verre d’eau.', 'verre']);
  assert.doesNotMatch(await page.locator('main').innerText(), /verre/);
});

test('twenty words fit one page of A4 or Letter, and a puzzle has its key on another', async (t) => {
  const page = await newPage(t);
  for (const [kind, pages] of Object.entries({ practice: 1, wordsearch: 2, crossword: 2, cards: 4 })) {
    await page.goto(exported(t, 'fr-nature', '--as', kind, '--seed', '1'));
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, pages, `${kind} on ${format}`);
    }
  }
});
