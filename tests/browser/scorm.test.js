// The SCORM package, in a runtime that is not ours.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enterCourse, packaged } from './support/exports.js';
import { confirm, newPage, press, see, solve } from './support/pages.js';
import { NUMBER, WORD } from './support/server.js';

/** Gives what the platform keeps for the next visit. No call may have had an error. */
async function leave(course) {
  const { cmi, calls } = await course.leave();
  assert.deepEqual(calls.filter(({ error }) => error !== '0'), []);
  assert.deepEqual([calls[0].name, calls.at(-1).name], ['LMSInitialize', 'LMSFinish']);
  assert.equal(calls.filter(({ name }) => ['LMSInitialize', 'LMSFinish'].includes(name)).length, 2);
  for (const [index, { name }] of calls.entries()) {
    if (['LMSCommit', 'LMSFinish'].includes(name)) assert.equal(calls[index - 1].args[0], 'cmi.core.session_time');
  }
  return cmi;
}

async function type(game, text) {
  await game.locator('#typed').fill(text);
  await press(game, 'Answer');
}

const CAPITALS = [{ text: 'France?', answer: 'Paris' }, { text: 'Italy?', answer: 'Rome' }];
const capitals = () => packaged(CAPITALS, '--game', 'typed', '--in-order');
/** What the platform has, with its own changes to `cmi.core`. */
const withCore = (cmi, core) => ({ ...cmi, core: { ...cmi.core, ...core } });
const standing = ({ core }) => [core.lesson_status, core.score.raw];

/** Plays the first of the two capitals, and stops at the second. */
async function playHalf({ game }) {
  await press(game, 'Start');
  await type(game, 'Paris');
  await press(game, 'Next');
  await see(game, 'Italy?');
}

async function playRest({ game }) {
  await type(game, 'Rome');
  await see(game, 'You got it');
}

test('a course gets the progress, the score and each answer, over two visits', async (t) => {
  const html = packaged([WORD, NUMBER, { text: 'Une crème brûlée?', answer: 'dessert' }], '--game', 'mixed', '--in-order', '--stakes', 'chips');
  const page = await newPage(t);
  let course = await enterCourse(page, html);
  await see(course.game, 'A mix of both · 3 rounds');
  for (const label of ['Start', 'z']) await press(course.game, label);
  await solve(course.game, 'ice cream');
  await press(course.game, 'Next');
  await course.game.locator('.chip').last().click();
  await press(course.game, '8');
  let cmi = await leave(course);
  const { lesson_status: status, lesson_location: location, exit, score } = cmi.core;
  assert.deepEqual([status, location, exit, score.raw], ['incomplete', '1/3', 'suspend', '33']);

  course = await enterCourse(page, html, cmi);
  await course.game.locator('.key.hit').waitFor();
  await solve(course.game, '8849');
  for (const label of ['Next', 'Give up', 'See results']) await press(course.game, label);
  await see(course.game, 'Mark: 67 out of 100');
  assert.equal(await course.game.getByLabel('Your name').inputValue(), 'Ada Lovelace');
  await press(course.game, 'Play again');
  await see(course.game, 'This game is only for practice');
  for (const label of ['Start', 'Give up']) await press(course.game, label);
  cmi = await leave(course);
  assert.deepEqual([cmi.core.lesson_status, cmi.core.score.raw], ['completed', '67']);
  const answers = Object.values(cmi.interactions).map((each) => [each.id.slice(0, -9), each.student_response, each.correct_responses[0].pattern, each.result]);
  assert.deepEqual(answers, [
    ['A_cold_treat', 'z, ice cream', 'ice cream', 'correct'],
    ['How_high_is_Everest', '8, 8,849', '8,849', 'correct'],
    ['Une_creme_brulee', '', 'dessert', 'wrong'],
  ]);

  course = await enterCourse(page, html, cmi);
  await see(course.game, 'Mark: 67 out of 100');
  assert.equal((await leave(course)).core.score.raw, '67');
});

