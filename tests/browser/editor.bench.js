// How the editor answers with 5,000 entries, and a room during an upload. docs/performance.md says how to run it.
import { test } from 'node:test';
import { openHome, saved } from './support/home.js';
import { PROJECTOR, newPage, settled } from './support/pages.js';
import { KEY, openRoom, serveApp } from './support/server.js';

const ENTRIES = 5000;
const TIMES = 20;

/** Runs in the page. From each key to the frame that shows it. */
function timeKeys() {
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp))), true);
}

function report(t, name, times) {
  times.sort((a, b) => a - b);
  t.diagnostic(`${name}: median ${times[times.length >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms`);
}

async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const word = (index) => [...String(index)].map((digit) => 'bcdfghjklm'[digit]).join('a');

test('the editor with a large pack', async (t) => {
  const entries = Array.from({ length: ENTRIES }, (_, index) => `- {answer: ${word(index)}o, text: The clue of entry ${index}, note: A note}`);
  const [server, page] = await Promise.all([serveApp(t, { 'large.yaml': entries.join('\n') }), newPage(t, { viewport: PROJECTOR })]);
  await openHome(page, server);
  report(t, 'opening', [await time(() => page.goto(`${server.url}/home#edit=large.yaml`).then(() => page.waitForSelector('.entry')))]);
  await settled(page);
  await page.evaluate(timeKeys);
  await page.getByLabel('Answer, entry 1', { exact: true }).focus();
  for (const [name, key] of [['a letter', 'x'], ['moving an entry', 'Alt+ArrowDown'], ['undo', 'Control+z']]) {
    await page.evaluate(() => (window.delays = []));
    for (let count = 0; count < TIMES; count++) await page.keyboard.press(key, { delay: 60 });
    await saved(page);
    report(t, name, await page.evaluate(() => window.delays));
  }
  const saves = [];
  for (let count = 0; count < 5; count++) saves.push(await time(() => page.keyboard.press('x').then(() => saved(page))));
  report(t, 'from a letter to saved and checked, with the pause of 400 ms', saves);
});

test('a room while the largest list is read', async (t) => {
  const server = await serveApp(t);
  const room = await openRoom(server);
  const token = await room.join('Ada');
  const rows = Array.from({ length: 200000 }, (_, index) => `${word(index)}o,The clue of entry ${index}`);
  const request = { method: 'POST', headers: { Authorization: `Bearer ${KEY}` }, body: rows.join('\n') };
  let reading;
  const upload = time(() => fetch(`${server.url}/api/home/readings?name=large.csv`, request).then((reply) => reply.arrayBuffer()));
  upload.then((taken) => (reading = taken));
  const visits = [];
  while (reading === undefined) visits.push(await time(() => room.as(token)));
  report(t, 'reading it', [reading]);
  report(t, `${visits.length} times that a phone connected and got its room`, visits);
});
