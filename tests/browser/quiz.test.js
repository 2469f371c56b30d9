// A quiz as written, dictation, teams and the whiteboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, PROJECTOR, choose, joinAs, newPage, openHost, openPicker, press, see, settled, solve, start } from './support/pages.js';
import { WORD, serve } from './support/server.js';
import { giveVoices, hears } from './support/voices.js';

const QUIZ = [
  { text: 'Whose flag?', answer: 'France', wrong: ['Italy', 'Peru'], image: 'flag.png', image_text: 'Stripes', section: 'Flags', points: 2 },
  { text: 'Capital of Australia?', answer: 'Canberra', section: 'Places', points: 2 },
  { text: 'Metres in a marathon?', answer: '42,195', mode: 'estimate', points: 0, section: 'Places' },
];

async function type(page, text) {
  await page.locator('#typed, #estimate').fill(text);
  await press(page, 'Answer');
}

const pick = (page, text) => page.locator('.options button', { hasText: text }).click();

async function openWith(t, host, server, names) {
  await press(host, 'Open the room');
  const code = await host.textContent('.code');
  const phones = [];
  for (const name of names) phones.push(await joinAs(await newPage(t, { viewport: PHONE }), server.url, code, name));
  return phones;
}

test('a quiz is hosted as written: a picture, choices, a section’s standings, an appeal and a tie-break', async (t) => {
  const server = await serve(t, QUIZ, { command: ['host', '--bind', '127.0.0.1'] });
  const host = await openHost(await newPage(t, { viewport: PROJECTOR }), server.url);
  const [ada, bo] = await openWith(t, host, server, ['Ada', 'Bo']);
  await press(host, 'Start');
  assert.match(await host.textContent('.title-card'), /^First roundFlags/);
  await press(host, 'Start');
  for (const page of [host, ada]) await page.waitForFunction(() => document.querySelector('.illustration')?.naturalWidth > 0);
  await pick(ada, 'France');
  await see(ada, 'Waiting for the others');
  assert.equal(await ada.locator('.result h3').count(), 0);
  await pick(bo, 'Peru');
  await see(host, '1 of 2 got it');
  assert.match(await host.textContent('.options .won'), /France✓1$/);

  await press(host, 'Next');
  await see(host, 'The scores after Flags');
  await press(host, 'Next');
  assert.match(await host.textContent('.title-card'), /^Next roundPlaces/);
  await press(host, 'Next');
  await type(ada, 'Sydney');
  await type(bo, 'Canbera!');
  await press(host, 'Check the answers (1 almost right)');
  await press(host, 'Accept Canbera!');
  await see(bo, 'You got it! +2');
  await press(host, 'Done');

  await press(host, 'Next');
  await see(ada, 'Tie-break');
  await type(ada, '30000');
  await type(bo, '50000');
  await see(host, 'Guesses of those who are tied');
  assert.deepEqual(await host.locator('.tied b').allTextContents(), ['Bo (50,000)', 'Ada (30,000)']);
  await press(host, 'Next');
  await see(host, 'Ties were settled by the tie-break.');
  assert.match(await host.textContent('.podium [data-place="1"]'), /^Bo2 points/);
  await see(bo, 'You won!');
  await see(ada, 'Place 2 of 2');
  assert.ok(await ada.getByText('You won!').isHidden());
});

test('the host’s page dictates in the pack’s language, to teams that the pupils chose', async (t) => {
  const server = await serve(t, { language: 'fr', words: ['oiseau', 'fenêtre'] });
  const host = await newPage(t, { viewport: PROJECTOR });
  await giveVoices(host, ['en-GB', 'fr-FR']);
  await openHost(host, server.url);
  await choose(host, 'typed');
  const [ada, bo, cy] = await openWith(t, host, server, ['Ada', 'Bo', 'Cy']);
  await press(host, 'Teams');
  await host.fill('#teams', 'Owls\nFoxes');
  await press(host, 'Let the players choose');
  for (const page of [ada, bo]) await press(page, 'Foxes');
  await see(bo, 'Your team: Foxes');
  await see(host, 'Foxes (2)');

  await press(host, 'Start');
  await press(host, 'Say it again');
  await hears(host, ['oiseau fr-FR', 'oiseau fr-FR']);
  await see(ada, 'Listen, and type the word');
  for (const page of [host, ada]) assert.doesNotMatch(await page.content(), /oiseau/);
  for (const [page, text] of [[ada, 'oiseau'], [bo, 'wazo'], [cy, 'oiseau']]) await type(page, text);
  await see(host, '2 of 3 got it');
  assert.deepEqual(await host.locator('.standings tbody tr').allTextContents(), ['1Owls10', '2Foxes5']);
  await see(ada, 'Your team is in place 2 of 2');
  await press(host, 'Report');
  assert.match(await host.locator('.sheet [aria-label=Teams]').textContent(), /1Owls102Foxes5/);
});

test('a browser with no voice for the language says so, and can show the word to a reader', async (t) => {
  const [server, page] = await Promise.all([serve(t, { language: 'fr', words: ['oiseau'] }), newPage(t)]);
  await giveVoices(page, ['en-GB']);
  await openPicker(page, `${server.url}/board`);
  await choose(page, 'typed');
  await press(page, 'Play');
  await see(page, 'This browser has no voice for French.');
  await press(page, 'Show the word');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Show the word' }).click();
  await see(page, 'oiseau');
  assert.deepEqual(await page.evaluate(() => window.said), []);
});

test('teams take turns at the whiteboard, by touch and by key, through a restart', async (t) => {
  const [server, page] = await Promise.all([serve(t, [WORD]), newPage(t, { viewport: PROJECTOR, hasTouch: true })]);
  const turn = (name) => page.locator('.turns [aria-current]', { hasText: name }).waitFor();
  await openPicker(page, `${server.url}/board`);
  await page.fill('[name=players]', 'Owls');
  await press(page, 'Play');
  await see(page, 'names for 2 to 8 players');
  await page.fill('[name=players]', 'Owls, Foxes, Bats,');
  await press(page, 'Play');
  await turn('Owls');
  await page.getByRole('button', { name: 'z', exact: true }).tap();
  await turn('Foxes');
  await settled(page);
  await page.keyboard.type('cq');
  await turn('Bats');

  await server.kill();
  await server.start();
  await page.reload();
  await turn('Bats');
  await solve(page, WORD.answer);
  await see(page, 'for Bats');
  await press(page, 'See results');
  await see(page, 'The winner is Bats!');
});

for (const [language, voices, wanted] of [
  ['en', ['fr-FR', 'eng-US'], 'eng-US'],
  ['no', ['nl-NL', 'nb-NO'], 'nb-NO'],
  ['en-GB', ['en-US', 'en_GB'], 'en_GB'],
  ['en', [{ lang: 'en-US', name: 'Bad News' }, 'en-AU'], 'en-AU'],
  ['en', ['en-AU', { lang: 'en-IE', default: true }], 'en-IE'],
]) {
  test(`a word in ${language} is dictated by the voice ${wanted}`, async (t) => {
    const [server, page] = await Promise.all([serve(t, { language, words: ['banan'] }), newPage(t)]);
    await giveVoices(page, voices);
    await openPicker(page, server.url);
    await start(page, 'typed');
    await hears(page, [`banan ${wanted}`]);
    assert.doesNotMatch(await page.textContent('.stats'), /win|Worth/);
  });
}