test('the last of 200 rounds resumes, however much has been typed in it', async (t) => {
  const questions = Array.from({ length: 200 }, (_, index) => ({ text: `Question ${index}`, answer: `answer ${index}`, points: 1000 }));
  const html = packaged(questions, '--game', 'typed', '--rounds', '200', '--lives', '99', '--in-order');
  const page = await newPage(t);
  let course = await enterCourse(page, html);
  await press(course.game, 'Start');
  let cmi = await leave(course);
  const bookmark = `0${'+w1000'.repeat(199)}`;
  course = await enterCourse(page, html, { ...cmi, suspend_data: cmi.suspend_data.replace(/bookmark=.*/, `bookmark=${bookmark}`) });
  for (let each = 0; each < 8; each++) await type(course.game, `x${each}${'𝒜é'.repeat(40)}`);
  await course.game.locator('.stats', { hasText: 'Lives91' }).waitFor();
  cmi = await leave(course);
  assert.ok(cmi.suspend_data.length <= 4096);

  course = await enterCourse(page, html, cmi);
  await see(course.game, '200 / 200');
  await type(course.game, 'answer 199');
  await see(course.game, 'You got it');
  assert.equal((await leave(course)).core.score.raw, '100');
});

test('what another package left, or damage, gives a fresh start', async (t) => {
  const [html, page] = [packaged([WORD]), await newPage(t)];
  let course = await enterCourse(page, html);
  await press(course.game, 'Start');
  const { suspend_data: kept } = await leave(course);
  for (const data of [kept.replace('id=', 'id=0'), `${kept}+w1+w1`, '%%%']) {
    course = await enterCourse(page, html, { suspend_data: data });
    await see(course.game, 'Hangman · 1 round');
    await leave(course);
  }
});

test('choosing a language keeps the session, even in a browser that does not tell of a reload', async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => addEventListener('pageswap', (event) => event.stopImmediatePropagation()));
  const course = await enterCourse(page, capitals());
  await course.game.locator('.language select').selectOption('de');
  await see(course.game, 'gehen an deinen Kurs');
  await course.game.locator('.language select').selectOption('en');
  await playHalf(course);
  await playRest(course);
  assert.deepEqual(standing(await leave(course)), ['completed', '100']);
});

test('reloading the frame keeps the session', async (t) => {
  const page = await newPage(t);
  const course = await enterCourse(page, capitals());
  await playHalf(course);
  await Promise.all([page.waitForEvent('framenavigated'), page.evaluate(() => frames[0].location.reload())]);
  await playRest(course);
  const cmi = await leave(course);
  assert.deepEqual([...standing(cmi), Object.keys(cmi.interactions).length], ['completed', '100', 2]);
});

test('a pupil is told when the platform will not start a second session', async (t) => {
  const page = await newPage(t);
  const course = await enterCourse(page, capitals());
  await playHalf(course);
  await page.evaluate(() => document.body.append(document.querySelector('iframe')));
  await see(course.game, 'Your course has closed the connection');
  assert.deepEqual(standing((await course.leave()).cmi), ['incomplete', '50']);
});

test('an unfinished game still counts after the platform has called the attempt done', async (t) => {
  const [html, page] = [capitals(), await newPage(t)];
  let course = await enterCourse(page, html);
  await playHalf(course);
  const half = await leave(course);
  // Moodle opens such an attempt as a review.
  const review = { lesson_mode: 'review', credit: 'no-credit' };
  for (const [stored, status] of [
    [withCore(half, { lesson_status: 'completed' }), 'completed'],
    [withCore(half, { lesson_status: 'completed', ...review }), 'completed'],
    [{ ...withCore(half, { lesson_status: 'failed', ...review }), student_data: { mastery_score: '80' } }, 'passed'],
  ]) {
    course = await enterCourse(page, html, stored);
    await playRest(course);
    assert.deepEqual(standing(await leave(course)), [status, '100']);
  }
});

test('a finished game keeps its mark, though the package is replaced or its data dropped', async (t) => {
  const [html, page] = [capitals(), await newPage(t)];
  let course = await enterCourse(page, html);
  await playHalf(course);
  await playRest(course);
  const finished = await leave(course);
  for (const data of [finished.suspend_data.replace('id=', 'id=0'), '']) {
    course = await enterCourse(page, html, { ...finished, suspend_data: data });
    await see(course.game, 'This game is only for practice');
    await playHalf(course);
    assert.deepEqual(standing(await leave(course)), ['completed', '100']);
  }
});

test('a preview neither uses up the counted game nor goes on with it', async (t) => {
  const [html, page] = [capitals(), await newPage(t)];
  let course = await enterCourse(page, html);
  await playHalf(course);
  const half = await leave(course);
  for (const [stored, expected] of [
    [{ core: { lesson_mode: 'browse' } }, ['browsed', '']],
    [{ core: { lesson_mode: 'review' } }, ['browsed', '']],
    [{ core: { credit: 'no-credit' } }, ['browsed', '']],
    [withCore(half, { lesson_mode: 'review' }), ['incomplete', '50']],
    [withCore(half, { lesson_mode: 'browse', lesson_status: 'completed' }), ['completed', '50']],
  ]) {
    course = await enterCourse(page, html, stored);
    await see(course.game, 'This is a preview');
    await playHalf(course);
    const cmi = await leave(course);
    assert.deepEqual([standing(cmi), cmi.suspend_data], [expected, stored.suspend_data ?? '']);
  }
  await see((await enterCourse(page, html, { core: { lesson_status: 'browsed' } })).game, 'go to your course');
});

test('only the refusal of what a platform must keep is a failure', async (t) => {
  const [html, page] = [capitals(), await newPage(t)];
  for (const [lacks, isFailure] of [
    [['cmi.interactions', 'cmi.student_data', 'cmi.core.score.m'], false],
    [['cmi.interactions.0'], false],
    [['cmi.core.score.raw'], true],
  ]) {
    const course = await enterCourse(page, html, {}, lacks);
    await playHalf(course);
    await playRest(course);
    assert.equal(await course.game.getByText('did not receive your last result').isVisible(), isFailure);
    assert.deepEqual(standing(await leave(course)), ['completed', isFailure ? '' : '100']);
  }
});

test('each answer has its type and weight, and the id of its entry wherever that stands', async (t) => {
  const entries = [
    { text: 'A mammal?', answer: 'Whale', wrong: ['Shark', 'Trout'], points: 400 },
    { text: 'Ice floats.', answer: 'True', wrong: ['False'], points: 100 },
    { text: 'Столица?', answer: 'Paris', mode: 'typed', points: 10 },
    { text: 'Metres in a mile?', answer: '1,609.3', mode: 'typed', points: 20 },
  ];
  const page = await newPage(t);
  let course = await enterCourse(page, packaged(entries, '--game', 'quiz'));
  await press(course.game, 'Start');
  const whale = course.game.getByRole('button', { name: 'Whale' });
  const label = (await whale.textContent())[0].toLowerCase();
  await whale.click();
  await press(course.game, 'Next');
  await course.game.getByRole('button', { name: 'False' }).click();
  for (const text of ['Lyon', '1 609,3']) {
    await press(course.game, 'Next');
    await type(course.game, text);
  }
  await see(course.game, 'You got it');
  const cmi = await leave(course);
  const answers = Object.values(cmi.interactions);
  assert.deepEqual(answers.map((each) => [each.type, each.weighting, each.student_response, each.correct_responses[0].pattern, each.result]), [
    ['choice', '100', label, label, 'correct'],
    ['true-false', '25', 'f', 't', 'wrong'],
    ['fill-in', '2.5', 'Lyon', 'Paris', 'wrong'],
    ['numeric', '5', '1609.3', '1609.3', 'correct'],
  ]);
  assert.equal(cmi.core.score.raw, '79');
  assert.match(answers.map(({ id }) => id).join(' '), /^A_mammal_\w{8} Ice_floats_\w{8} entry_\w{8} Metres_in_a_mile_\w{8}$/);

  course = await enterCourse(page, packaged([entries[2], entries[0]], '--game', 'quiz'));
  for (const each of ['Start', 'Next']) {
    await press(course.game, each);
    await confirm(course.game, 'Give up');
  }
  await see(course.game, 'See results');
  assert.deepEqual(Object.values((await leave(course)).interactions).map(({ id }) => id), [answers[2].id, answers[0].id]);
});

test('a guess has its closeness as its result', async (t) => {
  const course = await enterCourse(await newPage(t), packaged([NUMBER], '--game', 'estimate'));
  await press(course.game, 'Start');
  await course.game.locator('#estimate').fill('5,000 m');
  await press(course.game, 'Answer');
  await see(course.game, '57% close');
  const { core, interactions: { 0: guess } } = await leave(course);
  assert.deepEqual([guess.type, guess.student_response, guess.weighting, guess.result, core.score.raw], ['numeric', '5000', '100', '57', '57']);
  // Platforms have stored this id, so it is the same in every release.
  assert.equal(guess.id, 'How_high_is_Everest_dcfbdc65');
});

test('it plays where there is no platform', async (t) => {
  const page = await newPage(t);
  await page.setContent(String(packaged([WORD])));
  await see(page, 'No learning platform was found');
  await press(page, 'Start');
  await solve(page, 'ice cream');
  await see(page, 'You got it');
});
